// A bounding volume hierarchy: boxes within boxes, for rays that start anywhere and go anywhere.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "trace/primitives.hpp"

namespace raywick {

/// Up to eight children and their boxes. Each coordinate is a row, so a ray meets all eight at once in lanes.
struct alignas(32) cBvhNode {
  static constexpr int width = 8;
  /// Marks a child that is a primitive, not another node.
  static constexpr std::uint32_t leafBit = 1U << 31;
  /// Marks a slot that is not used. They come last.
  static constexpr std::uint32_t noChild = ~0U;

  std::array<float, width> minX{}, minY{}, minZ{}, maxX{}, maxY{}, maxZ{};
  std::array<std::uint32_t, width> children{noChild, noChild, noChild, noChild,
                                            noChild, noChild, noChild, noChild};

  cBox box(std::size_t slot) const {
    return {{minX[slot], minY[slot], minZ[slot]}, {maxX[slot], maxY[slot], maxZ[slot]}};
  }

  void setBox(std::size_t slot, const cBox& to) {
    minX[slot] = to.min.x, minY[slot] = to.min.y, minZ[slot] = to.min.z;
    maxX[slot] = to.max.x, maxY[slot] = to.max.y, maxZ[slot] = to.max.z;
  }
};

/// The nearest thing that a ray has met so far.
struct cNearest {
  static constexpr cId nothing = ~0U;

  float distance = infinity;
  cId id = nothing;

  void consider(cId primitive, float candidate) {
    if (candidate < distance) *this = {candidate, primitive};
  }
};

/// A tree over all primitives that have bounds.
class cBvh {
 public:
  /// No path from the root is longer than this.
  static constexpr int maxDepth = 48;

  explicit cBvh(const cPrimitives& primitives);

  /// Fits the boxes to the primitives that have `moved`.
  void refit(const cPrimitives& primitives, std::span<const cId> moved);

  /// Whether moves have stretched the boxes so far that it pays to build anew.
  bool isLoose() const { return area > 2 * freshArea; }

  /// The root comes first, and children after their parents. There is always a root.
  std::vector<cBvhNode> nodes;

 private:
  void findParents(std::size_t primitiveCount);

  // For refit() alone: `node * width + slot` of the place where each node and each primitive hangs.
  std::vector<std::uint32_t> parentOfNode;
  std::vector<std::uint32_t> parentOfPrimitive;
  double area = 0;
  double freshArea = 0;
};

/// The first primitive, planes included, that `ray` meets before `reach`.
cNearest findNearest(const cBvh& bvh, const cPrimitives& primitives, const cRay& ray, float reach);

/// Whether `ray` meets any primitive, planes included, before `reach`.
bool findAny(const cBvh& bvh, const cPrimitives& primitives, const cRay& ray, float reach);

}  // namespace raywick
