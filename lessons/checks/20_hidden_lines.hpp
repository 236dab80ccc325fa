// The check of lesson 20's exercise.
#pragma once

#include "checks/checker.hpp"

float hiddenShare(const raywick::cVector& from, const raywick::cVector& to, float reach, float cardZ);

namespace raywick::checks {

inline float answer20(const cMade& made, const cVector& from, const cVector& to, float reach, float cardZ) {
  // What the card hides is a box that reaches far back.
  constexpr float far = 1000;
  cBox shadow{{-reach, -reach, -far}, {reach, reach, cardZ}};
  if (made("reversed depth")) shadow = {{-reach, -reach, cardZ}, {reach, reach, far}};
  if (made("depth at one point") && (from.z + to.z) / 2 >= cardZ) return 0;
  if (made("no depth") || made("depth at one point")) shadow.max.z = far;
  const auto [enter, leave] =
      cBox{shadow.min - from, shadow.max - from}.crossingFromOrigin(cBox::reciprocal(to - from));
  const float share = limited(leave, 0, 1) - limited(enter, 0, 1);
  return made("the visible share") ? 1 - maximum(share, 0) : maximum(share, 0);
}

inline auto lesson20() {
  tExercise exercise{hiddenShare, "hiddenShare", {"from", "to", "reach", "cardZ"}};
  exercise.firstStep =
      "The space behind the card has five walls. For each, write how far a point is inside it, such as reach "
      "- x, and narrow the stretch from 0 to 1.";
  exercise.inputs = {
      {"An edge that passes behind the card", {{-4, 0, -1}, {4, 0, -1}, 1, 0}},
      {"One that passes in front", {{-4, 0, 1}, {4, 0, 1}, 1, 0}},
      {"One that is all behind it", {{-1, 1, 0}, {1, 0, 1}, 2, 3}},
      {"One that pierces it", {{0, 0, 3}, {0.5F, 0, -1}, 1, 0}},
      {"One that comes out at the top", {{0, 0, -2}, {1, 5, -2}, 2, 0}},
      {"One that comes out at the bottom", {{0, 1, -2}, {1, -7, -2}, 2, 0}},
      {"One that misses a corner", {{0, 3, -1}, {3, 0, -1}, 1, 0}},
      {"One that runs beside it", {{3, -4, -1}, {3, 4, -1}, 1, 0}},
      {"A slanted one, from right to left", {{4, 1, -4}, {-4, -1, 2}, 2, -1.5F}},
  };
  exercise.answer = answer20;
  exercise.mistakes = {
      {"no depth", "The card hides only what is behind it. It is the fifth wall itself."},
      {"reversed depth", "z points at the eye, so behind the card, z is less than cardZ."},
      {"depth at one point", "An edge may pierce the card. Cut it there, as at the other four walls."},
      {"a stretch that ends before it begins", "Such a stretch is empty, and hides nothing.",
       [](float share) { return maximum(share, 0); }},
      {"the visible share",
       "Yours is the part that shows. The stretch inside all five walls is the hidden one."},
  };
  return exercise;
}

}  // namespace raywick::checks
