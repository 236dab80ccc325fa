// The exercise of lesson 19. The lesson's text states the task, and `./run check 19` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The sum of the planes that `point`, in camera space, is outside of: left 1, right 2, bottom 4, top 8,
/// near 16 and far 32. At depth 1, the window reaches from -1 to 1 both ways.
int outcodeOf(const cVector& point, float nearest, float farthest) {
  const float w = -point.z;
  int code = 0;
  if (w + point.x < 0) code |= 1;
  if (w - point.x < 0) code |= 2;
  if (w + point.y < 0) code |= 4;
  if (w - point.y < 0) code |= 8;
  if (w < nearest) code |= 16;
  if (w > farthest) code |= 32;
  return code;
}
