// A figure to transform. It has no symmetry, so any turn or flip of it shows.
#pragma once

#include <array>

#include "common/sketch.hpp"
#include "raywick/math/transform.hpp"

/// Draws a flag on a pole, whose foot is at the origin until `placement` moves it.
inline void drawFlag(cSketch& sketch, const raywick::cTransform& placement, raywick::cPixel color) {
  std::array<raywick::cVector, 7> corners{
      {{0, 0, 0}, {0, 2, 0}, {1.4F, 2, 0}, {1, 1.55F, 0}, {1.4F, 1.1F, 0}, {0.2F, 1.1F, 0}, {0.2F, 0, 0}}};
  for (raywick::cVector& corner : corners) corner = placement.point(corner);
  sketch.outline(corners, color);
}
