// Taking a scene's objects apart, and numbering the parts.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/room.hpp"
#include "trace/copies.hpp"

namespace raywick {

/// A primitive's number. All spheres come first, then the triangles, cones, stretched shapes and planes.
/// In the tree, the numbers after those stand for the objects that are copies.
using cId = std::uint32_t;

/// The most primitives that a scene may have. The tree numbers them, and the copies, in 30 bits.
inline constexpr std::size_t maxPrimitives = 200'000'000;

/// How many primitives a thread takes at a time.
inline constexpr std::size_t primitivesPerRun = 4096;

/// Where a primitive came from.
struct cSource {
  std::uint32_t object = 0;
  std::uint32_t primitive = 0;
};

using cCorners = std::array<std::uint32_t, 3>;

/// In a mesh whose faces are all triangles.
constexpr cCorners cornersOfPlainFace(std::uint32_t face) { return {3 * face, 3 * face + 1, 3 * face + 2}; }

/// Which primitives there are, of each kind, and where in the scene to find them.
class cParts {
 public:
  cId firstTriangle() const { return kindEnds[0]; }
  cId firstCone() const { return kindEnds[1]; }
  cId firstStretched() const { return kindEnds[2]; }
  /// Everything before this has bounds.
  cId firstPlane() const { return kindEnds[3]; }
  cId count() const { return static_cast<cId>(sources.size()); }

  bool isTriangle(cId id) const { return id >= firstTriangle() && id < firstCone(); }
  bool isFlat(cId id) const { return isTriangle(id) || id >= firstPlane(); }

  tRoom<cSource> sources;  ///< For each primitive.

 protected:
  /// Lists the parts of those `objects` that are not copies. They must have passed checkObject().
  void listParts(std::span<const cObject> objects, const cCopies& copies);

  /// The places in cMesh::corners of triangle `id`, which must be a mesh's.
  cCorners cornersOf(cId id) const {
    return meshCorners.empty() ? cornersOfPlainFace(sources[id].primitive)
                               : meshCorners[id - firstTriangle()];
  }

  std::array<cId, 4> kindEnds{};
  tRoom<cCorners> meshCorners;  ///< For each triangle. It is empty if all meshes have only triangles.
};

/// Throws cError if `objects` have more than maxPrimitives.
void checkPartCount(std::span<const cObject> objects, const cCopies& copies);

/// Whether `after` comes apart into the same primitives, of the same kinds, as `before`.
bool hasSameParts(const cObject& before, const cObject& after);

}  // namespace raywick
