// The exercise of lesson 09. The lesson's text states the task, and `./run check 9` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// Where a camera at `loc`, turned by `theta` and `phi` radians, is after it flies `ahead` along its view
/// and `sideways` to its right.
cVector afterFlying(const cVector& loc, float theta, float phi, float ahead, float sideways) {
  notStarted();  // Replace this line with your code.
}
