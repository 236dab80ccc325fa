#include "trace/eye_bins.hpp"

#include "raywick/base/error.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/eye_bins.cpp"
#include <hwy/foreach_target.h>

#include "trace/cluster-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

RAYWICK_KERNEL void listClustersInView(const cPrimitives& primitives, cEyeBins& eye) {
  const cFootprint picture{0, 0, static_cast<float>(eye.width), static_cast<float>(eye.height)};
  forEachClusterIn(picture, eye.projection, primitives,
                   [&](std::uint32_t cluster, cFootprint footprint) HWY_ATTR {
                     // Toward the picture's sides, rays go farther than their depth, and it is their length
                     // that hides things.
                     const cSphere& ball = primitives.clusterBalls[cluster];
                     if (!eye.camera.parallel)
                       footprint.nearest = length(ball.center - eye.camera.loc) - ball.radius;
                     eye.seen.push_back({footprint, cluster});
                   });
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {
namespace {

cProjection projectionOf(const cCamera2& camera, int width, int height, const cPrimitives& primitives) {
  const cTransformD viewToWorld = cTransform::fromColumns(camera.right, camera.down, camera.dir).as<double>();
  const std::optional<cTransformD> toView = viewToWorld.inverse();
  if (!toView || !isFinite(camera.loc) || magnitude(camera.loc) > largestTraceable) {
    throw cError("the camera cannot see: its axes lie in one plane, or one of its numbers is out of range");
  }
  // The view measures from the middle of the screen, in whole screens.
  const cVectorD rowW = camera.parallel ? cVectorD::O : toView->row(2);
  const cVectorD shift = camera.parallel ? cVectorD{width / 2.0, height / 2.0, 1} : cVectorD::O;
  const cTransform toScreen = cTransformD::fromRows((toView->row(0) + rowW * 0.5) * width,
                                                    (toView->row(1) + rowW * 0.5) * height, rowW, shift)
                                  .as<float>();

  // Rounding turns a ray by a tiny angle, or shifts a parallel one by a tiny part of the scene's size.
  float lever = 0;
  if (camera.parallel) {
    for (const cSphere& ball : primitives.clusterBalls) lever = maximum(lever, magnitudeOf(ball));
    lever += magnitude(camera.loc);
  } else {
    lever = length(camera.dir) + length(camera.right) + length(camera.down);
  }
  const float pixelsPerUnit = maximum(length(toScreen.row(0)), length(toScreen.row(1)));
  return {camera.loc, toScreen, normalize(toView->row(2)).as<float>(), 2 * roundingOf(lever) * pixelsPerUnit};
}

}  // namespace

HWY_EXPORT(listClustersInView);

cEyeBins::cEyeBins(const cPrimitives& primitives, const cCamera2& seenBy, int columns, int rows)
    : camera(seenBy),
      width(columns),
      height(rows),
      projection(projectionOf(camera, width, height, primitives)) {
  HWY_DYNAMIC_DISPATCH(listClustersInView)(primitives, *this);
  std::vector<cBinItem> places = seen;
  for (std::uint32_t place = 0; place < places.size(); ++place) places[place].id = place;
  bins = cBins{
      places,
      {0, 0, 1.0F / blockSide, (width + blockSide - 1) / blockSide, (height + blockSide - 1) / blockSide}};
}

}  // namespace raywick
#endif
