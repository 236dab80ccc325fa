// The check of lesson 18's exercise.
#pragma once

#include "checks/checker.hpp"

raywick::cPicturePoint endOfLine(const raywick::cVector& from, const raywick::cVector& to, float nearest,
                                 float width, float height);

namespace raywick::checks {

inline cPicturePoint answer18(const cMade& made, const cVector& from, const cVector& to, float nearest,
                              float width, float height) {
  const float plane = made("a near plane behind the eye") ? nearest : -nearest;
  const bool isCut =
      made("a cut only behind the eye") ? to.z > 0 : to.z > plane || made("a cut for every line");
  // The line as a ray, which goes on both ways.
  const cRay line{from, to - from};
  cVector end = line.at((plane - from.z) / line.dir.z);
  if (made("the share from the wrong end")) end = from + to - end;
  if (!isCut || made("no clipping")) end = to;
  if (made("no divide")) end.z = -1;
  if (made("a negative w")) end.z = -end.z;
  if (made("a flipped picture")) end.y = -end.y;
  const cMatrix4 m = cViewVolume{}.matrix();
  return toPicture(divide(cClipPoint{m.x.times(end), m.y.times(end), 0, m.w.times(end), -end.z}), width,
                   height);
}

inline auto lesson18() {
  tExercise exercise{endOfLine, "endOfLine", {"from", "to", "nearest", "width", "height"}};
  exercise.firstStep =
      "A point's depth is -z. Work out depth - nearest for both ends: its sign says whether to cut, and the "
      "two together say where.";
  exercise.inputs = {
      {"An end that needs no cut", {{0, 0, -5}, {1, 1, -2}, 1, 200, 100}},
      {"An end that is farther away", {{1, 0, -2}, {-2, -3, -8}, 1, 200, 100}},
      {"An end behind the eye", {{0, -0.5F, -4}, {1, -0.5F, 6}, 1, 640, 360}},
      {"An end between the eye and the near plane", {{-1, 2, -7}, {1, 0, -1}, 2, 640, 360}},
  };
  exercise.answer = answer18;
  exercise.mistakes = {
      {"no clipping",
       "An end behind the eye lands on the opposite side of the picture. Cut the line before you divide."},
      {"a cut for every line", "An end that is beyond the near plane stays where it is."},
      {"a cut only behind the eye", "An end between the eye and the near plane is outside too."},
      {"a near plane behind the eye", "The camera looks along -Z, so the near plane is at z = -nearest."},
      {"the share from the wrong end",
       "a / (a - b) is the share of the way from the end where the sum is a."},
      {"no divide", "There is no perspective. Divide x and y by the depth."},
      {"a negative w", "Yours is both mirrored and upside down. The depth is -z."},
      {"a flipped picture", "Device y points up, and rows count down."},
  };
  exercise.tolerance = 0.01F;  // In pixels.
  return exercise;
}

}  // namespace raywick::checks
