// The check of lesson 22's exercise.
#pragma once

#include "checks/checker.hpp"

float wallHeight(float distance, int column, int width, int height, float fovInDegrees);

namespace raywick::checks {

inline float answer22(const cMade& made, float distance, int column, int width, int height,
                      float fovInDegrees) {
  const auto across = static_cast<float>(width);
  const auto high = static_cast<float>(height);
  const float fov = made("degrees") ? fovInDegrees : radians(fovInDegrees);
  const cCamera2 camera =
      cCamera2::lookAt({}, -cVector::Z, cVector::Y, fov, made("a square screen") ? 1 : across / high);
  const float u = (static_cast<float>(column) + (made("a column's edge") ? 0 : 0.5F)) / across;
  cVector foot = camera.rayThrough(u, 0.5F).at(distance);
  if (made("equal angles")) foot.z = -distance * std::cos((2 * u - 1) * std::atan(length(camera.right) / 2));
  if (made("the fish-eye")) foot.z = -distance;
  if (made("the cosine upside down")) foot.z = distance * distance / foot.z;
  if (made("a scale without the view")) return high / -foot.z;
  const tScreenPoint<float> behind{};
  // Ask the camera where it sees the two ends of the wall.
  return (camera.project(foot).value_or(behind).v - camera.project(foot + cVector::Y).value_or(behind).v) *
         high;
}

inline auto lesson22() {
  tExercise exercise{wallHeight, "wallHeight", {"distance", "column", "width", "height", "fovInDegrees"}};
  exercise.firstStep =
      "Work out the scale from the field of view, as in lesson 05. It also says how far to the side the "
      "column is on the screen, which is 1 ahead.";
  exercise.inputs = {
      {"The middle column", {2, 50, 101, 100, 90}},
      {"The last column", {2, 199, 200, 100, 90}},
      {"A narrower view", {3, 40, 320, 200, 50}},
      {"A very small picture", {0.5F, 1, 8, 6, 70}},
  };
  exercise.answer = answer22;
  exercise.mistakes = {
      {"the fish-eye", "Only the middle column is right. Divide by the depth, and not by the ray's length."},
      {"the cosine upside down", "The depth is less than the distance: multiply the distance by the cosine."},
      {"equal angles", "Columns are equal steps along a flat screen, and not equal angles."},
      {"degrees", "std::tan takes radians. Convert with radians()."},
      {"a scale without the view",
       "The scale is the picture's rows over the screen's height, which is 2 tan(fov / 2)."},
      {"a square screen", "The screen is width / height times as wide as it is high."},
      {"a column's edge", "A column's middle is half a pixel in."},
  };
  exercise.tolerance = 0.01F;  // In pixels.
  return exercise;
}

}  // namespace raywick::checks
