// The check of lesson 08's exercise.
#pragma once

#include "checks/checker.hpp"

raywick::cVector pointOnGlobe(const raywick::cUv& place);

namespace raywick::checks {

inline cVector answer08(const cMade& made, const cUv& place) {
  const float halfTurn = made("degrees") ? 180 : pi;
  float east = (2 * place.u - (made("a longitude from the edge") ? 0.0F : 1.0F)) * halfTurn;
  float north = (place.v - 0.5F) * halfTurn * (made("twice the latitude") ? 2.0F : 1.0F);
  if (made("a mirrored picture")) east = -east;
  if (made("a flipped picture")) north = -north;
  // Carry the middle of the map north, and then east.
  cVector point = cTransform::rotate('x', -north).point(cVector::Z);
  if (made("a cylinder")) point.z = 1;
  point = cTransform::rotate('y', east).point(point);
  return made("sine and cosine swapped") ? cVector{point.z, point.y, point.x} : point;
}

inline auto lesson08() {
  tExercise exercise{pointOnGlobe, "pointOnGlobe", {"place"}};
  exercise.firstStep =
      "Solve the lesson's formulas for longitude and latitude. The latitude alone says how high the point "
      "is, and how far from the axis.";
  exercise.inputs = {
      {"The middle of the map", {{0.5F, 0.5F}}}, {"A quarter turn to the east", {{0.75F, 0.5F}}},
      {"The north pole", {{0.5F, 1}}},           {"In the southwest", {{0.1F, 0.3F}}},
      {"In the northeast", {{0.6F, 0.85F}}},
  };
  exercise.answer = answer08;
  exercise.mistakes = {
      {"a flipped picture", "North and south have traded places. On a texture, v counts from the bottom."},
      {"a mirrored picture", "East and west have traded places. The longitude grows from +Z toward +X."},
      {"degrees", "std::sin and std::cos take radians: a whole turn is 2 * pi."},
      {"sine and cosine swapped",
       "A longitude of 0 is at +Z, so z goes with its cosine and x with its sine."},
      {"a cylinder",
       "Toward the poles, points come nearer to the axis. Scale x and z by the cosine of the latitude."},
      {"a longitude from the edge", "Yours is half a turn off. The longitude is 0 in the middle of the map."},
      {"twice the latitude", "From pole to pole is only half a turn."},
  };
  return exercise;
}

}  // namespace raywick::checks
