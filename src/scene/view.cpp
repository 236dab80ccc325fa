#include "raywick/scene/view.hpp"

namespace raywick {

cCamera2 cView::camera(int columns, int rows) const {
  const auto rowCount = static_cast<float>(rows);
  float edgeToEdge = fov;
  if (fovSpansPixelCenters && rows > 1) {
    // The picture reaches half a pixel past each of those two middles.
    edgeToEdge = 2 * std::atan(std::tan(fov / 2) * rowCount / (rowCount - 1));
  }
  cCamera2 camera = cCamera2::lookAt(eye, at, up, edgeToEdge, static_cast<float>(columns) / rowCount);
  camera.dir += normalize(camera.right) * shiftRight - normalize(camera.down) * shiftUp;
  camera.right *= pixelAspect;
  return camera;
}

}  // namespace raywick
