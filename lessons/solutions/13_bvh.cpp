// The exercise of lesson 13. The lesson's text states the task, and `./run check 13` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The chance that a ray through the box around both lists of balls meets the box around those of `child`.
float chanceOfOpening(const std::vector<cSphere>& child, const std::vector<cSphere>& sibling) {
  cBox box;
  const auto areaAfterAdding = [&](const std::vector<cSphere>& balls) {
    for (const cSphere& ball : balls) box.grow(ball.bounds());
    const cVector size = box.size();
    return 2 * (size.x * size.y + size.y * size.z + size.z * size.x);
  };
  const float ofChild = areaAfterAdding(child);
  const float ofParent = areaAfterAdding(sibling);  // The box still holds the child.
  return ofChild / ofParent;
}
