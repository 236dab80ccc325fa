#include "raywick/scene/view.hpp"

namespace raywick {
namespace {

/// @p direction, made longer if its square, and so its length, would be lost in floats.
cVector measurable(const cVector& direction) {
  const float size = magnitude(direction);
  if (size == 0 || std::isnormal(size * size)) return direction;
  return {direction.x / size, direction.y / size, direction.z / size};
}

}  // namespace

cCamera2 cView::camera(int columns, int rows) const {
  const auto rowCount = static_cast<float>(rows);
  float edgeToEdge = fov;
  if (fovSpansPixelCenters && rows > 1) {
    // The picture reaches half a pixel past each of those two middles.
    edgeToEdge = 2 * std::atan(std::tan(fov / 2) * rowCount / (rowCount - 1));
  }
  const float aspect = static_cast<float>(columns) / rowCount;
  cCamera2 camera = cCamera2::lookAt(cVector::O, measurable(at - eye), measurable(up), edgeToEdge, aspect);
  camera.loc = eye;
  camera.dir += normalize(camera.right) * shiftRight - normalize(camera.down) * shiftUp;
  camera.right *= pixelAspect;
  return camera;
}

}  // namespace raywick
