/// @file
/// A point of view, as a file or a user gives it.
#pragma once

#include "raywick/math/camera.hpp"

namespace raywick {

/// Where to look from. Unlike a camera, it fits a picture of any shape.
struct cView {
  cVector eye{0, 0, 5};     ///< Where the camera stands.
  cVector at{};             ///< What is in the middle of the picture. Orbits go around it.
  cVector up{0, 1, 0};      ///< What points up in the picture.
  float fov = radians(40);  ///< The vertical field of view, in radians.
  /// Whether #fov runs from the middle of the top row to that of the bottom row, as in NFF files.
  bool fovSpansPixelCenters = false;
  float hither = 0;  ///< A wireframe leaves out what is nearer than this. Rays start at the eye regardless.
  int width = 1280;  ///< The width of the picture, unless the user asks for another.
  int height = 720;  ///< The height of the picture, likewise.

  /// The camera with this view, for a picture of @p columns × @p rows.
  cCamera2 camera(int columns, int rows) const;
};

}  // namespace raywick
