// The exercise of lesson 20. The lesson's text states the task, and `./run check 20` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// How much of the edge, from 0 to 1, is hidden by a square card at z = `cardZ` that goes from -reach to
/// reach in x and y. The view is parallel, and z points at the eye.
float hiddenShare(const cVector& from, const cVector& to, float reach, float cardZ) {
  float begin = 0;
  float end = 1;
  const auto narrow = [&](float atStart, float atEnd) {
    if (atStart <= 0 && atEnd <= 0) end = 0;
    if (atStart < 0 && atEnd > 0) begin = maximum(begin, atStart / (atStart - atEnd));
    if (atStart > 0 && atEnd < 0) end = minimum(end, atStart / (atStart - atEnd));
  };
  narrow(reach + from.x, reach + to.x);
  narrow(reach - from.x, reach - to.x);
  narrow(reach + from.y, reach + to.y);
  narrow(reach - from.y, reach - to.y);
  narrow(cardZ - from.z, cardZ - to.z);
  return maximum(end - begin, 0);
}
