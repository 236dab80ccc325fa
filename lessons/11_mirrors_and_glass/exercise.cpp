// The exercise of lesson 11. The lesson's text states the task, and `./run check 11` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// Where `ray`, which comes down through the air, meets the bottom of a pool. The surface is at y = 0, the
/// bottom at y = -depth, and the water has this refractive index.
cVector spotOnBottom(const cRay& ray, float depth, float index) {
  notStarted();  // Replace this line with your code.
}
