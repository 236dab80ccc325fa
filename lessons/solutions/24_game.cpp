// The exercise of lesson 24. The lesson's text states the task, and `./run check 24` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The heading to draw, in degrees from 0 up to 360, this long after a tick of 50 ms has changed it from
/// `last` to `next`.
float shownHeading(float last, float next, float secondsSinceTick) {
  const float share = secondsSinceTick / 0.05F;
  float turn = next - last;
  if (turn > 180) turn -= 360;
  if (turn < -180) turn += 360;
  const float heading = last + share * turn;
  return heading - 360 * std::floor(heading / 360);
}
