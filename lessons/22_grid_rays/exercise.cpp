// The exercise of lesson 22. The lesson's text states the task, and `./run check 22` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// How many pixels high a wall is in this column of the picture, if the ray through its middle meets it
/// after `distance`.
float wallHeight(float distance, int column, int width, int height, float fovInDegrees) {
  notStarted();  // Replace this line with your code.
}
