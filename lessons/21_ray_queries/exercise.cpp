// The exercise of lesson 21. The lesson's text states the task, and `./run check 21` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// How much of the way from `from` to `to` is inside solids. The lists hold all hits of the endless ray that
/// way, nearest first, and their outward normals.
float solidBetween(const cVector& from, const cVector& to, const std::vector<float>& distances,
                   const std::vector<cVector>& normals) {
  notStarted();  // Replace this line with your code.
}
