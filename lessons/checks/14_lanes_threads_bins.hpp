// The check of lesson 14's exercise.
#pragma once

#include "checks/checker.hpp"

std::vector<int> binsUnder(const raywick::cPixelPlace& first, const raywick::cPixelPlace& last, int width,
                           int height);

namespace raywick::checks {

inline std::vector<int> answer14(const cMade& made, const cPixelPlace& first, const cPixelPlace& last,
                                 int width, int height) {
  const int columns = (width + (made("a lost column of tiles") ? 0 : 15)) / 16;
  cPixelPlace from = first;
  cPixelPlace to = last;
  if (made("rounding toward zero") && to.x > -16) to.x = std::max(to.x, 0);
  if (made("a missing last pixel")) to = {std::min(to.x, width - 1) - 1, std::min(to.y, height - 1) - 1};
  if (made("a missing last tile"))
    to = {std::min(to.x, width - 1) / 16 * 16 - 1, std::min(to.y, height - 1) / 16 * 16 - 1};
  if (!made("no cut at the left and top")) from = {std::max(from.x, 0), std::max(from.y, 0)};
  if (!made("no cut at the right and bottom")) to = {std::min(to.x, width - 1), std::min(to.y, height - 1)};
  // Ask each pixel which tile it is in.
  std::vector<int> bins;
  for (int y = from.y; y <= to.y; ++y) {
    for (int x = from.x; x <= to.x; ++x) bins.push_back(y / 16 * columns + x / 16);
  }
  std::ranges::sort(bins);
  bins.erase(std::unique(bins.begin(), bins.end()), bins.end());
  return bins;
}

inline auto lesson14() {
  tExercise exercise{binsUnder, "binsUnder", {"first", "last", "width", "height"}};
  exercise.firstStep =
      "Cut the footprint to the picture, and see if anything is left. Then find the column and row of the "
      "tiles that its two corners are in.";
  exercise.inputs = {
      {"Within one tile", {{2, 3}, {9, 12}, 64, 48}},
      {"Across two tiles", {{10, 20}, {20, 25}, 64, 48}},
      {"Ending on the last pixel of a tile", {{16, 0}, {31, 31}, 64, 48}},
      {"Ending on the first pixel of a tile", {{40, 5}, {48, 16}, 64, 48}},
      {"Over the right and bottom edges", {{50, 40}, {90, 70}, 64, 48}},
      {"Over the left edge", {{-40, 18}, {5, 20}, 64, 48}},
      {"Over the top edge", {{20, -40}, {25, 5}, 64, 48}},
      {"Just off the left edge", {{-12, 3}, {-2, 9}, 64, 48}},
      {"With a narrow last column of tiles", {{60, 10}, {68, 20}, 70, 40}},
  };
  exercise.answer = answer14;
  exercise.mistakes = {
      {"a missing last tile",
       "Balls would be cut off along the edges of tiles. The tile that holds the last pixel counts too."},
      {"a missing last pixel", "last is a pixel of the footprint, and not the one past it."},
      {"a lost column of tiles", "A narrow tile at the right is a column too. Round width / 16 up."},
      {"no cut at the right and bottom",
       "Past the right edge, the numbers run into the next row. Cut the footprint to the picture first."},
      {"no cut at the left and top",
       "Past the left edge, the numbers run into the row before. Cut the footprint to the picture first."},
      {"rounding toward zero",
       "In integers, -2 / 16 is 0. See whether any pixels are left before you divide."},
  };
  return exercise;
}

}  // namespace raywick::checks
