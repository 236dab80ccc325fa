// The exercise of lesson 22. The lesson's text states the task, and `./run check 22` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// How many pixels high a wall is in this column of the picture, if the ray through its middle meets it
/// after `distance`.
float wallHeight(float distance, int column, int width, int height, float fovInDegrees) {
  const float screenHeight = 2 * std::tan(radians(fovInDegrees) / 2);
  const float scale = static_cast<float>(height) / screenHeight;
  const float aside = (static_cast<float>(column) + 0.5F - static_cast<float>(width) / 2) / scale;
  const float cosine = 1 / std::sqrt(1 + aside * aside);
  return scale / (distance * cosine);
}
