// The check of lesson 10's exercise.
#pragma once

#include "checks/checker.hpp"

float allowedStep(const raywick::cCamera2& camera, float step,
                  const std::vector<raywick::cTransform>& objects);

namespace raywick::checks {

inline float answer10(const cMade& made, const cCamera2& camera, float step,
                      const std::vector<cTransform>& objects) {
  const bool isBackward = step < 0;
  const cRay path{camera.loc, isBackward && !made("no look behind") ? -camera.dir : camera.dir};
  float nearest = infinity;
  for (const cTransform& object : objects) {
    // One step along the path, as the object's own space sees it.
    const cTransform toLocal = made("no inverse") ? object : object.inverse().value();
    const cVector start = toLocal.point(path.start);
    const cVector stride = toLocal.point(path.at(1)) - start;
    const float distance =
        cSphere{}.intersect(cRay{start, stride}) / (made("no distmult") ? 1 : length(stride));
    if (made("the first hit, not the nearest") && nearest < infinity) break;
    if (distance < (made("the last hit, not the nearest") ? infinity : nearest)) nearest = distance;
  }
  float room = made("no gap") ? nearest : nearest - 0.25F;
  if (made("a gap only after a hit") && nearest > abs(step)) return step;
  if (room < 0 && !made("a push back")) room = 0;
  if (room >= abs(step)) return step;
  return isBackward ? -room : room;
}

inline auto lesson10() {
  tExercise exercise{allowedStep, "allowedStep", {"camera", "step", "objects"}};
  exercise.firstStep =
      "Make a ray from the camera's loc, the way that it is about to go. Then find the nearest hit, as for a "
      "pixel.";
  exercise.inputs = {
      {"A ball straight ahead", {{}, 10, {cTransform::translate({0, 0, -5})}}},
      {"A short step toward it", {{}, 1, {cTransform::translate({0, 0, -5})}}},
      {"A large ball", {{}, 10, {compose({cTransform::scale(2), cTransform::translate({0, 0, -8})})}}},
      {"A flattened ball",
       {{}, 10, {compose({cTransform::scale({3, 3, 0.5F}), cTransform::translate({0, 0, -5})})}}},
      {"Three in a row",
       {{},
        10,
        {cTransform::translate({0, 0, -7}), cTransform::translate({0, 0, -3}),
         cTransform::translate({0, 0, -9})}}},
      {"Backward, with a ball behind", {{}, -10, {cTransform::translate({0, 0, 3})}}},
      {"Too near already", {{}, 1, {cTransform::translate({0, 0, -1.1F})}}},
      {"A step that ends just before a ball", {{}, 3.9F, {cTransform::translate({0, 0, -5})}}},
      {"Another camera, with one ball beside its path",
       {cCamera2::lookAt({1, 2, 0}, {9, 2, 0}, cVector::Y, 1, 1),
        8,
        {cTransform::translate({3, 5, 0}), cTransform::translate({7, 2.6F, 0})}}},
  };
  exercise.answer = answer10;
  exercise.mistakes = {
      {"no distmult",
       "Scaled objects are at the wrong distance. Bring each distance back to the world with the copy's "
       "distmult."},
      {"no inverse",
       "The transforms lead from an object's space to the world. The ray must go the other way."},
      {"the first hit, not the nearest",
       "The list is in no order. Try every object, and keep the smallest distance."},
      {"the last hit, not the nearest", "A later hit replaces a nearer one. Keep the smallest distance."},
      {"no look behind", "For a negative step, the ray must go along -dir."},
      {"no gap", "The camera goes right up to the surface. Stop 0.25 short of it."},
      {"a gap only after a hit",
       "A step that ends just before a surface is too long as well. Take off the 0.25 before you compare."},
      {"a push back", "A camera that is too near already should stay where it is."},
  };
  return exercise;
}

}  // namespace raywick::checks
