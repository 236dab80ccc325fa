// The check of lesson 24's exercise.
#pragma once

#include "checks/checker.hpp"

float shownHeading(float last, float next, float secondsSinceTick);

namespace raywick::checks {

inline float withinOneTurn(float heading) { return std::fmod(heading + 720, 360.0F); }

inline float answer24(const cMade& made, float last, float next, float secondsSinceTick) {
  float share = made("seconds as a share") ? secondsSinceTick : secondsSinceTick * 20;
  if (made("reversed order")) share = 1 - share;
  if (made("a guess ahead")) share += 1;
  // The angle between two unit vectors is always the shorter one.
  const float apart = radians(next - last);
  float turn = degrees(std::atan2(std::sin(apart), std::cos(apart)));
  if (made("the long way round") || made(next > last ? "the long way down" : "the long way up"))
    turn = next - last;
  return withinOneTurn(last + share * turn);
}

inline auto lesson24() {
  tExercise exercise{shownHeading, "shownHeading", {"last", "next", "secondsSinceTick"}};
  exercise.firstStep =
      "Turn the seconds into a share of a tick. Then find the turn from last to next, as an angle from -180 "
      "to 180.";
  exercise.inputs = {
      {"Halfway through a tick", {10, 30, 0.025F}}, {"Early in a turn the other way", {200, 160, 0.01F}},
      {"Just at the tick", {90, 100, 0}},           {"Up past north", {350, 30, 0.025F}},
      {"Down past north", {5, 325, 0.04F}},         {"Not yet past north", {340, 20, 0.01F}},
  };
  exercise.answer = answer24;
  exercise.mistakes = {
      {"the long way round",
       "The view spins round as you turn past north. If next - last is more than half a turn, go the other "
       "way."},
      {"the long way up", "From 350 to 30, next - last is -320, and the turn is 40."},
      {"the long way down", "From 5 to 325, next - last is 320, and the turn is -40."},
      {"a heading out of range",
       "The direction is right. Bring it back between 0 and 360. std::fmod leaves a negative number "
       "negative.",
       withinOneTurn},
      {"seconds as a share", "The share is in ticks. Divide the seconds by the length of one."},
      {"reversed order", "Yours runs from next back to last. At a share of 0, the picture shows last."},
      {"a guess ahead",
       "Yours starts at next and turns on. The picture is one tick behind, and starts at last."},
  };
  exercise.tolerance = 0.01F;  // In degrees.
  return exercise;
}

}  // namespace raywick::checks
