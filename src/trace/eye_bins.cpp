#include "trace/eye_bins.hpp"

#include <algorithm>

#include "raywick/base/error.hpp"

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

/// The lists may hold this many entries for each cluster, and this many more for each block. Past that,
/// blocks share cells.
constexpr std::size_t entriesPerCluster = 8;
constexpr std::size_t entriesPerBlock = 64;

cGrid gridFor(std::span<const cSeenCluster> seen, int width, int height) {
  cGrid grid{0, 0, 1.0F / blockSide, static_cast<std::uint32_t>(blocksAlong(width)),
             static_cast<std::uint32_t>(blocksAlong(height))};
  const std::size_t budget = entriesPerCluster * seen.size() + entriesPerBlock * grid.cellCount();
  for (;;) {
    std::size_t total = 0;
    for (const cSeenCluster& one : seen) total += grid.cellsUnder(one.footprint).count();
    if (total <= budget) return grid;
    grid = {0, 0, grid.cellsPerUnit / 2, (grid.columns + 1) / 2, (grid.rows + 1) / 2};
  }
}

}  // namespace

cEyeBins::cEyeBins(const cPrimitives& primitives, const cCamera2& seenBy, int columns, int rows)
    : camera(seenBy),
      width(columns),
      height(rows),
      projection(projectionOf(camera, width, height, primitives)),
      seen(clustersIn({0, 0, static_cast<float>(width), static_cast<float>(height)}, projection, primitives)),
      grid(gridFor(seen, width, height)) {
  std::vector<cFootprint> footprints(seen.size());
  std::ranges::transform(seen, footprints.begin(), &cSeenCluster::footprint);
  tRoom<cFiling> filings;
  for (const cBinEntry& entry : cDepthOrder{footprints}.nearestFirst)
    fileUnder(footprints[entry.id], entry, grid, filings);
  bins = cBins{grid.cellCount(), filings};
}

}  // namespace raywick
