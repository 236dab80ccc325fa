/// @file
/// Gauss-Jordan elimination, for a matrix of any size.
#pragma once

#include <cstddef>
#include <span>

#include "raywick/math/scalar.hpp"

namespace raywick {

/// @cond
namespace detail {

/// A matrix that is stored row by row, with the three steps that leave its equations' solutions alone.
template <class T>
struct tRows {
  std::span<T> values;
  std::size_t rows;
  std::size_t columns;

  RAYWICK_INLINE T& at(std::size_t row, std::size_t column) const { return values[row * columns + column]; }

  RAYWICK_INLINE void swap(std::size_t a, std::size_t b) const {
    for (std::size_t column = 0; column < columns; ++column) std::swap(at(a, column), at(b, column));
  }

  /// Takes from `row` the multiple of `pivotRow` that leaves a zero in `column`.
  RAYWICK_INLINE void eliminate(std::size_t row, std::size_t column, std::size_t pivotRow) const {
    const T factor = at(row, column) / at(pivotRow, column);
    at(row, column) = 0;
    for (std::size_t later = column + 1; later < columns; ++later)
      at(row, later) -= factor * at(pivotRow, later);
  }

  RAYWICK_INLINE void divide(std::size_t row, T divisor) const {
    for (std::size_t column = 0; column < columns; ++column) at(row, column) /= divisor;
  }

  /// The row, from `firstRow` down, whose entry in `column` is farthest from zero.
  RAYWICK_INLINE std::size_t largestIn(std::size_t column, std::size_t firstRow) const {
    std::size_t best = firstRow;
    for (std::size_t row = firstRow + 1; row < rows; ++row) {
      if (abs(at(row, column)) > abs(at(best, column))) best = row;
    }
    return best;
  }

  /// Where the first entry of `row` that is not zero stands. There must be one.
  RAYWICK_INLINE std::size_t pivotColumnOf(std::size_t row) const {
    std::size_t column = row;
    while (at(row, column) == 0) ++column;
    return column;
  }

  /// How large the numbers were that the first `rank` pivots have canceled out of `column`. Each took away
  /// a multiple of its own column, and that can be far larger than anything left to see.
  RAYWICK_INLINE T canceledIn(std::size_t column, std::size_t rank) const {
    T largest = 0;
    for (std::size_t row = 0; row < rank; ++row) {
      const std::size_t own = pivotColumnOf(row);
      largest = maximum(largest, abs(at(largestIn(own, 0), own) / at(row, own) * at(row, column)));
    }
    return largest;
  }
};

}  // namespace detail
/// @endcond

/// Brings a matrix to reduced row echelon form, in place, with partial pivoting.
///
/// An entry counts as zero if it is no more than the rounding left over from the numbers that canceled there,
/// so a matrix has the same rank at any scale.
/// @param values The matrix, row by row.
/// @param rows How many rows it has.
/// @param columns How many columns it has.
/// @param pivotColumns Only this many columns, from the left, may hold a pivot. The others are carried along,
///     as the right-hand sides of equations are.
/// @return The rank of the first @p pivotColumns columns. If @p values is too short for the matrix, it is
///     left alone and the result is 0.
template <std::floating_point T>
RAYWICK_INLINE std::size_t reducedRowEchelonForm(
    std::span<T> values, std::size_t rows, std::size_t columns,
    std::size_t pivotColumns = std::numeric_limits<std::size_t>::max()) {
  if (columns == 0 || values.size() / columns < rows) return 0;
  if (pivotColumns > columns) pivotColumns = columns;
  const detail::tRows<T> matrix{values, rows, columns};
  // Every elimination rounds a few times, and an entry goes through up to one for each row.
  const T noise = 4 * static_cast<T>(rows) * std::numeric_limits<T>::epsilon();

  // Downward: find each column's pivot, and clear the entries below it.
  std::size_t rank = 0;
  for (std::size_t column = 0; column < pivotColumns && rank < rows; ++column) {
    // Dividing by the largest candidate keeps the factors, and so the rounding errors, small.
    matrix.swap(rank, matrix.largestIn(column, rank));
    if (abs(matrix.at(rank, column)) > noise * matrix.canceledIn(column, rank)) {
      for (std::size_t row = rank + 1; row < rows; ++row) matrix.eliminate(row, column, rank);
      ++rank;
    } else {
      for (std::size_t row = rank; row < rows; ++row) matrix.at(row, column) = 0;
    }
  }

  // Upward: clear the entries above each pivot, and make it 1.
  for (std::size_t pivotRow = rank; pivotRow-- > 0;) {
    const std::size_t column = matrix.pivotColumnOf(pivotRow);
    for (std::size_t row = 0; row < pivotRow; ++row) matrix.eliminate(row, column, pivotRow);
    matrix.divide(pivotRow, matrix.at(pivotRow, column));
  }
  return rank;
}

/// The same, for @p values in a `std::array`, a `std::vector` or a span of a fixed size.
template <class Values>
  requires std::floating_point<typename std::remove_cvref_t<Values>::value_type>
RAYWICK_INLINE std::size_t reducedRowEchelonForm(
    Values&& values, std::size_t rows, std::size_t columns,
    std::size_t pivotColumns = std::numeric_limits<std::size_t>::max()) {
  return reducedRowEchelonForm(std::span{values.data(), values.size()}, rows, columns, pivotColumns);
}

}  // namespace raywick
