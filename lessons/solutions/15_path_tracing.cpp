// The exercise of lesson 15. The lesson's text states the task, and `./run check 15` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// One path's guess at the light in a closed gray room, all of which has this glow and this color. After
/// each hit, the path lives on if the next of `throws` is below `chance`. The last one never is.
float guessInFurnace(float glow, float color, float chance, const std::vector<float>& throws) {
  float light = 0;
  float weight = 1;
  for (const float thrown : throws) {
    light += weight * glow;
    if (thrown >= chance) break;
    weight *= color / chance;
  }
  return light;
}
