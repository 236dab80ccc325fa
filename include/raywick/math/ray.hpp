/// @file
/// The third layer: half-lines.
#pragma once

#include "raywick/math/transform.hpp"

namespace raywick {

/// A half-line, from a start along a unit direction. Because of that unit, `at(d)` is d away from the start.
template <class T>
struct tRay {
  tVector<T> start{};       ///< Where the ray begins.
  tVector<T> dir{0, 0, 1};  ///< Which way it goes, with length 1.
  T distmult = T(1);        ///< A distance along this ray, times this, is the distance before transform().

  /// From the origin along +Z.
  RAYWICK_INLINE constexpr tRay() = default;

  /// From @p from along @p toward, which may have any length.
  RAYWICK_INLINE tRay(const tVector<T>& from, const tVector<T>& toward)
      : start(from), dir(normalize(toward)) {}

  /// From @p from along @p unit, which has length 1 already. It saves a square root.
  RAYWICK_INLINE static constexpr tRay alongUnit(const tVector<T>& from, const tVector<T>& unit) {
    tRay ray;
    ray.start = from;
    ray.dir = unit;
    return ray;
  }

  /// The point at @p distance from the start.
  RAYWICK_INLINE constexpr tVector<T> at(const T& distance) const { return mulAdd(dir, distance, start); }

  /// Sends the ray through @p t, and notes in #distmult how that changed distances along it.
  RAYWICK_INLINE void transform(const tTransform<T>& t) {
    start = t.point(start);
    dir = t.direction(dir);
    const T stretch = length(dir);
    distmult = distmult / stretch;
    dir = dir / stretch;
  }

  /// A copy sent through @p t. A distance along the copy, times its #distmult, is one along this ray.
  RAYWICK_INLINE tRay transformed(const tTransform<T>& t) const {
    tRay copy = alongUnit(start, dir);
    copy.transform(t);
    return copy;
  }

  /// The same ray in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tRay<U> as() const {
    tRay<U> ray = tRay<U>::alongUnit(start.template as<U>(), dir.template as<U>());
    ray.distmult = U(distmult);
    return ray;
  }
};

using cRay = tRay<float>;    ///< A ray in floats.
using cRayD = tRay<double>;  ///< A ray in doubles.

/// @p distance if it lies ahead of a ray's start, and otherwise infinity. NaN is not ahead.
template <class T>
RAYWICK_INLINE constexpr T ifAhead(const T& distance) {
  return select(distance > T(0), distance, T(infinity));
}

}  // namespace raywick
