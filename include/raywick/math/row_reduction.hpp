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

  RAYWICK_INLINE void subtract(std::size_t row, T factor, std::size_t other) const {
    for (std::size_t column = 0; column < columns; ++column) at(row, column) -= factor * at(other, column);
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
};

}  // namespace detail
/// @endcond

/// Brings a matrix to reduced row echelon form, in place, with partial pivoting.
///
/// What counts as zero is judged against the rest of its column, so a matrix has the same rank at any scale.
/// @param values The matrix, row by row.
/// @param rows How many rows it has.
/// @param columns How many columns it has.
/// @param pivotColumns Only this many columns, from the left, may hold a pivot. The others are carried along,
///     as the right-hand sides of equations are.
/// @return The rank of the first @p pivotColumns columns. If @p values is too short for the matrix, it is
///     left alone and the result is 0.
template <std::floating_point T, std::size_t Extent>
RAYWICK_INLINE std::size_t reducedRowEchelonForm(
    std::span<T, Extent> values, std::size_t rows, std::size_t columns,
    std::size_t pivotColumns = std::numeric_limits<std::size_t>::max()) {
  if (columns == 0 || values.size() / columns < rows) return 0;
  if (pivotColumns > columns) pivotColumns = columns;
  const detail::tRows<T> matrix{values, rows, columns};
  // Every elimination rounds a few times, and an entry goes through up to one for each row.
  const T noise = 4 * static_cast<T>(rows) * std::numeric_limits<T>::epsilon();

  std::size_t rank = 0;
  for (std::size_t column = 0; column < pivotColumns && rank < rows; ++column) {
    // Dividing by the largest candidate keeps the factors, and so the rounding errors, small.
    matrix.swap(rank, matrix.largestIn(column, rank));
    const T pivot = matrix.at(rank, column);
    const T columnScale = abs(matrix.at(matrix.largestIn(column, 0), column));
    if (abs(pivot) > noise * columnScale) {
      for (std::size_t row = 0; row < rows; ++row) {
        if (row == rank) continue;
        matrix.subtract(row, matrix.at(row, column) / pivot, rank);
        matrix.at(row, column) = 0;
      }
      ++rank;
    } else {
      for (std::size_t row = rank; row < rows; ++row) matrix.at(row, column) = 0;
    }
  }

  // Pivots become 1 only now: until here, all rows had to stay in the same units to be compared.
  std::size_t column = 0;
  for (std::size_t row = 0; row < rank; ++row, ++column) {
    while (matrix.at(row, column) == 0) ++column;
    matrix.divide(row, matrix.at(row, column));
  }
  return rank;
}

}  // namespace raywick
