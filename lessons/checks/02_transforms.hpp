// The check of lesson 02's exercise.
#pragma once

#include "checks/checker.hpp"

raywick::cTransform turnAbout(const raywick::cVector& pivot, float angleInDegrees);

namespace raywick::checks {

inline cTransform answer02(const cMade& made, const cVector& pivot, float angleInDegrees) {
  float angle = made("degrees") ? angleInDegrees : radians(angleInDegrees);
  if (made("a clockwise turn")) angle = -angle;
  cTransform turn = cTransform::fromColumns({std::cos(angle), std::sin(angle), 0},
                                            {-std::sin(angle), std::cos(angle), 0}, cVector::Z);
  // The pivot stays if the offset makes up for how far the matrix moves it.
  const cVector turned = turn.direction(pivot);
  turn.offset = made("reversed order") ? turned - pivot : pivot - turned;
  if (made("a turn about the origin")) turn.offset = {};
  if (made("no way back")) turn.offset = -turned;
  if (made("no way there")) turn.offset = pivot;
  return turn;
}

inline auto lesson02() {
  tExercise exercise{turnAbout, "turnAbout", {"pivot", "angleInDegrees"}};
  exercise.firstStep =
      "You can only turn about the origin. So bring the pivot there first, and compose three steps.";
  exercise.inputs = {
      {"A quarter turn about the origin", {{0, 0, 0}, 90}},
      {"A quarter turn about a point on the x axis", {{2, 0, 0}, 90}},
      {"A half turn", {{1, 3, 0}, 180}},
      {"A small turn, clockwise", {{-4, 1, 0}, -30}},
  };
  exercise.answer = answer02;
  exercise.mistakes = {
      {"degrees", "rotate takes radians. Convert with radians()."},
      {"reversed order",
       "Yours turns about -pivot. compose applies its list from first to last, and a * b applies b first."},
      {"a clockwise turn", "A positive angle already turns counterclockwise."},
      {"a turn about the origin",
       "The pivot has no effect. It must be at the origin while the turn happens."},
      {"no way back", "The pivot ends up at the origin. After the turn, move it back."},
      {"no way there", "You move by the pivot after the turn, but do not bring it to the origin before."},
  };
  return exercise;
}

}  // namespace raywick::checks
