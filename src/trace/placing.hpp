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
inline cSphere placed(const cSphere& sphere, const cTransform& t) {
  return {t.point(sphere.center), abs(sphere.radius) * length(t.xAxis)};
}

inline cCone placed(const cCone& cone, const cTransform& t) {
  const float scale = length(t.xAxis);
  return {t.point(cone.base), abs(cone.baseRadius) * scale, t.point(cone.apex), abs(cone.apexRadius) * scale};
}

inline cTriangle placed(const cTriangle& triangle, const cTransform& t) {
  return {t.point(triangle.a), t.point(triangle.b), t.point(triangle.c)};
}

inline cPlane placed(const cPlane& plane, const cTransform& t) {
  return {t.point(plane.point), t.normal(plane.normal)};
}

tPackedNormals<float> pack(const tCornerNormals<float>& normals);

// The anchor of a shape that `t` has placed.
inline cAnchor anchorOf(const cSphere& sphere, const cTransform& /*t*/) {
  return {sphere.center, sphere.radius};
}
inline cAnchor anchorOf(const cPlane& plane, const cTransform& /*t*/) {
  return {plane.normal, -magnitudeOf(plane)};
}

inline cAnchor anchorOf(const cTriangle& triangle, const cTransform& t) {
  // In doubles, because the normal of a sliver is mostly rounding in floats.
  const cTriangleD exact = triangle.as<double>();
  const cVectorD across = cross(exact.b - exact.a, exact.c - exact.a);
  const double perTwiceArea = 1 / length(across);
  const cVector normal = std::isfinite(perTwiceArea) ? (across * perTwiceArea).as<float>() : cVector::O;
  // A mirror image winds the other way, and its front is still its front.
  const bool mirrors = t.as<double>().determinant() < 0;
  // Where a ray meets a sliver is uncertain along its length, in proportion to how slender it is. Past the
  // limit, a sliver is too thin to show, and a wider margin would lift rays over its neighbors.
  constexpr double mostSlender = 1e5;
  const auto squared = [](const cVectorD& side) { return dot(side, side); };
  const double longest = sqrt(magnitude(
      cVectorD{squared(exact.b - exact.a), squared(exact.c - exact.b), squared(exact.a - exact.c)}));
  const double slenderness = minimum(longest * longest * perTwiceArea, mostSlender);
  return {mirrors ? -normal : normal, -magnitudeOf(triangle) - static_cast<float>(longest * slenderness / 4)};
}

template <class Curved>
cAnchor anchorOf(const Curved& shape, const cTransform& /*t*/) {
  return {{}, -magnitudeOf(shape)};
}

}  // namespace raywick
