// The exercise of lesson 08. The lesson's text states the task, and `./run check 8` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The point on the unit sphere that shows this place of the map.
cVector pointOnGlobe(const cUv& place) {
  notStarted();  // Replace this line with your code.
}
