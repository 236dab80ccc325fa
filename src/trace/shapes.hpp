// What the tracer needs of a shape, beyond what `math` has.
#pragma once

#include "raywick/math.hpp"

#if defined(__GNUC__)
/// RAYWICK_INLINE, in the form that a lambda takes.
#define RAYWICK_INLINE_LAMBDA __attribute__((always_inline))
#else
#define RAYWICK_INLINE_LAMBDA
#endif

namespace raywick {

/// A sphere or a cone under a transform that makes it oval. Rays go to its own space to meet it.
template <class T>
struct tStretched {
  tTransform<T> toLocal;
  tTransform<T> toWorld;
  tSphere<T> sphere;
  tCone<T> cone;
  bool isCone = false;

  RAYWICK_INLINE T intersect(const tRay<T>& ray) const {
    const tRay<T> local = ray.transformed(toLocal);
    return (isCone ? cone.intersect(local) : sphere.intersect(local)) * local.distmult;
  }

  RAYWICK_INLINE tVector<T> normalAt(const tVector<T>& point) const {
    const tVector<T> local = toLocal.point(point);
    return toWorld.normal(isCone ? cone.normalAt(local) : sphere.normalAt(local));
  }

  tBox<T> bounds() const { return (isCone ? cone.bounds() : sphere.bounds()).transformed(toWorld); }

  template <class U>
  RAYWICK_INLINE tStretched<U> as() const {
    return {toLocal.template as<U>(), toWorld.template as<U>(), sphere.template as<U>(),
            cone.template as<U>(), isCone};
  }
};

using cStretched = tStretched<float>;

/// What shading needs of a triangle, worked out once.
template <class T>
struct tFacet {
  tVector<T> normal;
  T magnitude;

  template <class U>
  RAYWICK_INLINE tFacet<U> as() const {
    return {normal.template as<U>(), U(magnitude)};
  }
};

using cFacet = tFacet<float>;

/// `shape.intersect(ray)`, for a ray that meets many shapes and so has its tTriangle::lookingAlong() at hand.
template <class Shape, class T>
RAYWICK_INLINE T distanceTo(const Shape& shape, const tRay<T>& ray, const tTransform<T>& alongRay) {
  if constexpr (std::is_same_v<Shape, cTriangle>) {
    return shape.template as<T>().intersect(ray.start, alongRay);
  } else {
    return shape.template as<T>().intersect(ray);
  }
}

/// A sphere around `box`.
inline cSphere ballAround(const cBox& box) { return {box.center(), length(box.size()) / 2}; }

// How far from `point` the farthest part of a shape may be.

inline float reachFrom(const cVector& point, const cSphere& sphere) {
  return length(sphere.center - point) + sphere.radius;
}

inline float reachFrom(const cVector& point, const cTriangle& triangle) {
  return magnitude(
      cVector{length(triangle.a - point), length(triangle.b - point), length(triangle.c - point)});
}

inline float reachFrom(const cVector& point, const cCone& cone) {
  return maximum(length(cone.base - point) + cone.baseRadius, length(cone.apex - point) + cone.apexRadius);
}

inline float reachFrom(const cVector& point, const cStretched& shape) {
  return reachFrom(point, ballAround(shape.bounds()));
}

// The largest number that goes into a shape's ray test. Its rounding errors are in proportion to that.

template <class T>
RAYWICK_INLINE T magnitudeOf(const tSphere<T>& sphere) {
  return magnitude(sphere.center) + sphere.radius;
}

inline float magnitudeOf(const cBox& box) { return maximum(magnitude(box.min), magnitude(box.max)); }
inline float magnitudeOf(const cTriangle& triangle) { return magnitudeOf(triangle.bounds()); }
inline float magnitudeOf(const cPlane& plane) { return magnitude(plane.point); }

inline float magnitudeOf(const cCone& cone) {
  return maximum(magnitude(cone.base) + cone.baseRadius, magnitude(cone.apex) + cone.apexRadius);
}

inline float magnitudeOf(const cStretched& shape) {
  // Errors made in the shape's own space grow on the way back, by how unevenly it is stretched.
  const auto largest = [](const cTransform& t) {
    return magnitude(cVector{length(t.xAxis), length(t.yAxis), length(t.zAxis)});
  };
  return magnitudeOf(shape.bounds()) * sqrt(largest(shape.toWorld) * largest(shape.toLocal));
}

/// How far off a result may be that was computed in a few steps from numbers as large as `magnitude`.
template <class T>
RAYWICK_INLINE T roundingOf(const T& magnitude) {
  // Each step may lose half an epsilon, and a ray test has about eight in a row.
  return magnitude * T(4 * std::numeric_limits<float>::epsilon());
}

/// How far from the true surface a computed hit may lie. No fixed distance would suit every scale.
template <class T>
RAYWICK_INLINE T marginOf(const tVector<T>& rayStart, const T& distance, const T& shapeMagnitude) {
  return roundingOf(magnitude(rayStart) + distance + shapeMagnitude);
}

}  // namespace raywick
