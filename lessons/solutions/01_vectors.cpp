// The exercise of lesson 01. The lesson's text states the task, and `./run check 1` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The unit vector at right angles to the triangle with these corners, on the side from which they run
/// counterclockwise.
cVector frontOf(const cVector& a, const cVector& b, const cVector& c) {
  const cVector toB = b - a;
  const cVector toC = c - a;
  return normalize(cross(toB, toC));
}
