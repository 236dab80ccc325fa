// The check of lesson 06's exercise.
#pragma once

#include "checks/checker.hpp"

float distanceToDome(const raywick::cSphere& sphere, const raywick::cRay& ray);

namespace raywick::checks {

inline float answer06(const cMade& made, const cSphere& sphere, const cRay& ray) {
  // The quadratic formula, for |start + distance * dir - center| = radius.
  const cVector out = ray.start - sphere.center;
  const float b = 2 * dot(out, ray.dir);
  const float c = dot(out, out) - sphere.radius * (made("a radius that is not squared") ? 1 : sphere.radius);
  if (b * b <= 4 * c) return infinity;
  const float root = made("no square root") ? (b * b - 4 * c) / 2 : sqrt(b * b - 4 * c);
  const float rim = made("a rim at zero") ? 0 : sphere.center.y;
  const auto counted = [&](float distance) {
    const bool isOnDome = (ray.at(distance).y >= rim) != made("a bowl") || made("the whole sphere");
    return isOnDome && (distance > 0 || made("a hit behind the start")) ? distance : infinity;
  };
  const float enters = counted((-b - root) / 2);
  const float leaves = counted((-b + root) / 2);
  if (made("only the near root")) return enters;
  if (made("only the far root")) return leaves;
  if (made("only the sphere's first hit") && -b > root) return enters;
  if (made("the far root")) return leaves < infinity ? leaves : enters;
  return minimum(enters, leaves);
}

inline auto lesson06() {
  tExercise exercise{distanceToDome, "distanceToDome", {"sphere", "ray"}};
  exercise.firstStep =
      "Find both distances at which the ray meets the whole sphere. ray.at() then says how high each place "
      "is.";
  exercise.inputs = {
      {"From above", {{{0, 0, 0}, 1}, {{0, 5, 0}, {0, -1, 0}}}},
      {"Through both sides of the dome", {{{0, 0, 0}, 5}, {{0, 3, 10}, {0, 0, -1}}}},
      {"Up through the opening", {{{0, 0, 0}, 1}, {{0, -5, 0}, {0, 1, 0}}}},
      {"Past the sphere", {{{0, 0, 0}, 1}, {{0, 2, 5}, {0, 0, -1}}}},
      {"From inside", {{{0, 0, 0}, 5}, {{0, 3, 1}, {0, 0, -1}}}},
      {"Away from the dome", {{{0, 0, 0}, 1}, {{0, 0.5F, 5}, {0, 0, 1}}}},
      {"Under a dome that is off the ground", {{{1, 4, -2}, 2}, {{1, 3, 5}, {0, 0, -1}}}},
      {"At a slant", {{{1, -4, -2}, 2}, {{4, 0, 3}, {-3, -3, -5}}}},
  };
  exercise.answer = answer06;
  exercise.mistakes = {
      {"the far root",
       "Where both places are on the dome, you take the one where the ray leaves. Try along - halfChord "
       "first."},
      {"only the far root",
       "along + halfChord is where the ray leaves the sphere. It enters at along - halfChord."},
      {"only the near root",
       "If the near place is behind the start or below the rim, the far one may still be a hit."},
      {"only the sphere's first hit",
       "A ray that enters through the missing half goes on, and may hit the dome from inside."},
      {"a hit behind the start", "A negative distance is not a hit."},
      {"the whole sphere", "The lower half is still there. Ask how high each hit is."},
      {"a bowl", "You kept the lower half. Y points up."},
      {"a rim at zero", "The rim is as high as the sphere's center, which need not be at y = 0."},
      {"a radius that is not squared",
       "Only a radius of 1 comes out right. Pythagoras takes the squares of all three sides."},
      {"no square root", "Pythagoras gives the square of the half chord."},
  };
  return exercise;
}

}  // namespace raywick::checks
