// The check of lesson 07's exercise.
#pragma once

#include "checks/levels.hpp"

float levelUnderBulbs(const raywick::cVector& point, const raywick::cVector& normal,
                      const std::vector<raywick::cVector>& bulbs);

namespace raywick::checks {

inline float answer07(const cMade& made, const cVector& point, const cVector& normal,
                      const std::vector<cVector>& bulbs) {
  float light = 0;
  float levels = 0;
  for (const cVector& bulb : bulbs) {
    const float distance = length(bulb - point);
    // The cosine is the bulb's height over the surface, divided by its distance.
    float cosine = cPlane{point, normal}.heightOf(bulb) / (made("an unnormalized direction") ? 1 : distance);
    if (made("a reversed direction")) cosine = -cosine;
    if (cosine < 0 && !made("a negative cosine")) continue;
    const float arriving = made("no fading") ? cosine : cosine / (distance * distance);
    light += arriving;
    levels += srgbLevel(arriving);
  }
  return made("gamma too early") ? levels : levelOfLight(made, light);
}

inline auto lesson07() {
  tExercise exercise{levelUnderBulbs, "levelUnderBulbs", {"point", "normal", "bulbs"}};
  exercise.firstStep =
      "For each bulb, find the way to it from the point. Its direction gives the cosine, and its length the "
      "fading.";
  exercise.inputs = {
      {"One bulb straight above", {{0, 0, 0}, {0, 1, 0}, {{0, 2, 0}}}},
      {"One bulb at a slant", {{1, 0, 0}, {0, 1, 0}, {{2, 1, 0}}}},
      {"Two bulbs before a wall", {{0, 1, -2}, {0, 0, 1}, {{0, 1, 1}, {2, 2, 0}}}},
      {"One bulb above and one below", {{0, 0, 0}, {0, 1, 0}, {{0, 1.5F, 0}, {1, -2, 0}}}},
      {"No bulb", {{0, 0, 0}, {0, 1, 0}, {}}},
  };
  exercise.answer = answer07;
  exercise.mistakes = {
      {"missing gamma",
       "Yours is too dark. A screen's levels are not amounts of light: use the sRGB curve, and not 255 times "
       "the light."},
      lightAsALevel,
      gammaAsAPower,
      levelScaledTwice,
      {"gamma too early", "Light adds up, and levels do not. Add all bulbs first, and convert once."},
      {"an unnormalized direction",
       "A dot product is a cosine only for unit vectors. Normalize the way to the bulb, and divide by the "
       "square of its length."},
      {"a reversed direction",
       "Only bulbs behind the surface light it. The way to the bulb is bulb - point."},
      {"a negative cosine", "A bulb behind the surface takes light away. It should add nothing."},
      {"no fading", "Divide each bulb's light by the square of its distance."},
  };
  exercise.tolerance = levelTolerance;
  return exercise;
}

}  // namespace raywick::checks
