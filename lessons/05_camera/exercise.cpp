// The exercise of lesson 05. The lesson's text states the task, and `./run check 5` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The unit direction of the ray through the middle of pixel (x, y), for a camera that looks along -Z with Y
/// up.
cVector pixelDirection(int x, int y, int width, int height, float fovInDegrees) {
  notStarted();  // Replace this line with your code.
}
