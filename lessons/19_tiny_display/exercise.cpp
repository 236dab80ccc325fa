// The exercise of lesson 19. The lesson's text states the task, and `./run check 19` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The sum of the planes that `point`, in camera space, is outside of: left 1, right 2, bottom 4, top 8,
/// near 16 and far 32. At depth 1, the window reaches from -1 to 1 both ways.
int outcodeOf(const cVector& point, float nearest, float farthest) {
  notStarted();  // Replace this line with your code.
}
