// The point of a shape that is closest to another point.
#pragma once

#include "trace/shapes.hpp"

namespace raywick {

/// Whichever of `a` and `b` is closer to `point`. If `a` is NaN, that is `b`.
template <class T>
RAYWICK_INLINE tVector<T> closerOf(const tVector<T>& a, const tVector<T>& b, const tVector<T>& point) {
  return select(dot(a - point, a - point) <= dot(b - point, b - point), a, b);
}

template <class T>
RAYWICK_INLINE tVector<T> closestOnSegment(const tVector<T>& from, const tVector<T>& to,
                                           const tVector<T>& point) {
  const tVector<T> along = to - from;
  const T share = dot(point - from, along) / dot(along, along);
  return mulAdd(along, select(share > T(0), minimum(share, T(1)), T(0)), from);
}

/// It is straight under `point` if that is within all three edges, and otherwise on one of them.
template <class T>
RAYWICK_INLINE tVector<T> closestOnTriangle(const tTriangle<T>& triangle, const tVector<T>& point) {
  const auto& [a, b, c] = triangle;
  const tVector<T> onEdge =
      closerOf(closerOf(closestOnSegment(a, b, point), closestOnSegment(b, c, point), point),
               closestOnSegment(c, a, point), point);
  const tVector<T> up = triangle.normal();
  const tVector<T> weights = triangle.weightsAt(point, up);
  const tMask<T> isWithin = weights.x > T(0) && weights.y > T(0) && weights.z > T(0);
  return select(isWithin, closerOf(mulAdd(up, -dot(point - a, up), point), onEdge, point), onEdge);
}

// Each of the rest takes a shape, the transform that places it, and the other point in world space.
cVectorD closestOn(const cSphere& sphere, const cTransform& toWorld, const cVectorD& point);
cVectorD closestOn(const cTriangle& triangle, const cTransform& toWorld, const cVectorD& point);
cVectorD closestOn(const cCone& cone, const cTransform& toWorld, const cVectorD& point);
cVectorD closestOn(const cStretched& shape, const cTransform& toWorld, const cVectorD& point);

cVectorD closestOn(const cPlane& plane, const cVectorD& point);

}  // namespace raywick
