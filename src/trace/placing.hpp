// Taking an object's shapes to world space.
#pragma once

#include "trace/copies.hpp"
#include "trace/shapes.hpp"

namespace raywick {

/// Throws cError if `object`, which is number `index` of a scene with `materialCount` materials, is unfit to
/// be traced. For a copy of `model`, which has been checked already, that takes constant time.
void checkObject(const cObject& object, std::size_t index, std::size_t materialCount,
                 const cModel* model = nullptr);

/// Whether `t` only turns, mirrors, moves and scales evenly, so that spheres and cones stay round.
bool keepsRound(const cTransform& t);

/// The inverse of `t`. Without one, nothing round is left to be hit or textured, and any transform will do.
cTransform inverseOrIdentity(const cTransform& t);

// A shape after `t`. For spheres and cones, `t` must keep them round.
cSphere placed(const cSphere& sphere, const cTransform& t);
cCone placed(const cCone& cone, const cTransform& t);
cTriangle placed(const cTriangle& triangle, const cTransform& t);
cPlane placed(const cPlane& plane, const cTransform& t);

tPackedNormals<float> pack(const tCornerNormals<float>& normals);

// The anchor of a shape that `t` has placed.
inline cAnchor anchorOf(const cSphere& sphere, const cTransform& /*t*/) {
  return {sphere.center, sphere.radius};
}
inline cAnchor anchorOf(const cPlane& plane, const cTransform& /*t*/) {
  return {plane.normal, -magnitudeOf(plane)};
}
cAnchor anchorOf(const cTriangle& triangle, const cTransform& t);

template <class Curved>
cAnchor anchorOf(const Curved& shape, const cTransform& /*t*/) {
  return {{}, -magnitudeOf(shape)};
}

}  // namespace raywick
