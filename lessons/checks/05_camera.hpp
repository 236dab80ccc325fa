// The check of lesson 05's exercise.
#pragma once

#include "checks/checker.hpp"

raywick::cVector pixelDirection(int x, int y, int width, int height, float fovInDegrees);

namespace raywick::checks {

inline cVector answer05(const cMade& made, int x, int y, int width, int height, float fovInDegrees) {
  const cVector size{static_cast<float>(width), static_cast<float>(height), 1};
  cVector place{static_cast<float>(x), static_cast<float>(y), 0};
  if (!made("a pixel's corner")) place += {0.5F, 0.5F, 0};
  place = made("division in integers") ? cVector::O : place / size;
  if (made("a mirrored picture")) place.x = 1 - place.x;
  if (made("a flipped picture")) place.y = 1 - place.y;
  float fov = made("degrees") ? fovInDegrees : radians(fovInDegrees);
  if (made("the whole angle")) fov *= 2;
  cCamera2 camera =
      cCamera2::lookAt({}, -cVector::Z, cVector::Y, fov, made("a square screen") ? 1 : size.x / size.y);
  if (made("half a screen")) camera.setTo({}, camera.dir, camera.right / 2, camera.down / 2);
  const cVector dir = camera.rayThrough(place.x, place.y).dir;
  return made("an unnormalized direction") ? dir / -dir.z : dir;
}

inline auto lesson05() {
  tExercise exercise{pixelDirection, "pixelDirection", {"x", "y", "width", "height", "fovInDegrees"}};
  exercise.firstStep =
      "Turn the pixel into u and v. Then work out the screen's height and width, which give down and right.";
  exercise.inputs = {
      {"The top left pixel of four", {0, 0, 2, 2, 90}},
      {"The middle pixel of nine", {1, 1, 3, 3, 60}},
      {"The bottom right pixel of a wide picture", {7, 3, 8, 4, 50}},
      {"A pixel of a tall picture", {2, 1, 3, 5, 30}},
  };
  exercise.answer = answer05;
  exercise.mistakes = {
      {"a flipped picture", "Yours is upside down. Rows count down from the top, but Y points up."},
      {"a mirrored picture", "Left and right have traded places. Looking along -Z with Y up, right is +X."},
      {"degrees", "std::tan takes radians. Convert with radians()."},
      {"an unnormalized direction", "Yours reaches the screen, but its length is not 1."},
      {"a pixel's corner", "A pixel's middle is half a pixel in from its top left corner."},
      {"division in integers",
       "Every pixel gets the same ray, because x / width is 0 in integers. Divide floats."},
      {"a square screen",
       "Only square pictures come out right. The screen's width is its height times width / height."},
      {"the whole angle", "The right triangle has only half of the field of view in it."},
      {"half a screen",
       "tan(fov / 2) is only from the screen's middle to its edge, and u - 0.5 goes only halfway."},
  };
  return exercise;
}

}  // namespace raywick::checks
