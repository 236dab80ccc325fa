// The exercise of lesson 03. The lesson's text states the task, and `./run check 3` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The three `rows` of a matrix after row reduction, with partial pivoting, has done the first column.
std::vector<cVector> reduceFirstColumn(std::vector<cVector> rows) {
  std::size_t pivot = 0;
  for (std::size_t row = 1; row < 3; ++row) {
    if (abs(rows[row].x) > abs(rows[pivot].x)) pivot = row;
  }
  if (rows[pivot].x == 0) return rows;
  std::swap(rows[0], rows[pivot]);
  for (std::size_t row = 1; row < 3; ++row) rows[row] -= rows[0] * (rows[row].x / rows[0].x);
  rows[0] = rows[0] / rows[0].x;
  return rows;
}
