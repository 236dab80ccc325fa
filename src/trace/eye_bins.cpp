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
                   [&](std::uint32_t cluster, const cFootprint& footprint)
                       HWY_ATTR { eye.seen.push_back({footprint, cluster}); });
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
    for (const cBox& box : primitives.clusterBoxes) lever = maximum(lever, magnitudeOf(box));
    lever += magnitude(camera.loc);
  } else {
    lever = length(camera.dir) + length(camera.right) + length(camera.down);
  }
  const float pixelsPerUnit = maximum(length(toScreen.row(0)), length(toScreen.row(1)));
  // In perspective, scaling x·w, y·w and w alike changes nothing. This keeps them no larger than the scene's
  // own coordinates, so that the triangle test can multiply them.
  const cTransform shrink = cTransform::scale(camera.parallel ? 1 : 1 / pixelsPerUnit);
  return {camera.loc, shrink * toScreen, normalize(toView->row(2)).as<float>(),
          2 * roundingOf(lever) * pixelsPerUnit};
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
  bins = cBins{places, {0, 0, 1.0F / blockSide, blocksAlong(width), blocksAlong(height)}};
}

}  // namespace raywick
#endif
