// Finding which of many boxes are near something, without looking at them all.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "raywick/math/box.hpp"

namespace raywick {

/// The box in floats that holds `box` grown by `margin`, however it is rounded.
inline cBox boxAround(const cBoxD& box, double margin) {
  const auto room = [margin](const cVectorD& corner) {
    constexpr double rounding = std::numeric_limits<float>::epsilon();
    return maximum(corner, -corner) * rounding + cVectorD{margin, margin, margin};
  };
  return {(box.min - room(box.min)).as<float>(), (box.max + room(box.max)).as<float>()};
}

/// The box around these points.
template <class... Points>
cBoxD boundsOf(const Points&... points) {
  cBoxD box;
  (box.grow(points), ...);
  return box;
}

/// 1 if the boxes touch, and else 0. It has no branch, so the compiler can try several boxes at once.
inline int overlap(const cBox& a, const cBox& b) {
  return int{a.min.x <= b.max.x} & int{a.max.x >= b.min.x} & int{a.min.y <= b.max.y} &
         int{a.max.y >= b.min.y} & int{a.min.z <= b.max.z} & int{a.max.z >= b.min.z};
}

/// Boxes around boxes, up to eight in each.
class cBoxTree {
 public:
  cBoxTree() = default;

  /// A tree of those `boxes` that are not empty, with z multiplied by `depthWeight` to judge what is near.
  explicit cBoxTree(std::span<const cBox> boxes, float depthWeight = 1);

  /// Calls `visit(index)` for each box that `reaches(box)` is 1 for, until that returns false. If it is 1 for
  /// a box, it must be for any box around that. Those with a small z tend to come first.
  template <class Reaches, class Visit>
  void search(const Reaches& reaches, const Visit& visit) const {
    if (nodes.empty()) return;
    std::array<std::uint32_t, fanOut * deepest> waiting;
    waiting[0] = 0;
    for (std::size_t count = 1; count > 0;) {
      const std::uint32_t next = waiting[--count];
      if (next >= firstBox) {
        if (!visit(next - firstBox)) return;
        continue;
      }
      const cNode& node = nodes[next];
      std::array<int, fanOut> isReached;
#pragma GCC unroll 1  // Left as a loop, it becomes vector instructions.
      for (std::size_t slot = 0; slot < fanOut; ++slot) isReached[slot] = reaches(node.box(slot));
      for (std::size_t slot = 0; slot < fanOut; ++slot) {
        waiting[count] = node.children[slot];
        count += static_cast<std::size_t>(isReached[slot]);
      }
    }
  }

  /// Calls `visit(index)` for each box that touches `box`, which must be finite.
  template <class Visit>
  void forEachTouching(const cBox& box, const Visit& visit) const {
    search([&](const cBox& other) { return overlap(box, other); },
           [&](std::uint32_t index) {
             visit(index);
             return true;
           });
  }

 private:
  static constexpr std::size_t fanOut = 8;
  /// Halfway down, runs are split by count and no longer by place, so no tree gets deeper than this.
  static constexpr std::size_t deepest = 32;
  /// A child from here on is one of the given boxes, and any other is a node.
  static constexpr std::uint32_t firstBox = 1U << 31;

  struct cNode {
    std::array<std::array<float, fanOut>, 6> sides;
    std::array<std::uint32_t, fanOut> children;

    cBox box(std::size_t slot) const {
      return {{sides[0][slot], sides[1][slot], sides[2][slot]},
              {sides[3][slot], sides[4][slot], sides[5][slot]}};
    }
  };

  struct cItem;
  static std::size_t split(std::span<cItem> items);
  cBox addNode(std::span<cItem> items, std::span<const cBox> boxes, std::size_t depth);

  std::vector<cNode> nodes;
};

}  // namespace raywick
