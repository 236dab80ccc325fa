/// @file
/// Finding which of many points in a plane lie in a triangle, without looking at them all.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "raywick/math/triangle.hpp"

namespace raywick {

/// Positive if the way from @p a over @p b to @p c turns left in the xy plane, and 0 if it is on one line.
inline double turn(const cVectorD& a, const cVectorD& b, const cVectorD& c) { return cross(b - a, c - a).z; }

/// A k-d tree: points in the xy plane, halved again and again, with a box around each half.
class cPointTree {
 public:
  /// Sorts @p newPoints into the tree. They must stay as they are while it is used.
  void build(std::span<const cVectorD> newPoints) {
    points = newPoints;
    order.resize(points.size());
    std::iota(order.begin(), order.end(), 0U);
    boxes.resize(points.size());
    split(0, points.size());
  }

  /// Whether @p accept holds for the index of any point in or on the counterclockwise @p triangle.
  /// Points at its corners a and c may be passed over.
  template <class Accept>
  bool anyIn(const cTriangleD& triangle, const Accept& accept) const {
    return search(0, points.size(), triangle, accept);
  }

 private:
  /// Trying this many points one by one is faster than halving them again.
  static constexpr std::size_t leafSize = 8;

  void split(std::size_t begin, std::size_t end) {
    if (end - begin <= leafSize) return;
    const std::span<std::uint32_t> run = std::span{order}.subspan(begin, end - begin);
    cBoxD box;
    for (const std::uint32_t index : run) box.grow(points[index]);
    const int axis = box.size().x > box.size().y ? 0 : 1;
    std::ranges::nth_element(run, run.begin() + std::ssize(run) / 2, {},
                             [&](std::uint32_t index) { return points[index][axis]; });
    const std::size_t middle = std::midpoint(begin, end);
    boxes[middle] = box;
    split(begin, middle);
    split(middle, end);
  }

  template <class Accept>
  bool search(std::size_t begin, std::size_t end, const cTriangleD& triangle, const Accept& accept) const {
    if (end - begin <= leafSize) {
      return std::ranges::any_of(std::span{order}.subspan(begin, end - begin), [&](std::uint32_t index) {
        return touches(triangle, {points[index], points[index]}) && accept(index);
      });
    }
    const std::size_t middle = std::midpoint(begin, end);
    // An outline may come back to one place any number of times.
    const cBoxD& box = boxes[middle];
    if (box.min == box.max && (box.min == triangle.a || box.min == triangle.c)) return false;
    return touches(triangle, box) &&
           (search(begin, middle, triangle, accept) || search(middle, end, triangle, accept));
  }

  /// Two convex shapes touch unless a side of one has all of the other beyond it.
  static bool touches(const cTriangleD& triangle, const cBoxD& box) {
    const auto reachesLeftOf = [&](const cVectorD& from, const cVectorD& to) {
      const cVectorD leftmost{to.y > from.y ? box.min.x : box.max.x, to.x > from.x ? box.max.y : box.min.y,
                              0};
      return turn(from, to, leftmost) >= 0;
    };
    const cBoxD around = triangle.bounds();
    const cBoxD overlap{maximum(around.min, box.min), minimum(around.max, box.max)};
    return !overlap.empty() && reachesLeftOf(triangle.a, triangle.b) &&
           reachesLeftOf(triangle.b, triangle.c) && reachesLeftOf(triangle.c, triangle.a);
  }

  std::span<const cVectorD> points;
  std::vector<std::uint32_t> order;  ///< Indices of points. Each half is one run of these.
  std::vector<cBoxD> boxes;          ///< The box of each run, kept at the index of the run's middle.
};

}  // namespace raywick
