// The exercise of lesson 10. The lesson's text states the task, and `./run check 10` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// How much of `step`, which is negative for going backward, the camera may move and stay 0.25 short of any
/// object. Each object is the unit sphere under its transform.
float allowedStep(const cCamera2& camera, float step, const std::vector<cTransform>& objects) {
  const float sign = step < 0 ? -1 : 1;
  const cRay path{camera.loc, camera.dir * sign};
  float room = abs(step);
  for (const cTransform& toWorld : objects) {
    const cRay local = path.transformed(toWorld.inverse().value());
    const float distance = cSphere{}.intersect(local) * local.distmult;
    room = minimum(room, distance - 0.25F);
  }
  return sign * maximum(room, 0);
}
