/// @file
/// Cones and cylinders.
#pragma once

#include "raywick/math/box.hpp"
#include "raywick/math/ray.hpp"

namespace raywick {

/// The sloping wall between two circles on one axis, open at both ends. Equal radii make a cylinder.
template <class T>
struct tCone {
  tVector<T> base{};         ///< The middle of the first circle.
  T baseRadius = T(1);       ///< The radius there, not negative.
  tVector<T> apex{0, 1, 0};  ///< The middle of the second circle.
  T apexRadius = T(0);       ///< The radius there, not negative.

  /// Distance along @p ray to the first surface ahead of it, or infinity on a miss.
  RAYWICK_INLINE T intersect(const tRay<T>& ray) const {
    const T height = length(apex - base);
    const tVector<T> axis = (apex - base) / height;
    const T slope = (apexRadius - baseRadius) / height;

    // Start beside the cone, so that a distant eye does not drown a thin one in large numbers.
    const T skipped = dot((base + apex) * T(0.5F) - ray.start, ray.dir);
    const tVector<T> start = mulAdd(ray.dir, skipped, ray.start - base);

    // After t more units, the ray is `aside + drift * t` off the axis. The wall is `radius + growth * t` off.
    const T level = dot(start, axis);
    const T climb = dot(ray.dir, axis);
    const tVector<T> aside = start - axis * level;
    const tVector<T> drift = ray.dir - axis * climb;
    const T radius = baseRadius + slope * level;
    const T growth = slope * climb;

    // Setting their squares equal gives a*t*t + 2*b*t + c = 0. The discriminant b*b - a*c is written with
    // its largest terms already canceled, and the roots so that neither subtracts nearly equal numbers.
    const T a = dot(drift, drift) - growth * growth;
    const T b = dot(aside, drift) - radius * growth;
    const T c = dot(aside, aside) - radius * radius;
    const tVector<T> reach = drift * radius - aside * growth;
    const tVector<T> miss = cross(aside, drift);
    const T discriminant = dot(reach, reach) - dot(miss, miss);
    // The two roots are one for a ray through the tip. With no radius, there is nothing but tip.
    const tMask<T> crosses = discriminant >= T(0) && baseRadius + apexRadius > T(0);
    if (!any(crosses)) return T(infinity);
    const T root = sqrt(maximum(discriminant, T(0)));
    const T q = select(b < T(0), root - b, -root - b);

    T nearest = T(infinity);
    for (const T& t : {q / a, c / q}) {
      const T levelThere = mulAdd(climb, t, level);
      const tMask<T> onWall = crosses && levelThere >= T(0) && levelThere <= height;
      nearest = select(onWall, minimum(ifAhead(skipped + t), nearest), nearest);
    }
    return nearest;
  }

  /// The outward unit normal at @p point on the wall.
  RAYWICK_INLINE tVector<T> normalAt(const tVector<T>& point) const {
    const tVector<T> axis = normalize(apex - base);
    const tVector<T> outward = normalize(point - base - axis * dot(point - base, axis));
    return normalize(outward * length(apex - base) + axis * (baseRadius - apexRadius));
  }

  /// Texture coordinates: u goes once around the axis, and v from 0 at the base to 1 at the apex.
  RAYWICK_INLINE tUv<T> uvAt(const tVector<T>& point) const {
    const tVector<T> axis = apex - base;
    const auto [across, upward] = perpendiculars(normalize(axis));
    const T angle = atan2(dot(point - base, upward), dot(point - base, across));
    return {T(0.5F) + angle / T(2 * std::numbers::pi), dot(point - base, axis) / dot(axis, axis)};
  }

  /// The smallest box that holds it.
  tBox<T> bounds() const {
    // Along each world axis, a unit circle reaches as far as the sine of its own axis's angle to that one.
    const tVector<T> axis = normalize(apex - base);
    const tVector<T> squares = axis * axis;
    const tVector<T> reach{sqrt(squares.y + squares.z), sqrt(squares.x + squares.z),
                           sqrt(squares.x + squares.y)};
    tBox<T> box{base - reach * abs(baseRadius), base + reach * abs(baseRadius)};
    box.grow(tBox<T>{apex - reach * abs(apexRadius), apex + reach * abs(apexRadius)});
    return box;
  }

  /// The same cone in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tCone<U> as() const {
    return {base.template as<U>(), U(baseRadius), apex.template as<U>(), U(apexRadius)};
  }

  /// Whether both ends are exactly equal.
  constexpr bool operator==(const tCone&) const = default;
};

using cCone = tCone<float>;    ///< A cone in floats.
using cConeD = tCone<double>;  ///< A cone in doubles.

}  // namespace raywick
