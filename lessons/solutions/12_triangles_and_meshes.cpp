// The exercise of lesson 12. The lesson's text states the task, and `./run check 12` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The y of the triangle with these corners straight above or below (x, z), or infinity if it is not there.
/// Its edges count.
float groundHeight(const cVector& a, const cVector& b, const cVector& c, float x, float z) {
  const cVector place{x, 0, z};
  const auto area = [&](const cVector& from, const cVector& to) { return cross(from - place, to - place).y; };
  const cVector areas{area(b, c), area(c, a), area(a, b)};
  const cVector weights = areas / (areas.x + areas.y + areas.z);
  if (weights.x < 0 || weights.y < 0 || weights.z < 0) return infinity;
  return dot(weights, {a.y, b.y, c.y});
}
