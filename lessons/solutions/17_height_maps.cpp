// The exercise of lesson 17. The lesson's text states the task, and `./run check 17` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The point with y = `height` that the isometric projection puts at this place on paper.
cVector pointUnder(float across, float below, float height) {
  const float slant = radians(30);
  const float difference = across / std::cos(slant);
  const float sum = (below + height) / std::sin(slant);
  return {(sum + difference) / 2, height, (sum - difference) / 2};
}
