// Splitting a group of boxes in two by the surface area heuristic: of all the ways to do it, take the one for
// which a stray ray can expect the least work in the halves that it meets.
#pragma once

#include <array>
#include <span>
#include <utility>

#include "trace/primitives.hpp"

namespace raywick {

/// A cBox with a spare number after each corner, so that the compiler can take a corner in one instruction.
struct alignas(32) cWideBox {
  using cCorner = std::array<float, 4>;

  cCorner min{infinity, infinity, infinity, infinity};
  cCorner max{-infinity, -infinity, -infinity, -infinity};

  static cWideBox of(const cBox& box) {
    return {{box.min.x, box.min.y, box.min.z, 0}, {box.max.x, box.max.y, box.max.z, 0}};
  }

  cBox narrow() const { return {{min[0], min[1], min[2]}, {max[0], max[1], max[2]}}; }

  void grow(const cWideBox& other) {
    cWideBox both;
    for (std::size_t axis = 0; axis < 4; ++axis) {
      both.min[axis] = minimum(min[axis], other.min[axis]);
      both.max[axis] = maximum(max[axis], other.max[axis]);
    }
    *this = both;
  }
};

/// Some leaves of the tree to be.
struct cGroup {
  std::span<cWideBox> boxes;
  std::span<cId> ids;
  cWideBox around{};

  /// The group of these `boxes` and `ids`.
  static cGroup of(std::span<cWideBox> boxes, std::span<cId> ids);

  std::size_t size() const { return ids.size(); }
};

using cHalves = std::pair<cGroup, cGroup>;

/// The first half of `group`, which has two or more leaves, and the second.
cHalves splitEvenly(const cGroup& group);

/// Reorders `group`, which has two or more leaves, and returns the cheapest two parts of it. Neither is
/// empty.
cHalves splitByArea(const cGroup& group);

}  // namespace raywick
