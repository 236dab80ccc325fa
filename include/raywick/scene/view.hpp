/// @file
/// A point of view, as a file or a user gives it.
#pragma once

#include "raywick/math/camera.hpp"

namespace raywick {

/// The largest exposure, up or down. More would overflow floats.
inline constexpr float maxExposure = 64;

/// What blurs the things that are out of focus, in path tracing.
struct cLens {
  float aperture = 0;  ///< How wide the lens is, in the scene's units. With 0, everything is sharp.
  float focus = 0;     ///< How far along the line of sight things are sharp. In a cView, 0 is at cView::at.

  /// Whether both fields are equal.
  bool operator==(const cLens&) const = default;
};

/// Where to look from. Unlike a camera, it fits a picture of any shape.
struct cView {
  cVector eye{0, 0, 5};     ///< Where the camera stands.
  cVector at{};             ///< Where the line of sight goes. Orbits go around it.
  cVector up{0, 1, 0};      ///< What points up in the picture.
  float fov = radians(40);  ///< The vertical field of view, in radians.
  /// Whether #fov runs from the middle of the top row to that of the bottom row, as in NFF files.
  bool fovSpansPixelCenters = false;
  float hither = 0;  ///< A wireframe leaves out what is nearer than this. Rays start at the eye regardless.
  float yon = infinity;  ///< A wireframe leaves out what is farther than this.
  /// How far the picture's middle is to the right of the line of sight, for each unit along that line.
  /// This and #shiftUp slide the window without turning it, as an architect's shift lens does.
  float shiftRight = 0;
  float shiftUp = 0;  ///< How far the picture's middle is above the line of sight, likewise.
  /// How much of the scene a pixel spans across, over how much it spans up. A negative one mirrors the
  /// picture.
  float pixelAspect = 1;
  int width = 1280;    ///< The width of the picture, unless the user asks for another.
  int height = 720;    ///< The height of the picture, likewise.
  cLens lens{};        ///< The depth of field.
  float exposure = 0;  ///< How many times the light is doubled on its way into an 8-bit picture.

  /// The camera with this view, for a picture of @p columns × @p rows. It serves both rays and wires.
  ///
  /// Its `dir` goes to the middle of the picture and one unit along the line of sight, so the z that
  /// cCamera2::worldToView() gives is the depth that #hither and #yon limit, also for a shifted window.
  cCamera2 camera(int columns, int rows) const;
};

}  // namespace raywick
