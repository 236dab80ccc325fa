// The exercise of lesson 02. The lesson's text states the task, and `./run check 2` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The transform that turns the xy plane counterclockwise about `pivot`, which stays where it is.
cTransform turnAbout(const cVector& pivot, float angleInDegrees) {
  notStarted();  // Replace this line with your code.
}
