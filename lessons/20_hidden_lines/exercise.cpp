// The exercise of lesson 20. The lesson's text states the task, and `./run check 20` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// How much of the edge, from 0 to 1, is hidden by a square card at z = `cardZ` that goes from -reach to
/// reach in x and y. The view is parallel, and z points at the eye.
float hiddenShare(const cVector& from, const cVector& to, float reach, float cardZ) {
  notStarted();  // Replace this line with your code.
}
