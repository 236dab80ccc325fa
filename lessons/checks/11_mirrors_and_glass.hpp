// The check of lesson 11's exercise.
#pragma once

#include "checks/checker.hpp"

raywick::cVector spotOnBottom(const raywick::cRay& ray, float depth, float index);

namespace raywick::checks {

inline cVector answer11(const cMade& made, const cRay& ray, float depth, float index) {
  const cVector entry =
      made("a bend at the start") ? ray.start * cVector{1, 0, 1} : ray.at(cPlane{}.intersect(ray));
  const float ratio = made("no bend") ? 1 : made("the ratio upside down") ? index : 1 / index;
  // Snell's law in angles. The spot is depth * tan(angle) to the side.
  const float incoming = std::acos(-ray.dir.y);
  const float angle = made("angles for sines") ? incoming * ratio : std::asin(std::sin(incoming) * ratio);
  const cVector level = normalize(ray.dir * cVector{1, 0, 1});
  const float sine = std::sin(angle);
  const float cosine = std::cos(made("an unnormalized direction") ? incoming : angle);
  if (made("the depth as a distance")) return entry + (level * sine - cVector::Y * cosine) * depth;
  return entry + level * (depth * sine / cosine) - cVector::Y * depth;
}

inline auto lesson11() {
  tExercise exercise{spotOnBottom, "spotOnBottom", {"ray", "depth", "index"}};
  exercise.firstStep =
      "Find where the ray meets the surface, as for the floor in lesson 05. The normal is Y, so the sideways "
      "part of the direction is its x and z.";
  exercise.inputs = {
      {"Straight down", {{{1, 2, 0}, {0, -1, 0}}, 3, 1.33F}},
      {"Into water, at the origin", {{{-4, 3, 0}, {4, -3, 0}}, 4, 4.0F / 3}},
      {"With an index of 1, which bends nothing", {{{0, 1, 0}, {0, -1, -1}}, 2, 1}},
      {"Steeply into glass", {{{2, 4, 1}, {1, -4, -2}}, 1.5F, 1.5F}},
  };
  exercise.answer = answer11;
  exercise.mistakes = {
      {"the ratio upside down",
       "Yours bends away from the normal. Going in, the sideways part shrinks: n1 / n2 is 1 / index."},
      {"no bend", "The ray goes straight on. At the surface, scale its sideways part by n1 / n2."},
      {"an unnormalized direction",
       "You scaled the sideways part and kept the downward one. That must grow, so that the whole has length "
       "1 again."},
      {"angles for sines", "Snell's law scales the sine of the angle, and not the angle."},
      {"the depth as a distance",
       "A slanted ray has farther to go than the pool is deep. Divide by how far it drops for each unit."},
      {"a bend at the start", "The ray goes straight until it meets the surface. The bent ray starts there."},
  };
  return exercise;
}

}  // namespace raywick::checks
