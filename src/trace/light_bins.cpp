#include "trace/light_bins.hpp"

#include <algorithm>

#include "base/parallel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/light_bins.cpp"
#include <hwy/foreach_target.h>

#include "trace/cluster-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// The primitives that appear within `area`, other than those that are `apart`.
RAYWICK_KERNEL void listCastersIn(const cFootprint& area, const cProjection& seenBy,
                                  const cPrimitives& primitives, std::span<const cId> apart,
                                  std::vector<cBinItem>& items) {
  const cProjection projection = seenBy;
  auto nextApart = apart.begin();
  forEachClusterIn(
      area, projection, primitives, [&](std::uint32_t cluster, const cFootprint& /*around*/) HWY_ATTR {
        forEachRow(primitives, primitives.clusters[cluster],
                   [&](cId firstId, const auto* shapes, std::size_t count) HWY_ATTR {
                     const tFootprint<cLanes> footprints = footprintOf(inLanes(shapes, count), projection);
                     forEachLane(firstLanes(count) && overlaps(footprints, area), [&](int lane) HWY_ATTR {
                       const cId id = firstId + static_cast<cId>(lane);
                       while (nextApart != apart.end() && *nextApart < id) ++nextApart;
                       if (nextApart == apart.end() || *nextApart != id) {
                         items.push_back({laneOf(footprints, lane), id});
                       }
                     });
                   });
      });
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {

HWY_EXPORT(listCastersIn);

namespace {

/// A light this many radii from the middle of the geometry sees all of it within 42° of one direction.
constexpr float farEnoughForOneFace = 1.5F;

// Finer cells make shorter lists, but then the rays of a packet want more different ones. The balance lies at
// finer cells for shapes that take longer to test.
constexpr float cellsPerSphere = 0.2F;
constexpr float cellsPerOtherShape = 0.6F;
constexpr float fewestCellsPerLight = 64 * 64;
constexpr float mostCellsPerSide = 2000;

cSphere ballOf(const cPrimitives& primitives, cId id) {
  if (id >= primitives.firstPlane()) return {cVector::O, infinity};
  return id < primitives.firstTriangle() ? primitives.spheres[id] : ballAround(primitives.boundsOf(id));
}

/// From outside, measured from the middle of `ball` so that the floats are as fine as the geometry's.
cProjection projectionToward(const cSphere& ball, const cLight& light) {
  const cVector away = light.isDirectional ? -light.position : ball.center - light.position;
  const cVector forward = normalize(away);
  const auto [across, upward] = perpendiculars(forward);
  const cVector wPerUnit = light.isDirectional ? cVector::O : forward / length(away);
  // Near the light, w is as small as a third, and errors on the screen grow as it shrinks.
  return {ball.center, cTransform::fromRows(across, upward, wPerUnit, cVector::Z), forward,
          8 * roundingOf(ball.radius)};
}

/// Through one face of a cube around `lamp`, which spans -1 to 1 on the screen.
cProjection projectionThroughFace(std::size_t face, const cVector& lamp) {
  const auto axis = [](std::size_t index) {
    return cTransform::identity().column(static_cast<int>(index % 3));
  };
  const cVector forward = face % 2 == 0 ? axis(face / 2) : -axis(face / 2);
  return {lamp, cTransform::fromRows(axis(face / 2 + 1), axis(face / 2 + 2), forward), forward,
          2 * roundingOf(1.0F)};
}

/// A grid of about `cellCount` cells over those parts of `items` that are within `area`, with a ring of cells
/// around it for all beyond.
cGrid gridOver(std::span<const cBinItem> items, const cFootprint& area, float cellCount) {
  cFootprint used;
  for (const auto& [footprint, id] : items) {
    used = {minimum(used.left, footprint.left), minimum(used.top, footprint.top),
            maximum(used.right, footprint.right), maximum(used.bottom, footprint.bottom)};
  }
  const float left = maximum(used.left, area.left);
  const float top = maximum(used.top, area.top);
  const float width = minimum(used.right, area.right) - left;
  const float height = minimum(used.bottom, area.bottom) - top;
  const float side =
      maximum(sqrt(width) * sqrt(height / cellCount), maximum(width, height) / mostCellsPerSide);
  if (!std::isnormal(side) || items.empty()) return {};
  return {left - side, top - side, 1 / side, static_cast<int>(width / side) + 3,
          static_cast<int>(height / side) + 3};
}

}  // namespace

cLightBins::cLightBins(const cPrimitives& primitives, const cCasters& casters, const cLight& source)
    : light(source), apart(casters.giants) {
  const cSphere ball = ballAround(casters.bounds);
  const bool isOutside = light.isDirectional || casters.bounds.empty() ||
                         length(light.position - ball.center) > farEnoughForOneFace * ball.radius;
  for (cId id = 0; !isOutside && id < primitives.firstTriangle(); ++id) {
    if (holdsLight(primitives.spheres[id], light)) apart.push_back(id);
  }
  std::ranges::sort(apart);
  apart.erase(std::ranges::unique(apart).begin(), apart.end());
  for (const cId id : apart) ballsOfApart.push_back(ballOf(primitives, id));
  const auto othersApart =
      static_cast<std::size_t>(apart.end() - std::ranges::lower_bound(apart, primitives.firstTriangle()));
  hasOnlySpheres = primitives.count() - primitives.firstTriangle() == othersApart;
  if (casters.bounds.empty()) return;

  // From outside, nothing appears farther out than radius / cos(42°).
  const float reach = isOutside ? 2 * ball.radius : 1;
  const cFootprint area{-reach, -reach, reach, reach};
  faces.resize(isOutside ? 1 : 6);
  parallelFor(faces.size(), [&](std::size_t index) {
    cFace& face = faces[index];
    face.projection =
        isOutside ? projectionToward(ball, light) : projectionThroughFace(index, light.position);
    std::vector<cBinItem> items;
    items.reserve(primitives.firstPlane() / faces.size());
    HWY_DYNAMIC_DISPATCH(listCastersIn)(area, face.projection, primitives, apart, items);
    const float cellCount =
        static_cast<float>(items.size()) * (hasOnlySpheres ? cellsPerSphere : cellsPerOtherShape);
    face.bins = cBins{
        items,
        gridOver(items, area, maximum(cellCount, fewestCellsPerLight / static_cast<float>(faces.size())))};
  });
}

}  // namespace raywick
#endif
