/// @file
/// The second layer: turning, scaling and moving vectors.
#pragma once

#include <array>
#include <initializer_list>
#include <optional>

#include "raywick/math/row_reduction.hpp"
#include "raywick/math/vector.hpp"

namespace raywick {

/// A 3×3 matrix and an offset: it takes the point p to M·p + offset. It starts as the identity.
///
/// The matrix is kept as its columns, because they say what it does: they are where X, Y and Z end up.
template <class T>
struct tTransform {
  tVector<T> xAxis{1, 0, 0};  ///< Where X goes: the first column.
  tVector<T> yAxis{0, 1, 0};  ///< Where Y goes: the second column.
  tVector<T> zAxis{0, 0, 1};  ///< Where Z goes: the third column.
  tVector<T> offset{};        ///< Where the origin goes.

  /// The transform that changes nothing.
  static constexpr tTransform identity() { return {}; }

  /// The transform that takes X, Y and Z to these three vectors, and then moves by @p shift.
  static constexpr tTransform fromColumns(const tVector<T>& first, const tVector<T>& second,
                                          const tVector<T>& third, const tVector<T>& shift = {}) {
    return {first, second, third, shift};
  }

  /// The transform that takes a point's dot product with each of these vectors, and then moves by @p shift.
  RAYWICK_INLINE static constexpr tTransform fromRows(const tVector<T>& first, const tVector<T>& second,
                                                      const tVector<T>& third, const tVector<T>& shift = {}) {
    return {{first.x, second.x, third.x}, {first.y, second.y, third.y}, {first.z, second.z, third.z}, shift};
  }

  /// Moves every point by @p shift.
  static constexpr tTransform translate(const tVector<T>& shift) { return {.offset = shift}; }

  /// Stretches along each axis by that coordinate of @p factors, away from the origin.
  static constexpr tTransform scale(const tVector<T>& factors) {
    return fromColumns({factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, factors.z});
  }

  /// Makes everything @p factor times as large, away from the origin.
  static constexpr tTransform scale(T factor) { return scale({factor, factor, factor}); }

  /// Turns by @p angle radians about @p axis, counterclockwise as seen from its tip.
  /// The axis may have any length. If it has none, the matrix is all NaN and isFinite() says so.
  static tTransform rotate(const tVector<T>& axis, T angle) {
    const tVector<T> unit = normalize(axis / magnitude(axis));
    const T cosine = std::cos(angle);
    const T sine = std::sin(angle);
    const auto turn = [&](const tVector<T>& v) {
      const tVector<T> along = unit * dot(unit, v);
      return along + (v - along) * cosine + cross(unit, v) * sine;
    };
    return fromColumns(turn(tVector<T>::X), turn(tVector<T>::Y), turn(tVector<T>::Z));
  }

  /// Turns by @p angle radians about the axis `'x'`, `'y'` or `'z'`, or 0, 1 or 2.
  /// About x, Y goes to Y·cos + Z·sin. For any other @p axis, the matrix is all NaN.
  static tTransform rotate(int axis, T angle) {
    const auto isAxis = [axis](int index) {
      return axis == index || axis == 'x' + index || axis == 'X' + index;
    };
    return rotate(tVector<T>(isAxis(0) ? 1 : 0, isAxis(1) ? 1 : 0, isAxis(2) ? 1 : 0), angle);
  }

  /// Row @p index of the matrix, from 0 to 2.
  constexpr tVector<T> row(int index) const { return {xAxis[index], yAxis[index], zAxis[index]}; }

  /// Column @p index of the matrix, from 0 to 2.
  constexpr tVector<T> column(int index) const { return index == 0 ? xAxis : index == 1 ? yAxis : zAxis; }

  /// Where the direction @p v goes. A direction has no place, so the offset leaves it alone.
  RAYWICK_INLINE constexpr tVector<T> direction(const tVector<T>& v) const {
    return mulAdd(zAxis, v.z, mulAdd(yAxis, v.y, xAxis * v.x));
  }

  /// Where the point @p p goes.
  RAYWICK_INLINE constexpr tVector<T> point(const tVector<T>& p) const { return direction(p) + offset; }

  /// The unit normal of a surface after this transform, if it was @p n before.
  /// Squashing a surface tilts its normal the opposite way, so direction() would be wrong.
  RAYWICK_INLINE tVector<T> normal(const tVector<T>& n) const {
    // The size does not matter, and taking it out keeps the products below from overflowing.
    const T shrink = T(1) / maximum(maximum(magnitude(xAxis), magnitude(yAxis)), magnitude(zAxis));
    const tVector<T> x = xAxis * shrink;
    const tVector<T> y = yAxis * shrink;
    const tVector<T> z = zAxis * shrink;
    // The plane whose normal was X is now spanned by y and z, and likewise for the other two.
    const tVector<T> tilted = cross(y, z) * n.x + cross(z, x) * n.y + cross(x, y) * n.z;
    const tMask<T> mirrors = dot(x, cross(y, z)) < T(0);
    return normalize(select(mirrors, -tilted, tilted));
  }

  /// By how much volumes grow. It is negative if the transform mirrors.
  RAYWICK_INLINE constexpr T determinant() const { return dot(xAxis, cross(yAxis, zAxis)); }

  /// The transform that undoes this one, or nothing if this one flattens space.
  ///
  /// The row operations that turn M into I turn I into the inverse of M, so it reduces [M | I].
  std::optional<tTransform> inverse() const {
    std::array<T, 18> m{xAxis.x, yAxis.x, zAxis.x, 1, 0, 0,  //
                        xAxis.y, yAxis.y, zAxis.y, 0, 1, 0,  //
                        xAxis.z, yAxis.z, zAxis.z, 0, 0, 1};
    if (reducedRowEchelonForm(m, 3, 6, 3) < 3) return std::nullopt;
    tTransform back = fromRows({m[3], m[4], m[5]}, {m[9], m[10], m[11]}, {m[15], m[16], m[17]});
    back.offset = -back.direction(offset);
    if (!isFinite(*this) || !isFinite(back)) return std::nullopt;
    return back;
  }

  /// The same transform in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tTransform<U> as() const {
    return {xAxis.template as<U>(), yAxis.template as<U>(), zAxis.template as<U>(), offset.template as<U>()};
  }

  /// Whether all twelve numbers are exactly equal.
  constexpr bool operator==(const tTransform&) const = default;
};

using cTransform = tTransform<float>;    ///< A transform in floats.
using cTransformD = tTransform<double>;  ///< A transform in doubles.

/// The transform that applies @p first and then @p second: as with matrices, it reads right to left.
template <class T>
RAYWICK_INLINE constexpr tTransform<T> operator*(const tTransform<T>& second, const tTransform<T>& first) {
  // The offset moves only the origin. Adding zero to the axes makes all four alike, and so fit for SIMD.
  const tVector<T> zero;
  return {second.direction(first.xAxis) + zero, second.direction(first.yAxis) + zero,
          second.direction(first.zAxis) + zero, second.direction(first.offset) + second.offset};
}

/// The transform that applies @p steps from first to last.
template <class T = float>
constexpr tTransform<T> compose(std::initializer_list<tTransform<T>> steps) {
  tTransform<T> all;
  for (const tTransform<T>& step : steps) all = step * all;
  return all;
}

/// Whether no number in @p t is infinite or NaN.
template <std::floating_point T>
bool isFinite(const tTransform<T>& t) {
  return isFinite(t.xAxis) && isFinite(t.yAxis) && isFinite(t.zAxis) && isFinite(t.offset);
}

}  // namespace raywick
