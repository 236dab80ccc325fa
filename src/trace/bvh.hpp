// A bounding volume hierarchy: boxes within boxes, for rays that start anywhere and go anywhere.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "trace/primitives.hpp"

namespace raywick {

/// How many children a node has room for, and how many shapes a pack. A ray meets them all at once, in lanes.
inline constexpr std::size_t bvhWidth = 16;

/// One number for each of them.
template <class Number>
using tRow = std::array<Number, bvhWidth>;

/// What hangs in one slot of a node.
struct cChild {
  enum cKind : std::uint8_t { node, spheres, triangles, single };

  static constexpr int indexBits = 30;
  /// Marks a slot that is not used, in a node or a pack. Those come last.
  static constexpr std::uint32_t none = ~0U;

  static cChild of(cKind kind, std::size_t index) {
    return {std::uint32_t{kind} << indexBits | static_cast<std::uint32_t>(index)};
  }

  cKind kind() const { return static_cast<cKind>(bits >> indexBits); }
  /// Its place among the nodes or packs of its kind, or else the cId of a single primitive or copy.
  std::uint32_t index() const { return bits & ((1U << indexBits) - 1); }

  std::uint32_t bits;
};

/// Some children and their boxes. The box of a slot that is not used is empty.
struct alignas(64) cBvhNode {
  tRow<cChild> children;
  std::array<tRow<float>, 6> sides;  ///< The least x, the greatest x, the least y, and so on.

  cBvhNode() {
    children.fill({cChild::none});
    for (std::size_t side = 0; side < sides.size(); ++side)
      sides[side].fill(side % 2 == 0 ? infinity : -infinity);
  }

  bool isUsed(std::size_t slot) const { return slot < bvhWidth && children[slot].bits != cChild::none; }

  cBox box(std::size_t slot) const {
    return {{sides[0][slot], sides[2][slot], sides[4][slot]},
            {sides[1][slot], sides[3][slot], sides[5][slot]}};
  }

  void setBox(std::size_t slot, const cBox& to) {
    sides[0][slot] = to.min.x, sides[2][slot] = to.min.y, sides[4][slot] = to.min.z;
    sides[1][slot] = to.max.x, sides[3][slot] = to.max.y, sides[5][slot] = to.max.z;
  }

  /// The box around all its children.
  cBox bounds() const {
    cBox all;
    for (std::size_t slot = 0; isUsed(slot); ++slot) all.grow(box(slot));
    return all;
  }
};

/// Spheres or triangles side by side, with a row for each of their numbers. Testing the shapes themselves
/// costs little more than testing their boxes would, and saves a ray one wait for memory.
template <class Shape>
struct alignas(64) tPack {
  static constexpr std::size_t fieldCount = sizeof(Shape) / sizeof(float);

  /// Holds `shapes[id - firstId]` for each of `some`.
  tPack(std::span<const cId> some, std::span<const Shape> shapes, cId firstId) {
    ids.fill(cChild::none);
    for (tRow<float>& row : fields) row.fill(std::numeric_limits<float>::quiet_NaN());  // No ray meets that.
    for (std::size_t slot = 0; slot < some.size(); ++slot) {
      ids[slot] = some[slot];
      const auto numbers = std::bit_cast<std::array<float, fieldCount>>(shapes[some[slot] - firstId]);
      for (std::size_t field = 0; field < fieldCount; ++field) fields[field][slot] = numbers[field];
    }
  }

  std::span<const cId> usedIds() const { return {ids.begin(), std::ranges::find(ids, cChild::none)}; }

  tRow<cId> ids;
  std::array<tRow<float>, fieldCount> fields;
};

/// What trees are made of. Children come after their parents.
struct cBvhParts {
  std::vector<cBvhNode> nodes;
  std::vector<tPack<cSphere>> spherePacks;
  std::vector<tPack<cTriangle>> trianglePacks;

  /// Calls `work(id)` for each primitive or copy in `child`, which is not a node.
  template <class Work>
  void forEachLeafIn(cChild child, const Work& work) const {
    if (child.kind() == cChild::single) return work(child.index());
    for (const cId id : child.kind() == cChild::spheres ? spherePacks[child.index()].usedIds()
                                                        : trianglePacks[child.index()].usedIds()) {
      work(id);
    }
  }
};

/// A tree over all primitives that have bounds and all copies, whose root is node 0, and one for each model.
class cBvh : public cBvhParts {
 public:
  /// No path from a root is longer than this.
  static constexpr int maxDepth = 40;

  explicit cBvh(const cPrimitives& primitives);

  /// Fits the boxes to the primitives and copies that have `moved`.
  void refit(const cPrimitives& primitives, std::span<const cId> moved);

  /// Whether moves have stretched the boxes so far that it pays to build anew.
  bool isLoose() const { return area > 2 * freshArea; }

  std::vector<std::uint32_t> rootOfModel;

 private:
  void findParents(std::size_t leafCount);

  // For refit() alone: `node * bvhWidth + slot` of the place where each node and each leaf hangs.
  std::vector<std::uint32_t> parentOfNode;
  std::vector<std::uint32_t> parentOfLeaf;
  double area = 0;
  double freshArea = 0;
};

}  // namespace raywick
