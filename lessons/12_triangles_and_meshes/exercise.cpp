// The exercise of lesson 12. The lesson's text states the task, and `./run check 12` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The y of the triangle with these corners straight above or below (x, z), or infinity if it is not there.
/// Its edges count.
float groundHeight(const cVector& a, const cVector& b, const cVector& c, float x, float z) {
  notStarted();  // Replace this line with your code.
}
