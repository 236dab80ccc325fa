#include "wire/sight.hpp"

#include "raywick/base/error.hpp"
#include "raywick/image/image.hpp"

namespace raywick {

cSight::cSight(const cShot& shot, int width, int height) : parallel(shot.camera.parallel) {
  checkedPixelCount(width, height);
  const cCamera2& given = shot.camera;
  cCamera2D camera{given.loc.as<double>(), given.dir.as<double>(), given.right.as<double>(),
                   given.down.as<double>()};
  camera.parallel = parallel;
  const std::optional<cTransformD> fromWorld = worldToCamera(camera);
  if (!fromWorld || !isFinite(shot.model) || !(shot.nearDistance <= shot.farDistance)) {
    throw cError("the camera cannot see: its axes lie in one plane, or a number of the shot is out of range");
  }
  toCamera = *fromWorld * shot.model.as<double>();
  toWorld = fromWorld->inverse().value_or(cTransformD{});
  modelScale = scaleOf(toCamera);

  const cDepthRangeD depths{shot.nearDistance, shot.farDistance};
  const cMatrix4D matrix = cViewVolumeD::of(camera, depths).matrix();
  projector = {matrix, {-cVectorD::Z}, depths, static_cast<double>(width), static_cast<double>(height)};
  const auto side = [&](const cPlaneEquation& row, double sign) {
    const cVectorD normal = matrix.w.factors + row.factors * sign;
    return cPlaneEquation{normalize(normal), (matrix.w.constant + row.constant * sign) / length(normal)};
  };
  walls = {cPlaneEquation{-cVectorD::Z, -depths.nearest},
           cPlaneEquation{cVectorD::Z, depths.farthest},
           side(matrix.x, 1),
           side(matrix.x, -1),
           side(matrix.y, 1),
           side(matrix.y, -1)};
}

cProjectorD cSight::modelProjector() const {
  return {projector.modelToClip * toCamera, projector.modelToDepth.after(toCamera), projector.depths,
          projector.width, projector.height};
}

double cSight::pixelsPerUnit(const cVectorD& center, double radius) const {
  for (const cPlaneEquation& wall : walls) {
    if (wall.times(center) < -radius) return 0;
  }
  return pixelsPerUnit(maximum(-center.z - radius, 0.0));
}

cBoxD cSight::pictureBoxOf(const cBoxD& box) const {
  const cVectorD half = box.size() / 2;
  for (const cPlaneEquation& wall : walls) {
    if (wall.times(box.center()) < -dot(maximum(wall.factors, -wall.factors), half)) return {};
  }
  const cBoxD whole{{0, 0, -box.max.z}, {projector.width, projector.height, -box.min.z}};
  if (!parallel && box.max.z >= 0) return whole;
  cBoxD seen;
  for (int corner = 0; corner < 8; ++corner) {
    const cPicturePointD place = projector.placeOf(projector.toClip(box.corner(corner)));
    seen.grow(cVectorD{place.x, place.y, -box.corner(corner).z});
  }
  return {maximum(seen.min, whole.min), minimum(seen.max, whole.max)};
}

}  // namespace raywick
