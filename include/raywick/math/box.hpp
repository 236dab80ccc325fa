/// @file
/// Boxes along the axes: a shape, and the bounds of all other shapes.
#pragma once

#include "raywick/math/ray.hpp"

namespace raywick {

/// A stretch of distances along a ray. It is empty if it ends before it begins.
template <class T>
struct tInterval {
  T enter;  ///< Where it begins.
  T leave;  ///< Where it ends.
};

/// A box whose sides lie along the axes. It starts empty, ready to grow().
template <class T>
struct tBox {
  tVector<T> min{infinity, infinity, infinity};     ///< The corner with the smallest coordinates.
  tVector<T> max{-infinity, -infinity, -infinity};  ///< The corner with the largest coordinates.

  /// Whether it holds no point at all.
  constexpr bool empty() const { return min.x > max.x || min.y > max.y || min.z > max.z; }

  /// Its middle.
  RAYWICK_INLINE constexpr tVector<T> center() const { return (min + max) * T(0.5F); }

  /// Its width, height and depth.
  RAYWICK_INLINE constexpr tVector<T> size() const { return max - min; }

  /// One of its eight corners. Bits 0, 1 and 2 of @p index choose the larger x, y and z.
  constexpr tVector<T> corner(int index) const {
    return {(index & 1) != 0 ? max.x : min.x, (index & 2) != 0 ? max.y : min.y,
            (index & 4) != 0 ? max.z : min.z};
  }

  /// Whether @p point is inside it or on it.
  constexpr bool contains(const tVector<T>& point) const {
    return minimum(point, min) == min && maximum(point, max) == max && isFinite(point);
  }

  /// Grows just enough to hold @p point.
  RAYWICK_INLINE constexpr void grow(const tVector<T>& point) {
    min = minimum(min, point);
    max = maximum(max, point);
  }

  /// Grows just enough to hold @p other.
  RAYWICK_INLINE constexpr void grow(const tBox& other) {
    min = minimum(min, other.min);
    max = maximum(max, other.max);
  }

  /// The smallest box along the axes that holds this one after @p t.
  constexpr tBox transformed(const tTransform<T>& t) const {
    tBox around;
    if (empty()) return around;
    for (int index = 0; index < 8; ++index) around.grow(t.point(corner(index)));
    return around;
  }

  /// One over each coordinate of @p dir, for crossingFromOrigin(). A ray needs it once for all its boxes.
  RAYWICK_INLINE static tVector<T> reciprocal(const tVector<T>& dir) {
    // Stands in for zero, whose reciprocal would make NaN of a side that passes through the ray's start.
    const T tiny = T(1e-30F);
    return {T(1) / select(abs(dir.x) < tiny, tiny, dir.x), T(1) / select(abs(dir.y) < tiny, tiny, dir.y),
            T(1) / select(abs(dir.z) < tiny, tiny, dir.z)};
  }

  /// Where a line through the origin is inside the box, which must not be empty.
  /// That is where it is between all three pairs of sides at once.
  RAYWICK_INLINE constexpr tInterval<T> crossingFromOrigin(const tVector<T>& reciprocalDir) const {
    const tVector<T> toMin = min * reciprocalDir;
    const tVector<T> toMax = max * reciprocalDir;
    const tVector<T> enter = minimum(toMin, toMax);
    const tVector<T> leave = maximum(toMin, toMax);
    return {maximum(maximum(enter.x, enter.y), enter.z), minimum(minimum(leave.x, leave.y), leave.z)};
  }

  /// Distance along @p ray to the first side ahead of it, or infinity on a miss.
  T intersect(const tRay<T>& ray) const {
    const auto [enter, leave] =
        tBox{min - ray.start, max - ray.start}.crossingFromOrigin(reciprocal(ray.dir));
    if (empty() || enter > leave) return infinity;
    return minimum(ifAhead(enter), ifAhead(leave));
  }

  /// The outward unit normal of the side that is nearest to @p point.
  tVector<T> normalAt(const tVector<T>& point) const {
    tVector<T> normal;
    T nearest = infinity;
    for (int axis = 0; axis < 3; ++axis) {
      const T toMin = abs(point[axis] - min[axis]);
      const T toMax = abs(point[axis] - max[axis]);
      if (minimum(toMin, toMax) >= nearest) continue;
      nearest = minimum(toMin, toMax);
      normal = tTransform<T>::identity().column(axis) * (toMin < toMax ? -1 : 1);
    }
    return normal;
  }

  /// The same box in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tBox<U> as() const {
    return {min.template as<U>(), max.template as<U>()};
  }

  /// Whether both corners are exactly equal.
  constexpr bool operator==(const tBox&) const = default;
};

using cBox = tBox<float>;    ///< A box in floats.
using cBoxD = tBox<double>;  ///< A box in doubles.

}  // namespace raywick
