// The check of lesson 17's exercise.
#pragma once

#include "checks/checker.hpp"

raywick::cVector pointUnder(float across, float below, float height);

namespace raywick::checks {

inline cVector answer17(const cMade& made, float across, float below, float height) {
  const float slant = made("degrees") ? 30 : pi / 6;
  float cosine = std::cos(slant);
  float sine = std::sin(slant);
  if (made("sine and cosine swapped")) std::swap(cosine, sine);
  if (made("a mirrored picture")) cosine = -cosine;
  const float rise = made("no height") ? 0 : made("a flipped picture") ? 1 : -1;
  // With the height as its third row, the projection has an inverse.
  const cTransform toPaper = cTransform::fromRows({cosine, 0, -cosine}, {sine, rise, sine}, cVector::Y);
  const cVector point = toPaper.inverse().value().point({across, below, height});
  return made("twice too far") ? point * cVector{2, 1, 2} : point;
}

inline auto lesson17() {
  tExercise exercise{pointUnder, "pointUnder", {"across", "below", "height"}};
  exercise.firstStep = "Solve one of the lesson's last two formulas for x - z, and the other for x + z.";
  exercise.inputs = {
      {"On the ground, straight below the origin", {0, 1, 0}},
      {"On the ground, to the right", {2, 3, 0}},
      {"Above the ground", {0, 0, 2}},
      {"Below the ground, to the left", {-3, 1.5F, -1}},
  };
  exercise.answer = answer17;
  exercise.mistakes = {
      {"degrees", "std::cos and std::sin take radians. Write radians(30)."},
      {"a mirrored picture", "x and z have traded places. X runs to the right on paper, and Z to the left."},
      {"a flipped picture", "Hills are pits. The projection subtracts the height, so going back adds it."},
      {"no height",
       "Only the ground comes out right. A higher point is drawn farther up the paper, so undo that first."},
      {"sine and cosine swapped", "across goes with the cosine of 30 degrees, and below with the sine."},
      {"twice too far", "Adding x + z and x - z gives twice x."},
  };
  return exercise;
}

}  // namespace raywick::checks
