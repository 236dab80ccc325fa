// The check of lesson 03's exercise.
#pragma once

#include "checks/checker.hpp"

std::vector<raywick::cVector> reduceFirstColumn(std::vector<raywick::cVector> rows);

namespace raywick::checks {

inline std::vector<cVector> answer03(const cMade& made, std::vector<cVector> rows) {
  auto pivot = std::ranges::max_element(rows, {}, [&](const cVector& row) {
    return made("the largest, not the farthest from zero") ? row.x : abs(row.x);
  });
  if (pivot->x == 0 && !made("a pivot of zero")) return rows;
  if (made("the first pivot that will do"))
    pivot = std::ranges::find_if(rows, [](const cVector& row) { return row.x != 0; });
  if (pivot != rows.end() && !made("no swap")) std::iter_swap(rows.begin(), pivot);
  // The row operations are a matrix themselves, which multiplies each column.
  const float top = rows[0].x;
  const float share = (made("added rows") ? 1.0F : -1.0F) / (made("the wrong multiple") ? 1 : top);
  const cTransform operations{
      .xAxis = {made("a pivot that is not 1") ? 1 : 1 / top, rows[1].x * share, rows[2].x * share}};
  const cTransform reduced = operations * cTransform::fromRows(rows[0], rows[1], rows[2]);
  const cVector first =
      made("a pivot that changes midway") ? cVector{1, rows[0].y, rows[0].z} : reduced.row(0);
  return {first, reduced.row(1), reduced.row(2)};
}

inline auto lesson03() {
  tExercise exercise{reduceFirstColumn, "reduceFirstColumn", {"rows"}};
  exercise.firstStep =
      "Find the row whose x is farthest from zero, and bring it to the top with std::swap. A row is a "
      "cVector, so you can scale and subtract it whole.";
  exercise.inputs = {
      {"The pivot is on top already", {{{4, 2, 8}, {2, 3, 1}, {1, 0, 5}}}},
      {"The lesson's warp", {{{0, -1, 0}, {2, 1, 0}, {0, 0, 4}}}},
      {"The pivot is in the last row", {{{1, 2, 3}, {2, 0, 1}, {4, 4, -8}}}},
      {"The pivot is negative", {{{1, 1, 0}, {-5, 10, 5}, {2, 0, 3}}}},
      {"There is no pivot", {{{0, 1, 2}, {0, 3, 4}, {0, 5, 6}}}},
  };
  exercise.answer = answer03;
  exercise.mistakes = {
      {"no swap",
       "The top row is not always the one to divide by: its first entry may be zero. Swap the pivot up."},
      {"the first pivot that will do",
       "That is right on paper. To keep rounding small, take the entry that is farthest from zero."},
      {"the largest, not the farthest from zero", "-5 is a better pivot than 2. Compare with abs()."},
      {"a pivot of zero", "A column of zeros has no pivot. Return the rows before you divide."},
      {"added rows", "The rest of the column doubles. Subtract the multiple of the top row."},
      {"the wrong multiple", "To clear an entry, take the top row times that entry over the pivot."},
      {"a pivot that is not 1", "The last step is missing: divide the top row by the pivot."},
      {"a pivot that changes midway",
       "Once x is divided it is 1, and y and z are divided by that. Divide the row whole, or keep the pivot "
       "in a variable."},
  };
  return exercise;
}

}  // namespace raywick::checks
