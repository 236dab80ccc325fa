// The exercise of lesson 21. The lesson's text states the task, and `./run check 21` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// How much of the way from `from` to `to` is inside solids. The lists hold all hits of the endless ray that
/// way, nearest first, and their outward normals.
float solidBetween(const cVector& from, const cVector& to, const std::vector<float>& distances,
                   const std::vector<cVector>& normals) {
  const cVector way = to - from;
  const float reach = length(way);
  float solid = 0;
  for (std::size_t hit = 0; hit < distances.size(); ++hit) {
    // A hit past the end counts as if it were at the end. An entry and an exit there cancel.
    const float distance = minimum(distances[hit], reach);
    const bool isExit = dot(way, normals[hit]) > 0;
    solid += isExit ? distance : -distance;
  }
  return solid;
}
