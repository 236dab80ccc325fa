// The check of lesson 01's exercise.
#pragma once

#include "checks/checker.hpp"

raywick::cVector frontOf(const raywick::cVector& a, const raywick::cVector& b, const raywick::cVector& c);

namespace raywick::checks {

inline cVector answer01(const cMade& made, const cVector& a, const cVector& b, const cVector& c) {
  // Going once around a figure, the cross products of its corners add up to twice its area.
  cVector front = cross(a, b) + cross(b, c) + cross(c, a);
  if (made("points as directions")) front = cross(a, b);
  if (made("the wrong product")) front = (b - a) * (c - a);
  if (made("normalized too early")) return front / (length(b - a) * length(c - a));
  if (made("reversed order")) front = -front;
  return made("an unnormalized direction") ? front : normalize(front);
}

inline auto lesson01() {
  tExercise exercise{frontOf, "frontOf", {"a", "b", "c"}};
  exercise.firstStep =
      "Find two directions that lie in the triangle. Which product stands at right angles to both?";
  exercise.inputs = {
      {"A triangle in the xy plane", {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}},
      {"A larger one on the floor", {{0, 0, 0}, {0, 0, 2}, {3, 0, 0}}},
      {"One away from the origin", {{5, 1, 2}, {5, 4, 2}, {5, 1, 6}}},
      {"A slanted one", {{1, 2, 3}, {-2, 0, 4}, {3, -1, 1}}},
      {"A small one", {{1, 1, 0}, {1.25F, 1.5F, 0}, {1, 1.25F, 0.5F}}},
  };
  exercise.answer = answer01;
  exercise.mistakes = {
      {"reversed order",
       "Yours points out of the back. cross(u, v) is -cross(v, u), and the way from a to b is b - a."},
      {"an unnormalized direction",
       "A cross product is as long as its parallelogram is large. Make its length 1."},
      {"normalized too early",
       "The cross product of two unit vectors is as long as the sine of their angle. Normalize it "
       "afterward."},
      {"points as directions",
       "The corners are points. The directions that lie in the triangle are their differences."},
      {"the wrong product", "u * v multiplies coordinate by coordinate. You want the cross product."},
  };
  return exercise;
}

}  // namespace raywick::checks
