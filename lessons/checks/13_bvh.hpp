// The check of lesson 13's exercise.
#pragma once

#include "checks/checker.hpp"

float chanceOfOpening(const std::vector<raywick::cSphere>& child,
                      const std::vector<raywick::cSphere>& sibling);

namespace raywick::checks {

inline float answer13(const cMade& made, const std::vector<cSphere>& child,
                      const std::vector<cSphere>& sibling) {
  const auto measure = [&](const std::vector<cSphere>& balls) {
    // How far the balls reach along each axis, forward and backward.
    cVector ahead =
        made("a box that starts at the origin") ? cVector::O : cVector{-infinity, -infinity, -infinity};
    cVector behind = ahead;
    for (const cSphere& ball : balls) {
      const cVector reach = cVector{1, 1, 1} * (made("boxes around the centers") ? 0 : ball.radius);
      ahead = maximum(ahead, reach + ball.center);
      behind = maximum(behind, reach - ball.center);
    }
    const cVector sides = ahead + behind;
    if (made("volume for area")) return sides.x * sides.y * sides.z;
    // Squaring the sum of the sides gives their squares, and the six faces.
    const float sum = sides.x + sides.y + sides.z;
    return sum * sum - dot(sides, sides);
  };
  std::vector<cSphere> both = sibling;
  if (!made("a parent without the child")) both.insert(both.end(), child.begin(), child.end());
  const float parent = made("the sum of two areas") ? measure(child) + measure(sibling) : measure(both);
  return made("reversed order") ? parent / measure(child) : measure(child) / parent;
}

inline auto lesson13() {
  tExercise exercise{chanceOfOpening, "chanceOfOpening", {"child", "sibling"}};
  exercise.firstStep =
      "Make one box around the child's balls, and one around the balls of both lists. Which measure of a box "
      "says how many rays meet it?";
  exercise.inputs = {
      {"Two balls that touch", {{{{0, 0, 0}, 1}}, {{{2, 0, 0}, 1}}}},
      {"A child whose box holds its sibling", {{{{0, 0, 0}, 3}, {{1, 1, 4}, 1}}, {{{1, 0, 0}, 1}}}},
      {"A small cluster beside a large ball", {{{{6, 5, 2}, 0.5F}, {{7, 7, 3}, 1}}, {{{12, 4, 6}, 3}}}},
      {"Two rows of balls", {{{{-9, 2, 0}, 1}, {{-3, 3, 1}, 1}}, {{{-8, 6, -2}, 1}, {{-2, 7, 5}, 0.5F}}}},
  };
  exercise.answer = answer13;
  exercise.mistakes = {
      {"volume for area", "A flat box has no volume, and still stops rays. What counts is the surface area."},
      {"boxes around the centers",
       "A box must hold the whole of each ball: its center, plus and minus its radius."},
      {"a box that starts at the origin",
       "Your boxes hold (0, 0, 0) too. Start with an empty one, as cBox{} is."},
      {"a parent without the child", "The parent's box is around the balls of both lists."},
      {"the sum of two areas",
       "The parent has one box around everything, and its area is not that of its children together."},
      {"reversed order", "A chance is at most 1: the child's area over the parent's."},
  };
  return exercise;
}

}  // namespace raywick::checks
