// The check of lesson 04's exercise.
#pragma once

#include "checks/checker.hpp"

float distanceInWorld(const raywick::cVector& eye, const raywick::cVector& target,
                      const raywick::cTransform& toWorld, float localDistance);

namespace raywick::checks {

inline float answer04(const cMade& made, const cVector& eye, const cVector& target, const cTransform& toWorld,
                      float localDistance) {
  if (made("no distmult")) return localDistance;
  const cTransform toLocal = made("no inverse") ? toWorld : toWorld.inverse().value();
  cVector step = made("a target as a direction") ? target : target - eye;
  if (!made("an unnormalized direction")) step = normalize(step);
  // How far apart the two ends of one step in the world are in local space.
  float stretch = length(toLocal.point(eye + step) - toLocal.point(eye));
  if (made("a direction as a point")) stretch = length(toLocal.point(step));
  return made("distmult upside down") ? localDistance * stretch : localDistance / stretch;
}

inline auto lesson04() {
  tExercise exercise{distanceInWorld, "distanceInWorld", {"eye", "target", "toWorld", "localDistance"}};
  exercise.firstStep =
      "Make the ray, and send it into the shape's space. What does the copy know about distances?";
  exercise.inputs = {
      {"A shape of twice the size", {{0, 0, 0}, {0, 0, -1}, cTransform::scale(2), 3}},
      {"A shape that is only moved", {{0, 0, 6}, {0, 0, 2}, cTransform::translate({1, 0, 0}), 5}},
      {"Along the long side of a stretched shape",
       {{-8, 3, 0}, {0, 3, 0}, cTransform::scale({4, 1, 1}), 1.5F}},
      {"A stretched, turned and moved shape",
       {{1, 2, 5},
        {3, 1, 0},
        compose({cTransform::scale({2, 0.5F, 3}), cTransform::rotate('z', 0.6F),
                 cTransform::translate({3, 1, -1})}),
        2}},
  };
  exercise.answer = answer04;
  exercise.mistakes = {
      {"no distmult",
       "Distances differ between the spaces. The ray's copy keeps the factor, and the original's stays 1."},
      {"distmult upside down", "From the copy to the original, multiply by distmult."},
      {"no inverse", "toWorld leads out of local space. The ray has to go in."},
      {"a target as a direction",
       "A ray's second argument is a direction: the way from the eye to the target."},
      {"an unnormalized direction",
       "Your answer depends on how far away the target is. A ray's direction has length 1."},
      {"a direction as a point", "The offset has got into the direction. Use direction(), and not point()."},
  };
  return exercise;
}

}  // namespace raywick::checks
