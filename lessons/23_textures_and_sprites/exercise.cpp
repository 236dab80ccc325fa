// The exercise of lesson 23. The lesson's text states the task, and `./run check 23` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// How far along a cell's side the point `hit` is, from 0 at its left to 1 at its right, as seen by a ray
/// along `dir`. `crossesX` says that the side is a border between columns.
float uOnWall(const cVector& hit, const cVector& dir, bool crossesX) {
  notStarted();  // Replace this line with your code.
}
