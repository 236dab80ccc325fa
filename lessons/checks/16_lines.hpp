// The check of lesson 16's exercise.
#pragma once

#include "checks/levels.hpp"

float levelOfPixel(const raywick::cPixelPlace& from, const raywick::cPixelPlace& to,
                   const raywick::cPixelPlace& pixel);

namespace raywick::checks {

inline float answer16(const cMade& made, const cPixelPlace& from, const cPixelPlace& to,
                      const cPixelPlace& pixel) {
  const int across = to.x - from.x;
  const int down = to.y - from.y;
  bool isSteep = made("differences without abs") ? down > across : down * down > across * across;
  if (made("always along x")) isSteep = false;
  const int steps = isSteep ? down : across;
  const int step = (isSteep ? pixel.y - from.y : pixel.x - from.x) * (steps < 0 ? -1 : 1);
  const int last = std::abs(steps) - (made("a missing end") ? 1 : 0);
  if ((step < 0 || step > last) && !made("an endless line")) return 0;
  // This cross product is Bresenham's error, in 1 / steps of a pixel.
  const int error = across * (pixel.y - from.y) - down * (pixel.x - from.x);
  const float away = abs(static_cast<float>(error) / static_cast<float>(steps));
  if (away >= 1) return 0;
  const float light = made("swapped shares") ? away : 1 - away;
  return levelOfLight(made, light);
}

inline auto lesson16() {
  tExercise exercise{levelOfPixel, "levelOfPixel", {"from", "to", "pixel"}};
  exercise.firstStep =
      "Find the share of the way at which the line passes the pixel's column, or its row if the line is "
      "steep. How far is the line from the pixel there?";
  exercise.inputs = {
      {"The line's first end", {{0, 0}, {7, 3}, {0, 0}}}, {"Just below the line", {{0, 0}, {7, 3}, {3, 2}}},
      {"Just above it", {{0, 0}, {7, 3}, {3, 1}}},        {"Well away from it", {{0, 0}, {7, 3}, {1, 3}}},
      {"Its last end", {{0, 0}, {7, 3}, {7, 3}}},         {"Past that end", {{0, 0}, {7, 3}, {8, 3}}},
      {"A steep line", {{1, 1}, {3, 6}, {2, 2}}},         {"A line to the left", {{9, 2}, {1, 5}, {6, 3}}},
      {"A steep line upward", {{4, 8}, {5, 0}, {4, 5}}},  {"Before its first end", {{0, 0}, {7, 3}, {-1, 0}}},
  };
  exercise.answer = answer16;
  exercise.mistakes = {
      {"missing gamma",
       "Yours would look like twisted rope. Coverage is an amount of light, so it must go through the sRGB "
       "curve."},
      lightAsALevel,
      gammaAsAPower,
      levelScaledTwice,
      {"always along x",
       "In a steep line, x and y trade places: each row shares its light between two columns."},
      {"differences without abs",
       "Lines to the left or upward go wrong. Compare the sizes of the differences."},
      {"swapped shares", "The nearer pixel gets more: 1 minus its distance from the line."},
      {"a missing end", "A line of n steps has n + 1 pixels, with both of its ends."},
      {"an endless line", "Pixels past the ends stay black: the share of the way is from 0 to 1."},
  };
  exercise.tolerance = levelTolerance;
  return exercise;
}

}  // namespace raywick::checks
