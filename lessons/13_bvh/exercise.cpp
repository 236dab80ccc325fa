// The exercise of lesson 13. The lesson's text states the task, and `./run check 13` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The chance that a ray through the box around both lists of balls meets the box around those of `child`.
float chanceOfOpening(const std::vector<cSphere>& child, const std::vector<cSphere>& sibling) {
  notStarted();  // Replace this line with your code.
}
