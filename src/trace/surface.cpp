// Turns what rays have met into points and normals.
#include "trace/eye_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/surface.cpp"
#include <hwy/foreach_target.h>

#include "trace/surface-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

cTileSurvey surveyOf(std::span<const cRayPacket> packets) {
  cInts lowest = std::numeric_limits<std::int32_t>::max();
  cInts highest = cNearest::nothing;
  for (const cRayPacket& packet : packets) {
    lowest = minimum(lowest, packet.id);
    highest = maximum(highest, packet.id);
  }
  const std::int32_t first = packets[0].id[0];
  if (!any(lowest < first || highest > first)) {
    if (first < 0) return {};
    return {packets.size() * laneCount, static_cast<cId>(first)};
  }
  cTileSurvey survey;
  for (const cRayPacket& packet : packets) survey.hitCount += countOf(packet.hits());
  return survey;
}

using cFace = tSpots<cLanes>::cFace;

/// The first half of the work: the hits as they are. `faceOf(packet, points, travel)` is as tSpots::face().
template <class FaceOf>
cSurfacePacket hitsOf(const cRays& rays, std::size_t index, const FaceOf& faceOf) {
  const cRayPacket& packet = rays.packets[index];
  const cLanes distance = select(packet.hits(), packet.distance, 0);
  const tVector<cLanes> points = rays.ray(index).at(distance);
  const cFace face = faceOf(packet, points, rays.startOf(index).magnitude + distance);
  return {points, face.normal, face.margin, packet.hits(), cMask::none()};
}

/// The second half: turns each of `hitsOf(index)` toward its ray, and lifts it off its surface.
/// Returns the box around them all.
template <class HitsOf>
cBox lift(const cRays& rays, bool allHit, std::span<cSurfacePacket> surfaces, const HitsOf& hitsOf) {
  tBox<cLanes> around;
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const cSurfacePacket hit = hitsOf(index);
    const tVector<cLanes>& dir = rays.packets[index].dir;
    const cMask isBack = dot(hit.faceNormal, dir) > 0;
    const tVector<cLanes> normal = select(isBack, -hit.faceNormal, hit.faceNormal);
    // Backing up along the ray as well keeps a hit in a corner on this side of the other wall.
    const tVector<cLanes> point = mulAdd(normal - dir, hit.margin, hit.point);
    surfaces[index] = {point, normal, hit.margin, hit.hits, isBack};
    if (allHit) {
      around.grow(point);
    } else {
      around = {select(hit.hits, minimum(around.min, point), around.min),
                select(hit.hits, maximum(around.max, point), around.max)};
    }
  }
  return boxAroundLanes(around);
}

}  // namespace

RAYWICK_KERNEL cTileSurvey findSurfaces(const cPrimitives& primitives, const cRays& traced,
                                        std::span<cSurfacePacket> surfaces) {
  const cRays rays = traced;
  cTileSurvey survey = surveyOf(rays.packets);
  if (survey.hitCount == 0) return survey;
  if (!primitives.copies.empty()) survey.only.reset();  // It may be one primitive of many copies.
  // A curved normal takes long to come out. With each half in a loop of its own, the processor overlaps more.
  const auto inTwoLoops = [&](const auto& faceOf) HWY_ATTR {
    for (std::size_t index = 0; index < rays.size(); ++index) surfaces[index] = hitsOf(rays, index, faceOf);
    return lift(rays, survey.hitCount == rays.size() * laneCount, surfaces,
                [&](std::size_t index) HWY_ATTR { return surfaces[index]; });
  };

  const cAnchor anchor = primitives.anchors[survey.only.value_or(0)];
  const tVector<cLanes> vector = anchor.vector.as<cLanes>();
  const cLanes size = magnitudeOf(anchor);
  if (survey.only && primitives.isFlat(*survey.only)) {
    const auto flat = [&](const cRayPacket& /*packet*/, const tVector<cLanes>& /*points*/,
                          const cLanes& travel) HWY_ATTR { return cFace{vector, roundingOf(travel + size)}; };
    survey.around =
        lift(rays, true, surfaces, [&](std::size_t index) HWY_ATTR { return hitsOf(rays, index, flat); });
  } else if (survey.only && *survey.only < primitives.firstTriangle()) {
    survey.around = inTwoLoops(
        [&](const cRayPacket& /*packet*/, const tVector<cLanes>& points, const cLanes& travel)
            HWY_ATTR { return cFace{tSphere<cLanes>{vector}.normalAt(points), roundingOf(travel + size)}; });
  } else {
    survey.around = inTwoLoops(
        [&](const cRayPacket& packet, const tVector<cLanes>& points, const cLanes& travel) HWY_ATTR {
          if (!any(packet.hits())) return cFace{vector, 0};
          return tSpots<cLanes>{primitives, packet.id, packet.copy, points}.face(travel);
        });
  }
  return survey;
}

RAYWICK_KERNEL tVector<cLanes> smoothNormalsOf(const cPrimitives& primitives, const cRayPacket& packet,
                                               const cSurfacePacket& surface) {
  if (!any(surface.hits)) return surface.faceNormal;
  return spotsOf(primitives, packet, surface).smoothNormal(surface.faceNormal);
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
