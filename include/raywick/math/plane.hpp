/// @file
/// Endless flat surfaces.
#pragma once

#include "raywick/math/ray.hpp"

namespace raywick {

/// A flat surface without edges. It starts as the floor, y = 0.
template <class T>
struct tPlane {
  tVector<T> point{};          ///< Any point on it. Textures start there.
  tVector<T> normal{0, 1, 0};  ///< A vector at right angles to it, of any length, on its front side.

  /// The plane through three points, which run counterclockwise as seen from its front.
  /// If they lie on one line, its normal is zero and no ray hits it.
  static tPlane through(const tVector<T>& a, const tVector<T>& b, const tVector<T>& c) {
    return {a, normalize(cross(normalize(b - a), c - a))};
  }

  /// How far @p place is in front of the plane, in multiples of the normal's length. Behind it is negative.
  RAYWICK_INLINE constexpr T heightOf(const tVector<T>& place) const { return dot(place - point, normal); }

  /// Distance along @p ray to the plane, or infinity on a miss.
  RAYWICK_INLINE constexpr T intersect(const tRay<T>& ray) const {
    const T descentPerUnit = -dot(ray.dir, normal);
    return ifAhead(heightOf(ray.start) / descentPerUnit);
  }

  /// The unit normal on the front side, which is the same at every point.
  RAYWICK_INLINE tVector<T> normalAt(const tVector<T>& /*place*/) const { return normalize(normal); }

  /// Coordinates along the plane, counted from #point: a texture repeats once for each unit of length.
  RAYWICK_INLINE tUv<T> uvAt(const tVector<T>& place) const {
    const auto [across, upward] = perpendiculars(normalize(normal));
    return {dot(place - point, across), dot(place - point, upward)};
  }

  /// The same plane in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tPlane<U> as() const {
    return {point.template as<U>(), normal.template as<U>()};
  }

  /// Whether point and normal are exactly equal.
  constexpr bool operator==(const tPlane&) const = default;
};

using cPlane = tPlane<float>;    ///< A plane in floats.
using cPlaneD = tPlane<double>;  ///< A plane in doubles.

}  // namespace raywick
