// The check of lesson 21's exercise.
#pragma once

#include "checks/checker.hpp"

float solidBetween(const raywick::cVector& from, const raywick::cVector& to,
                   const std::vector<float>& distances, const std::vector<raywick::cVector>& normals);

namespace raywick::checks {

inline float answer21(const cMade& made, const cVector& from, const cVector& to,
                      const std::vector<float>& distances, const std::vector<cVector>& normals) {
  const cVector way = made("a target as a direction") ? to : to - from;
  float reach = length(way);
  if (made("no reach")) reach = infinity;
  // Take the stretches between the hits. One is solid if it ends with an exit.
  float solid = 0;
  float begin = 0;
  for (std::size_t hit = 0; hit < distances.size(); ++hit) {
    const bool isExit =
        made("a start in the open") ? hit % 2 == 1 : cPlane{{}, normals[hit]}.heightOf(way) > 0;
    const bool isLast = hit + 1 == distances.size();
    if (made("hits past the end left out") && distances[hit] > reach) {
      if (isExit) solid -= begin;
      break;
    }
    const float end = minimum(distances[hit], reach);
    if (isExit) solid += end - begin;
    // An entry that nothing follows is left over in the sum.
    if (!isExit && isLast) solid -= end;
    begin = end;
  }
  return made("entries for exits") ? -solid : solid;
}

inline auto lesson21() {
  tExercise exercise{solidBetween, "solidBetween", {"from", "to", "distances", "normals"}};
  exercise.firstStep =
      "Sketch a ray with a solid around its end. Where should an exit count that lies past the end? And an "
      "entry?";
  exercise.inputs = {
      {"Through one wall", {{0, 0, 0}, {5, 0, 0}, {1, 2.5F}, {{-1, 0, 0}, {1, 0, 0}}}},
      {"Ending in a wall", {{0, 0, 0}, {5, 0, 0}, {3, 8}, {{-1, 0, 0}, {1, 0, 0}}}},
      {"With a second wall past the end",
       {{0, 0, 0}, {0, 0, -4}, {1, 2, 6, 9}, {{0, 0, 1}, {0, 0, -1}, {0, 0, 1}, {0, 0, -1}}}},
      {"Starting in a wall",
       {{9, 1, 0}, {3, 1, 0}, {0.5F, 2, 4}, {{-1, 0, 0}, {0.6F, 0.8F, 0}, {-0.8F, 0, 0.6F}}}},
      {"All inside one solid", {{1, 1, 1}, {1, 3, 1}, {7}, {{0, 1, 0}}}},
      {"In the open", {{0, 0, 0}, {1, 2, 2}, {}, {}}},
  };
  exercise.answer = answer21;
  exercise.mistakes = {
      {"no reach", "Yours counts solid that lies past the end. No hit should count as farther away than to."},
      {"hits past the end left out",
       "If the way ends in a solid, its last entry has no exit. The end must stand in for that."},
      {"a start in the open",
       "The first hit may be an exit. Ask the normal, and do not count the hits off in pairs."},
      {"entries for exits",
       "Normals point out, so the ray leaves where its dot product with the normal is positive."},
      {"a target as a direction", "to is a point. The way there is to - from."},
  };
  return exercise;
}

}  // namespace raywick::checks
