// A line in the picture, and where other things are as seen from it.
#pragma once

#include <cmath>

#include "raywick/math/projection.hpp"
#include "wire/box_tree.hpp"
#include "wire/spans.hpp"

namespace raywick {

inline cVectorD flat(const cPicturePointD& place) { return {place.x, place.y, 0}; }

inline double distanceBetween(const cPicturePointD& a, const cPicturePointD& b) {
  return length(flat(b) - flat(a));
}

/// The place `share` of the way from `from` to `to`. At 0 and at 1 it is exactly that end.
inline cPicturePointD between(const cPicturePointD& from, const cPicturePointD& to, double share) {
  return {from.x * (1 - share) + to.x * share, from.y * (1 - share) + to.y * share};
}

struct cFlatLine {
  cFlatLine(const cPicturePointD& start, const cPicturePointD& end)
      : from(start), to(end), pixels(distanceBetween(start, end)) {
    if (!isDot()) way = {(to.x - from.x) / pixels, (to.y - from.y) / pixels};
  }

  cPicturePointD from, to;
  double pixels;             ///< Its length.
  cPicturePointD way{1, 0};  ///< Its direction. Any will do for a dot.

  bool isDot() const { return pixels < speck / 8; }

  /// How many pixels `place` is ahead of #from, and how many to one side.
  double along(const cPicturePointD& place) const {
    return (place.x - from.x) * way.x + (place.y - from.y) * way.y;
  }
  double aside(const cPicturePointD& place) const {
    return (place.y - from.y) * way.x - (place.x - from.x) * way.y;
  }

  /// The part of it that is from `first` to `last` pixels along().
  cSpan spanOf(double first, double last) const {
    if (isDot()) return {0, first <= speck && last >= -speck ? 1.0 : 0.0};
    return {maximum(first / pixels, 0.0), minimum(last / pixels, 1.0)};
  }

  /// For cBoxTree::search(): whether it passes through a box that begins at a z of `depth` or less.
  auto reachesBoxesUpTo(double depth) const {
    cBox around = boxAround(boundsOf(flat(from), flat(to)), speck);
    around.min.z = std::numeric_limits<float>::lowest();
    around.max.z = static_cast<float>(depth);
    const cVector normal = cVectorD{-way.y, way.x, 0}.as<float>();
    const auto level = static_cast<float>(2 * (from.y * way.x - from.x * way.y));
    constexpr float rounding = 16 * std::numeric_limits<float>::epsilon();
    const float margin = static_cast<float>(2 * speck) + rounding * (around.max.x + around.max.y);
    // The box around a long slanted line is mostly far from it, so the line itself is tried too.
    return [=](const cBox& box) {
      const float off = normal.x * (box.min.x + box.max.x) + normal.y * (box.min.y + box.max.y) - level;
      const float width =
          std::abs(normal.x) * (box.max.x - box.min.x) + std::abs(normal.y) * (box.max.y - box.min.y);
      return overlap(around, box) & int{std::abs(off) <= width + margin};
    };
  }
};

}  // namespace raywick
