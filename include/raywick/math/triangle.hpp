/// @file
/// Triangles, with a test that lets no ray slip between two neighbors.
#pragma once

#include "raywick/math/box.hpp"
#include "raywick/math/ray.hpp"

namespace raywick {

/// Three corners and the flat surface between them. Rays hit it from either side.
///
/// The test is that of Woop, Benthin and Wald: look along the ray, so that it becomes a point, and ask on
/// which side of each edge that point lies. Two triangles that share an edge compute the very same number
/// for it, with opposite signs, so one of them always takes the ray.
template <class T>
struct tTriangle {
  tVector<T> a{};  ///< The first corner.
  tVector<T> b{};  ///< The second corner.
  tVector<T> c{};  ///< The third corner. Seen from the front, the three run counterclockwise.

  /// Distance along @p ray to the triangle, or infinity on a miss.
  RAYWICK_INLINE T intersect(const tRay<T>& ray) const { return intersect(ray.start, lookingAlong(ray.dir)); }

  /// The turn that takes the unit vector @p dir to Z. A ray needs it once for all its triangles.
  RAYWICK_INLINE static tTransform<T> lookingAlong(const tVector<T>& dir) {
    const auto [across, upward] = perpendiculars(dir);
    return tTransform<T>::fromRows(across, upward, dir);
  }

  /// As intersect(), for the ray from @p start whose lookingAlong() is @p turn.
  RAYWICK_INLINE T intersect(const tVector<T>& start, const tTransform<T>& turn) const {
    return seenFrom(start, turn).intersectZAxis();
  }

  /// This triangle, with @p origin as the origin and then turned by @p turn, whose offset is ignored.
  /// Rays that share their start need this step only once.
  RAYWICK_INLINE constexpr tTriangle seenFrom(const tVector<T>& origin, const tTransform<T>& turn) const {
    return {turn.direction(a - origin), turn.direction(b - origin), turn.direction(c - origin)};
  }

  /// The z at which the ray from the origin through (@p u, @p v, 1) meets the triangle, or infinity.
  RAYWICK_INLINE T intersectFromOrigin(const T& u, const T& v) const {
    return tTriangle{sheared(a, u, v), sheared(b, u, v), sheared(c, u, v)}.intersectZAxis();
  }

  /// For each edge, a number that is positive if the ray from the origin through (@p u, @p v, 1) passes on
  /// its inner side. Each is linear in u and v, so a rectangle's corners speak for all the rays within it.
  RAYWICK_INLINE tVector<T> sidesFromOrigin(const T& u, const T& v) const {
    const tVector<T> sides = tTriangle{sheared(a, u, v), sheared(b, u, v), sheared(c, u, v)}.sidesOfZAxis();
    // The sign of the volume between the origin and the triangle says which way the corners run.
    const tVector<T> depths{a.z, b.z, c.z};
    return select(dot(sides, depths / magnitude(depths)) < T(0), -sides, sides);
  }

  /// The unit normal on the front side. It is zero if the triangle has no area.
  RAYWICK_INLINE tVector<T> normal() const {
    // Normalizing an edge first keeps the squared length of the product within range at any scale.
    return normalize(cross(normalize(b - a), c - a));
  }

  /// normal(), which is the same at every point.
  RAYWICK_INLINE tVector<T> normalAt(const tVector<T>& /*point*/) const { return normal(); }

  /// How much of #a, #b and #c is in @p point: its barycentric coordinates, which add up to 1.
  RAYWICK_INLINE tVector<T> weightsAt(const tVector<T>& point) const { return weightsAt(point, normal()); }

  /// The same, for whoever has @p up at hand: the normal(), or its opposite.
  RAYWICK_INLINE tVector<T> weightsAt(const tVector<T>& point, const tVector<T>& up) const {
    const T area = dot(up, cross(b - a, c - a));
    const T ofB = dot(up, cross(point - a, c - a)) / area;
    const T ofC = dot(up, cross(b - a, point - a)) / area;
    return {T(1) - ofB - ofC, ofB, ofC};
  }

  /// Texture coordinates that are (0, 0) at #a, (1, 0) at #b and (0, 1) at #c.
  RAYWICK_INLINE tUv<T> uvAt(const tVector<T>& point) const {
    const tVector<T> weights = weightsAt(point);
    return {weights.y, weights.z};
  }

  /// The size of its surface.
  T area() const { return dot(normal(), cross(b - a, c - a)) / 2; }

  /// The smallest box that holds it.
  RAYWICK_INLINE constexpr tBox<T> bounds() const {
    return {minimum(minimum(a, b), c), maximum(maximum(a, b), c)};
  }

  /// The same triangle in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tTriangle<U> as() const {
    return {a.template as<U>(), b.template as<U>(), c.template as<U>()};
  }

  /// Whether the corners are exactly equal, in order.
  constexpr bool operator==(const tTriangle&) const = default;

 private:
  /// `corner` after the shear that takes (u, v, 1) to Z.
  RAYWICK_INLINE static tVector<T> sheared(const tVector<T>& corner, const T& u, const T& v) {
    return {mulAdd(-u, corner.z, corner.x), mulAdd(-v, corner.z, corner.y), corner.z};
  }

  /// Twice the signed area between the z axis and an edge. Never use mulAdd here: with one product rounded
  /// and the other not, the neighbor would no longer get exactly the opposite.
  RAYWICK_INLINE static T sideOf(const tVector<T>& from, const tVector<T>& to) {
    return from.x * to.y - from.y * to.x;
  }

  /// sideOf() the edge opposite each corner.
  RAYWICK_INLINE tVector<T> sidesOfZAxis() const { return {sideOf(b, c), sideOf(c, a), sideOf(a, b)}; }

  /// Seen edge-on, areas round to zero all along the triangle's line, even far past its ends. But there,
  /// all corners lie to one side.
  RAYWICK_INLINE tMask<T> hasCornersAroundZAxis() const {
    return minimum(a.x * b.x + a.y * b.y, a.x * c.x + a.y * c.y) <= T(0);
  }

  /// The z at which the positive z axis meets the triangle, or infinity.
  RAYWICK_INLINE T intersectZAxis() const {
    const auto [ofA, ofB, ofC] = sidesOfZAxis();
    // Positive if all three have the same sign, and zero if the axis is on the line of an edge.
    const T margin = maximum(minimum(minimum(ofA, ofB), ofC), -maximum(maximum(ofA, ofB), ofC));
    tMask<T> inside = margin >= T(0);
    if (any(inside && margin <= T(0))) inside = inside && hasCornersAroundZAxis();
    // Seen edge-on, the three areas are all zero and the depth is NaN, which is not ahead.
    const T perArea = T(1) / (ofA + ofB + ofC);
    const T depth = mulAdd(ofB * perArea, b.z - a.z, mulAdd(ofC * perArea, c.z - a.z, a.z));
    return select(inside && depth > T(0), depth, T(infinity));
  }
};

using cTriangle = tTriangle<float>;    ///< A triangle in floats.
using cTriangleD = tTriangle<double>;  ///< A triangle in doubles.

}  // namespace raywick
