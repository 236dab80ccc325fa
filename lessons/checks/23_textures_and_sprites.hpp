// The check of lesson 23's exercise.
#pragma once

#include "checks/checker.hpp"

float uOnWall(const raywick::cVector& hit, const raywick::cVector& dir, bool crossesX);

namespace raywick::checks {

inline float answer23(const cMade& made, const cVector& hit, const cVector& dir, bool crossesX) {
  // Face the wall squarely. Your right is then cross(ahead, up), as for a camera.
  const cVector ahead = normalize(dir * (crossesX ? cVector::X : cVector::Z));
  cVector right = cross(ahead, cVector::Y);
  if (made("no mirroring") || made("no fraction")) right = right * right;
  if (made("one rule for both axes") && !crossesX) right = -right;
  if (made("the opposite rule for both axes") && crossesX) right = -right;
  if (made("a mirrored picture")) right = -right;
  const float along = dot(hit, right);
  if (made("no fraction")) return along;
  return along - std::floor(along);
}

inline auto lesson23() {
  tExercise exercise{uOnWall, "uOnWall", {"hit", "dir", "crossesX"}};
  exercise.firstStep =
      "One of x and z runs along the wall: take its fraction. Then sketch the map, and see for each of the "
      "four sides whether it grows to the right.";
  exercise.inputs = {
      {"Looking north", {{3.25F, 0.5F, 1}, {0, 0, -1}, false}},
      {"Looking east", {{6, 0.5F, 2.125F}, {1, 0, 0}, true}},
      {"Looking south", {{3.25F, 0.5F, 5}, {0, 0, 1}, false}},
      {"Looking west", {{1, 0.5F, 4.375F}, {-1, 0, 0}, true}},
      {"A north wall, at a flat angle", {{7.875F, 0.5F, 2}, {0.96F, 0, -0.28F}, false}},
      {"A west wall, at a flat angle", {{2, 0.5F, 1.75F}, {-0.28F, 0, 0.96F}, true}},
  };
  exercise.answer = answer23;
  exercise.mistakes = {
      {"no mirroring",
       "Writing would be mirrored on half of the walls. Looking south or west, the coordinate grows to the "
       "left."},
      {"a mirrored picture", "Every wall is mirrored. Looking north, along -Z, x grows to the right."},
      {"one rule for both axes",
       "North and south walls are mirrored. x grows to the right when dir.z is negative."},
      {"the opposite rule for both axes",
       "East and west walls are mirrored. z grows to the right when dir.x is positive."},
      {"no fraction", "u starts anew in each cell. Subtract std::floor of the coordinate."},
  };
  return exercise;
}

}  // namespace raywick::checks
