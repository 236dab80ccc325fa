// The exercise of lesson 07. The lesson's text states the task, and `./run check 7` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The sRGB level, from 0 to 255, of a white matte surface at `point`, lit by a bulb at each of the places
/// `bulbs`.
float levelUnderBulbs(const cVector& point, const cVector& normal, const std::vector<cVector>& bulbs) {
  float light = 0;
  for (const cVector& bulb : bulbs) {
    const cVector toBulb = bulb - point;
    const float matte = maximum(dot(normal, normalize(toBulb)), 0);
    light += matte / dot(toBulb, toBulb);
  }
  return srgbLevel(light);
}
