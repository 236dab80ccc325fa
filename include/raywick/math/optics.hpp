/// @file
/// What a ray does at a surface. Here all vectors have length 1, and the normal faces the incoming ray.
#pragma once

#include "raywick/math/vector.hpp"

namespace raywick {

/// @p normal or its opposite: the one that faces a ray going along @p dir.
template <class T>
RAYWICK_INLINE constexpr tVector<T> facing(const tVector<T>& dir, const tVector<T>& normal) {
  return select(dot(dir, normal) > T(0), -normal, normal);
}

/// The direction in which a mirror sends on a ray that came along @p dir.
template <class T>
RAYWICK_INLINE constexpr tVector<T> reflect(const tVector<T>& dir, const tVector<T>& normal) {
  return mulAdd(normal, T(-2) * dot(dir, normal), dir);
}

/// What becomes of a ray at the boundary between two clear materials.
template <class T>
struct tRefraction {
  tVector<T> dir;   ///< The direction on the far side. It means nothing unless the ray #passes.
  tMask<T> passes;  ///< False if the angle is so flat that all the light is reflected.
  T reflectance;    ///< The share of the light that is reflected instead, by Fresnel's equations.
};

/// Bends a ray by Snell's law. @p ratio is the index of refraction on its side over that on the far side.
template <class T>
RAYWICK_INLINE tRefraction<T> refract(const tVector<T>& dir, const tVector<T>& normal,
                                      const tSame<T>& ratio) {
  const T cosIn = -dot(dir, normal);
  const tVector<T> sideways = mulAdd(normal, cosIn, dir) * ratio;
  const T cosOutSquared = T(1) - dot(sideways, sideways);
  const tMask<T> passes = cosOutSquared > T(0);
  const T cosOut = sqrt(maximum(cosOutSquared, T(0)));
  // Light is an even mix of waves that swing across the plane of the bend and within it.
  const T across = (ratio * cosIn - cosOut) / (ratio * cosIn + cosOut);
  const T within = (cosIn - ratio * cosOut) / (cosIn + ratio * cosOut);
  const T reflectance = select(passes, (across * across + within * within) * T(0.5F), T(1));
  return {mulAdd(normal, -cosOut, sideways), passes, reflectance};
}

}  // namespace raywick
