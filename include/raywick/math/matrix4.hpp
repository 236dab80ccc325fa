/// @file
/// The 4×4 matrix, which can do the one thing that a transform cannot: perspective.
#pragma once

#include "raywick/math/transform.hpp"

namespace raywick {

/// One row of a 4×4 matrix. It makes one number of a point.
template <class T>
struct tMatrixRow {
  tVector<T> factors;  ///< The first three columns, which multiply x, y and z.
  T constant = T(0);   ///< The fourth column, which multiplies the 1 that stands fourth in every point.

  /// This row times the column (x, y, z, 1) of @p point.
  RAYWICK_INLINE constexpr T times(const tVector<T>& point) const {
    return mulAdd(factors.z, point.z, mulAdd(factors.y, point.y, mulAdd(factors.x, point.x, constant)));
  }

  /// The row that gives at once what this one gives after @p first.
  constexpr tMatrixRow after(const tTransform<T>& first) const {
    return {{dot(factors, first.xAxis), dot(factors, first.yAxis), dot(factors, first.zAxis)},
            times(first.offset)};
  }

  /// The same row in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tMatrixRow<U> as() const {
    return {factors.template as<U>(), U(constant)};
  }
};

/// A 4×4 matrix, kept as rows that are named for what they make. It starts as the identity.
///
/// A tTransform is such a matrix whose last row is always (0, 0, 0, 1). Here that row is free, and the
/// number w that it makes is what the other three are divided by in the end.
template <class T>
struct tMatrix4 {
  tMatrixRow<T> x{{1, 0, 0}, 0};  ///< The first row.
  tMatrixRow<T> y{{0, 1, 0}, 0};  ///< The second row.
  tMatrixRow<T> z{{0, 0, 1}, 0};  ///< The third row.
  tMatrixRow<T> w{{0, 0, 0}, 1};  ///< The fourth row.

  /// The number in @p row and @p column, both from 0 to 3.
  constexpr T at(int row, int column) const {
    const tMatrixRow<T>& chosen = row == 0 ? x : row == 1 ? y : row == 2 ? z : w;
    return column == 3 ? chosen.constant : chosen.factors[column];
  }

  /// The same matrix in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tMatrix4<U> as() const {
    return {x.template as<U>(), y.template as<U>(), z.template as<U>(), w.template as<U>()};
  }
};

using cMatrix4 = tMatrix4<float>;    ///< A 4×4 matrix in floats.
using cMatrix4D = tMatrix4<double>;  ///< A 4×4 matrix in doubles.

/// The matrix that applies @p first and then @p second.
template <class T>
constexpr tMatrix4<T> operator*(const tMatrix4<T>& second, const tTransform<T>& first) {
  return {second.x.after(first), second.y.after(first), second.z.after(first), second.w.after(first)};
}

}  // namespace raywick
