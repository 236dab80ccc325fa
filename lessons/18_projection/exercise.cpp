// The exercise of lesson 18. The lesson's text states the task, and `./run check 18` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// Where in the picture the line from `from` to `to`, in camera space, ends once it is cut at the near
/// plane. `from` is beyond that plane. At depth 1, the window reaches from -1 to 1 both ways.
cPicturePoint endOfLine(const cVector& from, const cVector& to, float nearest, float width, float height) {
  notStarted();  // Replace this line with your code.
}
