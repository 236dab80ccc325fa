// The check of lesson 09's exercise.
#pragma once

#include "checks/checker.hpp"

raywick::cVector afterFlying(const raywick::cVector& loc, float theta, float phi, float ahead,
                             float sideways);

namespace raywick::checks {

inline cVector answer09(const cMade& made, const cVector& loc, float theta, float phi, float ahead,
                        float sideways) {
  const float right = made("a turn to the left") ? -theta : theta;
  const float down = made("a tilt upward") ? -phi : phi;
  cCamera2 camera;
  camera.rotate(right, down);
  if (made("reversed order")) {
    camera = {};
    camera.rotate(right, 0);
    camera.transform(cTransform::rotate('x', -down));
  }
  const cVector side = made("a side that does not turn") ? cVector::X : normalize(camera.right);
  camera.setPos(made("a turned eye")
                    ? cTransform::fromColumns(normalize(camera.right), -camera.down, -camera.dir).point(loc)
                    : loc);
  camera.move(made("flying backward") ? -ahead : ahead);
  return camera.loc + side * sideways;
}

inline auto lesson09() {
  tExercise exercise{afterFlying, "afterFlying", {"loc", "theta", "phi", "ahead", "sideways"}};
  exercise.firstStep =
      "Write down the step of a camera that has not turned. Then turn that step as the head has turned.";
  exercise.inputs = {
      {"Straight ahead", {{0, 0, 0}, 0, 0, 2, 0}},
      {"After a quarter turn to the right", {{0, 0, 0}, pi / 2, 0, 2, 0}},
      {"A step to the side", {{1, 2, 3}, 0, 0, 0, 1}},
      {"Looking down", {{0, 5, 0}, 0, 0.5F, 2, 0}},
      {"Turned, looking up, and going both ways", {{4, 1, -2}, 0.8F, -0.4F, 3, -1}},
  };
  exercise.answer = answer09;
  exercise.mistakes = {
      {"reversed order",
       "The horizon leans. Tilt first, while X is still the camera's own right, and then turn about Y."},
      {"a turned eye",
       "This is the classic bug: loc goes through the rotation. Turn only the step, and add it to loc."},
      {"a turn to the left", "A positive angle about Y turns counterclockwise, which is to the left."},
      {"a tilt upward", "A positive angle about X lifts the view, and phi lowers it."},
      {"flying backward", "A camera that has not turned looks along -Z."},
      {"a side that does not turn", "The camera's right is X only until it turns."},
  };
  return exercise;
}

}  // namespace raywick::checks
