// The exercise of lesson 18. The lesson's text states the task, and `./run check 18` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// Where in the picture the line from `from` to `to`, in camera space, ends once it is cut at the near
/// plane. `from` is beyond that plane. At depth 1, the window reaches from -1 to 1 both ways.
cPicturePoint endOfLine(const cVector& from, const cVector& to, float nearest, float width, float height) {
  const float a = -from.z - nearest;
  const float b = -to.z - nearest;
  const cVector end = b < 0 ? from + (to - from) * (a / (a - b)) : to;
  const cVector device = end / -end.z;
  return {(1 + device.x) / 2 * width, (1 - device.y) / 2 * height};
}
