// What the tracer needs of a shape, beyond what `math` has.
#pragma once

#include <array>

#include "raywick/image/color.hpp"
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
  T isCone = T(0);  ///< 1 or 0.

  RAYWICK_INLINE T intersect(const tRay<T>& ray) const {
    const tRay<T> local = ray.transformed(toLocal);
    T distance = sphere.intersect(local);
    if (any(isCone > T(0))) distance = select(isCone > T(0), cone.intersect(local), distance);
    return distance * local.distmult;
  }

  RAYWICK_INLINE tVector<T> normalAt(const tVector<T>& point) const {
    const tVector<T> local = toLocal.point(point);
    return toWorld.normal(select(isCone > T(0), cone.normalAt(local), sphere.normalAt(local)));
  }

  tBox<T> bounds() const { return (isCone > 0 ? cone.bounds() : sphere.bounds()).transformed(toWorld); }

  template <class U>
  RAYWICK_INLINE tStretched<U> as() const {
    return {toLocal.template as<U>(), toWorld.template as<U>(), sphere.template as<U>(),
            cone.template as<U>(), U(isCone)};
  }
};

using cStretched = tStretched<float>;

/// The four numbers from which the normal of a sphere or of anything flat follows. Having one form for both
/// lets lanes that have hit different kinds go on together.
template <class T>
struct tAnchor {
  tVector<T> vector;  ///< A sphere's center, or a flat shape's unit normal on its front side.
  T size;             ///< A sphere's radius, or for any other shape its magnitudeOf(), negated.

  template <class U>
  RAYWICK_INLINE tAnchor<U> as() const {
    return {vector.template as<U>(), U(size)};
  }
};

using cAnchor = tAnchor<float>;

/// Something that a triangle has one of at each corner.
template <class Value>
struct tAtCorners {
  Value a, b, c;
};

template <class T>
using tCornerNormals = tAtCorners<tVector<T>>;
template <class T>
using tCornerUvs = tAtCorners<tUv<T>>;
template <class T>
using tCornerColors = tAtCorners<tColor<T>>;

/// The nine numbers of a triangle's unit normals in 16 bits each, two to a float, with the first in its upper
/// half. That is finer than files give them, and much of a smooth mesh's memory.
template <class T>
struct tPackedNormals {
  std::array<T, 5> pairs;
};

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

/// Half the surface of `box`. The chance that a stray ray meets a box is in proportion to it.
inline double halfArea(const cBox& box) {
  const cVectorD size = box.size().as<double>();
  return size.x * size.y + size.y * size.z + size.z * size.x;
}

// The largest number that goes into a shape's ray test. Its rounding errors are in proportion to that.

template <class T>
RAYWICK_INLINE T magnitudeOf(const tSphere<T>& sphere) {
  return magnitude(sphere.center) + sphere.radius;
}

/// The magnitudeOf() the shape that has this anchor.
template <class T>
RAYWICK_INLINE T magnitudeOf(const tAnchor<T>& anchor) {
  return select(anchor.size > T(0), magnitudeOf(tSphere<T>{anchor.vector, anchor.size}), -anchor.size);
}

template <class T>
RAYWICK_INLINE T magnitudeOf(const tBox<T>& box) {
  return maximum(magnitude(box.min), magnitude(box.max));
}

inline float magnitudeOf(const cTriangle& triangle) { return magnitudeOf(triangle.bounds()); }
inline float magnitudeOf(const cPlane& plane) { return magnitude(plane.point); }

inline float magnitudeOf(const cCone& cone) {
  return maximum(magnitude(cone.base) + cone.baseRadius, magnitude(cone.apex) + cone.apexRadius);
}

/// About the most by which `t` lengthens anything.
template <class T>
RAYWICK_INLINE T stretchOf(const tTransform<T>& t) {
  return sqrt(magnitude(tVector<T>{dot(t.xAxis, t.xAxis), dot(t.yAxis, t.yAxis), dot(t.zAxis, t.zAxis)}));
}

inline float magnitudeOf(const cStretched& shape) {
  // Errors made in the shape's own space grow on the way back, by how unevenly it is stretched.
  return magnitudeOf(shape.bounds()) * sqrt(stretchOf(shape.toWorld) * stretchOf(shape.toLocal));
}

/// How far off a result may be that was computed in a few steps from numbers as large as `magnitude`.
template <class T>
RAYWICK_INLINE T roundingOf(const T& magnitude) {
  // Each step may lose half an epsilon, and a ray test has about eight in a row.
  return magnitude * T(4 * std::numeric_limits<float>::epsilon());
}

/// `box`, widened by what rounding may add to the reach of what is in it.
template <class T>
RAYWICK_INLINE tBox<T> padded(const tBox<T>& box) {
  const T pad = roundingOf(magnitudeOf(box));
  return {box.min - tVector<T>{pad, pad, pad}, box.max + tVector<T>{pad, pad, pad}};
}

}  // namespace raywick
