// The exercise of lesson 16. The lesson's text states the task, and `./run check 16` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The sRGB level, from 0 to 255, that Wu's method gives `pixel` when it draws a white line on black. The
/// line's ends differ.
float levelOfPixel(const cPixelPlace& from, const cPixelPlace& to, const cPixelPlace& pixel) {
  const bool isSteep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
  const auto along = [&](const cPixelPlace& p) { return static_cast<float>(isSteep ? p.y : p.x); };
  const auto aside = [&](const cPixelPlace& p) { return static_cast<float>(isSteep ? p.x : p.y); };
  const float share = (along(pixel) - along(from)) / (along(to) - along(from));
  if (share < 0 || share > 1) return 0;
  const float line = aside(from) + (aside(to) - aside(from)) * share;
  const float coverage = maximum(1 - abs(line - aside(pixel)), 0);
  return srgbLevel(coverage);
}
