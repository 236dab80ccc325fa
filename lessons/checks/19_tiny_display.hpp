// The check of lesson 19's exercise.
#pragma once

#include "checks/checker.hpp"

int outcodeOf(const raywick::cVector& point, float nearest, float farthest);

namespace raywick::checks {

inline int answer19(const cMade& made, const cVector& point, float nearest, float farthest) {
  const float depth = made("a negative w") ? point.z : -point.z;
  cVector seen =
      point * cVector{made("a mirrored picture") ? -1.0F : 1.0F, made("a flipped picture") ? -1.0F : 1.0F, 1};
  if (made("a divide before the test")) seen = seen / depth;
  const float reach = made("a divide before the test") || made("a box for a pyramid") ? 1 : depth;
  // By how much the point is past each plane, in the order of the bits.
  int code = 0;
  int bit = 1;
  for (const float past : {-reach - seen.x, seen.x - reach, -reach - seen.y, seen.y - reach, nearest - depth,
                           depth - farthest}) {
    if (past > 0 || (past == 0 && made("a plane that is outside"))) code += bit;
    if (code != 0 && made("only one bit")) break;
    bit *= 2;
  }
  return code;
}

inline auto lesson19() {
  tExercise exercise{outcodeOf, "outcodeOf", {"point", "nearest", "farthest"}};
  exercise.firstStep =
      "w is the depth, -z. Lesson 18 has a sum for each plane, such as w + x, which is negative outside.";
  exercise.inputs = {
      {"In view", {{1, -1.5F, -2}, 1, 10}},
      {"To the left", {{-3, 0, -2}, 1, 10}},
      {"Below", {{0, -6, -5}, 1, 10}},
      {"To the right and above", {{4, 3, -2}, 1, 10}},
      {"Too far", {{0, 0, -20}, 1, 10}},
      {"Too near", {{0, 0, -0.5F}, 1, 10}},
      {"On the right plane and the far one", {{10, 0, -10}, 1, 10}},
      {"Behind the eye", {{3, 0, 2}, 1, 10}},
  };
  exercise.answer = answer19;
  exercise.mistakes = {
      {"only one bit",
       "A point can be outside several planes at once. Test all six, with no else or early return."},
      {"a divide before the test",
       "Behind the eye, dividing by w swaps the sides. Compare x and y with w, and do not divide."},
      {"a box for a pyramid", "The view widens with depth. Compare x and y with w, and not with 1."},
      {"a negative w", "The camera looks along -Z, so w is -z."},
      {"a flipped picture", "Top and bottom have traded places. In camera space, Y points up."},
      {"a mirrored picture", "Left and right have traded places. Left of the view, w + x is negative."},
      {"a plane that is outside", "A point that is exactly on a plane counts as inside."},
  };
  return exercise;
}

}  // namespace raywick::checks
