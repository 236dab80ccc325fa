/// @file
/// The fifth layer: the first thing to look at.
#pragma once

#include "raywick/math/box.hpp"
#include "raywick/math/ray.hpp"

namespace raywick {

/// All points at one distance from a center. It starts as the unit sphere.
template <class T>
struct tSphere {
  tVector<T> center{};  ///< Its middle.
  T radius = T(1);      ///< The distance from the middle to the surface.

  /// Distance along @p ray to the first surface ahead of it, or infinity on a miss.
  RAYWICK_INLINE T intersect(const tRay<T>& ray) const {
    return seenFrom(ray.start).intersectFromOrigin(ray.dir);
  }

  /// This sphere, with @p origin as the origin. Rays that share their start need this step only once.
  RAYWICK_INLINE constexpr tSphere seenFrom(const tVector<T>& origin) const {
    return {center - origin, radius};
  }

  /// As intersect(), for a ray from the origin along the unit vector @p dir.
  RAYWICK_INLINE T intersectFromOrigin(const tVector<T>& dir) const {
    const T along = dot(center, dir);
    const T halfChordSquared = radius * radius - asideSquared(dir, along);
    const T halfChord = sqrt(maximum(halfChordSquared, T(0)));
    // The near side is behind a ray that starts inside.
    const T distance = select(along > halfChord, along - halfChord, along + halfChord);
    return select(halfChordSquared > T(0) && distance > T(0), distance, T(infinity));
  }

  /// Whether the first @p reach units of @p ray touch the solid ball. That is all that a shadow ray needs
  /// to know, and it takes no square root.
  RAYWICK_INLINE tMask<T> touches(const tRay<T>& ray, const T& reach) const {
    const tSphere seen = seenFrom(ray.start);
    const T closestApproach = limited(dot(seen.center, ray.dir), T(0), reach);
    return seen.asideSquared(ray.dir, closestApproach) < radius * radius;
  }

  /// The outward unit normal at @p point on the surface.
  RAYWICK_INLINE tVector<T> normalAt(const tVector<T>& point) const { return normalize(point - center); }

  /// Longitude and latitude of @p point, as a map of the world has them: the north pole is at +Y, where v
  /// is 1, and the middle of the map faces +Z.
  RAYWICK_INLINE tUv<T> uvAt(const tVector<T>& point) const {
    const tVector<T> out = point - center;
    const T longitude = atan2(out.x, out.z);
    const T latitude = atan2(out.y, sqrt(out.x * out.x + out.z * out.z));
    const T halfTurn = T(std::numbers::pi);
    return {T(0.5F) + longitude / (T(2) * halfTurn), T(0.5F) + latitude / halfTurn};
  }

  /// The smallest box that holds it.
  RAYWICK_INLINE tBox<T> bounds() const {
    const tVector<T> reach{abs(radius), abs(radius), abs(radius)};
    return {center - reach, center + reach};
  }

  /// The same sphere in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tSphere<U> as() const {
    return {center.template as<U>(), U(radius)};
  }

  /// Whether center and radius are exactly equal.
  constexpr bool operator==(const tSphere&) const = default;

 private:
  /// The squared distance from the center to the point `dir * along`.
  RAYWICK_INLINE T asideSquared(const tVector<T>& dir, const T& along) const {
    // Measured sideways from the ray: the schoolbook b*b - 4ac cancels to noise for a small, distant sphere.
    const tVector<T> aside = mulAdd(dir, -along, center);
    return dot(aside, aside);
  }
};

using cSphere = tSphere<float>;    ///< A sphere in floats.
using cSphereD = tSphere<double>;  ///< A sphere in doubles.

}  // namespace raywick
