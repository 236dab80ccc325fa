// The check of lesson 12's exercise.
#pragma once

#include "checks/checker.hpp"

float groundHeight(const raywick::cVector& a, const raywick::cVector& b, const raywick::cVector& c, float x,
                   float z);

namespace raywick::checks {

inline float answer12(const cMade& made, const cVector& a, const cVector& b, const cVector& c, float x,
                      float z) {
  // The weights solve three equations: they blend the corners to x and to z, and they add up to 1.
  const cTransform blend = cTransform::fromRows({a.x, b.x, c.x}, {a.z, b.z, c.z}, {1, 1, 1});
  cVector weights = blend.inverse().value().point({x, z, 1});
  const float least = minimum(minimum(weights.x, weights.y), weights.z);
  const float area = blend.determinant();
  if (least < 0 && !made("no test for inside")) return infinity;
  if (least == 0 && made("a crack along the edge")) return infinity;
  if ((area > 0 && made("only one way round")) || (area < 0 && made("only the other way round")))
    return infinity;
  if (made("the area beside a corner")) weights = {weights.z, weights.x, weights.y};
  if (made("areas as weights")) weights *= -area;
  const float height = a.y * weights.x + b.y * weights.y + c.y * weights.z;
  return height <= 0 && made("only ahead of a ray") ? infinity : height;
}

inline auto lesson12() {
  tExercise exercise{groundHeight, "groundHeight", {"a", "b", "c", "x", "z"}};
  exercise.firstStep =
      "Look along Y, from the point (x, 0, z), and find the three areas. Their weights blend heights as they "
      "do colors.";
  exercise.inputs = {
      {"Inside", {{0, 0, 0}, {0, 4, 4}, {4, 8, 0}, 1, 2}},
      {"The same triangle, the other way round", {{0, 0, 0}, {4, 8, 0}, {0, 4, 4}, 1, 2}},
      {"Outside", {{0, 0, 0}, {0, 4, 4}, {4, 8, 0}, 3, 3}},
      {"On an edge", {{0, 0, 0}, {0, 4, 4}, {4, 8, 0}, 0, 1}},
      {"Below sea level", {{2, -1, 1}, {3, -5, 6}, {7, -2, 2}, 3.5F, 2}},
  };
  exercise.answer = answer12;
  exercise.mistakes = {
      {"the area beside a corner",
       "A corner's weight is the area opposite it: that of a comes from b and c."},
      {"areas as weights", "Weights add up to 1. Divide the areas by their sum."},
      {"no test for inside",
       "Yours is the height of the triangle's whole plane. Outside, a weight is negative."},
      {"a crack along the edge", "A walker would fall between two triangles. A weight of 0 is inside."},
      {"only one way round",
       "With clockwise corners all three areas are negative. Test the weights, and not the areas."},
      {"only the other way round",
       "The sign of all three areas depends on which way the corners run. Test the weights, and not the "
       "areas."},
      {"only ahead of a ray", "This line goes both ways, so a negative height counts too."},
  };
  return exercise;
}

}  // namespace raywick::checks
