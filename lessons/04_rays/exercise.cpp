// The exercise of lesson 04. The lesson's text states the task, and `./run check 4` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// A ray from `eye` toward `target` meets a shape after `localDistance` in the shape's own space. How far is
/// that in the world?
float distanceInWorld(const cVector& eye, const cVector& target, const cTransform& toWorld,
                      float localDistance) {
  notStarted();  // Replace this line with your code.
}
