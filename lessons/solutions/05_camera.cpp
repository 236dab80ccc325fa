// The exercise of lesson 05. The lesson's text states the task, and `./run check 5` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The unit direction of the ray through the middle of pixel (x, y), for a camera that looks along -Z with Y
/// up.
cVector pixelDirection(int x, int y, int width, int height, float fovInDegrees) {
  const float u = (static_cast<float>(x) + 0.5F) / static_cast<float>(width);
  const float v = (static_cast<float>(y) + 0.5F) / static_cast<float>(height);
  const float screenHeight = 2 * std::tan(radians(fovInDegrees) / 2);
  const float screenWidth = screenHeight * static_cast<float>(width) / static_cast<float>(height);
  const cVector right = cVector::X * screenWidth;
  const cVector down = -cVector::Y * screenHeight;
  return normalize(-cVector::Z + right * (u - 0.5F) + down * (v - 0.5F));
}
