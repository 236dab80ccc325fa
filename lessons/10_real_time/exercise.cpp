// The exercise of lesson 10. The lesson's text states the task, and `./run check 10` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// How much of `step`, which is negative for going backward, the camera may move and stay 0.25 short of any
/// object. Each object is the unit sphere under its transform.
float allowedStep(const cCamera2& camera, float step, const std::vector<cTransform>& objects) {
  notStarted();  // Replace this line with your code.
}
