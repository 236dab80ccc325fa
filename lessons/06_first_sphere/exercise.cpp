// The exercise of lesson 06. The lesson's text states the task, and `./run check 6` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The distance along `ray` to the upper half of `sphere`, a shell that is open below, or infinity on a
/// miss.
float distanceToDome(const cSphere& sphere, const cRay& ray) {
  notStarted();  // Replace this line with your code.
}
