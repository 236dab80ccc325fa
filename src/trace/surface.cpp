#include "trace/surface.hpp"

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

/// What findSurfaces() needs to know about the shapes under a packet.
struct cFacts {
  tVector<cLanes> normal;
  cLanes magnitude;
};

cFacts factsOfAny(const cPrimitives& primitives, const cRayPacket& packet, const tVector<cLanes>& points) {
  const tAnchor<cLanes> anchors = fetch(primitives.anchors.data(), maximum(packet.id, 0));
  tVector<cLanes> normal = anchors.vector;
  if (!primitives.spheres.empty()) {
    normal = select(anchors.size > 0, tSphere<cLanes>{anchors.vector, anchors.size}.normalAt(points), normal);
  }
  if (primitives.firstCone() < primitives.firstPlane()) {
    const cMask hasNoAnchor = !(packet.id < primitives.firstCone()) && packet.id < primitives.firstPlane();
    forEachDistinct(packet.id, hasNoAnchor, [&](cId id, const cMask& lanes) HWY_ATTR {
      normal = select(lanes, faceNormalAt(primitives, id, points), normal);
    });
  }
  return {normal, magnitudeOf(anchors)};
}

cBox boxAroundLanes(const tBox<cLanes>& boxes) {
  return {{smallestLane(boxes.min.x), smallestLane(boxes.min.y), smallestLane(boxes.min.z)},
          {largestLane(boxes.max.x), largestLane(boxes.max.y), largestLane(boxes.max.z)}};
}

/// The first half of the work: the hits as they are. `factsOf(packet, points)` tells about their shapes.
template <class FactsOf>
cSurfacePacket hitsOf(const cRays& rays, std::size_t index, const FactsOf& factsOf) {
  const cRayPacket& packet = rays.packets[index];
  const tRay<cLanes> ray = rays.ray(index);
  const cLanes distance = select(packet.hits(), packet.distance, 0);
  const tVector<cLanes> points = ray.at(distance);
  const cFacts facts = factsOf(packet, points);
  return {points, facts.normal, marginOf(rays.startOf(index).magnitude, distance, facts.magnitude),
          packet.hits(), cMask::none()};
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
  // A curved normal takes long to come out. With each half in a loop of its own, the processor overlaps more.
  const auto inTwoLoops = [&](const auto& factsOf) HWY_ATTR {
    for (std::size_t index = 0; index < rays.size(); ++index) surfaces[index] = hitsOf(rays, index, factsOf);
    return lift(rays, survey.hitCount == rays.size() * laneCount, surfaces,
                [&](std::size_t index) HWY_ATTR { return surfaces[index]; });
  };

  const cAnchor anchor = primitives.anchors[survey.only.value_or(0)];
  cFacts same{anchor.vector.as<cLanes>(), magnitudeOf(anchor)};
  if (!survey.only) {
    survey.around = inTwoLoops([&](const cRayPacket& packet, const tVector<cLanes>& points)
                                   HWY_ATTR { return factsOfAny(primitives, packet, points); });
  } else if (const cId id = *survey.only; !primitives.isFlat(id)) {
    survey.around = inTwoLoops([&](const cRayPacket& /*packet*/, const tVector<cLanes>& points) HWY_ATTR {
      return cFacts{faceNormalAt(primitives, id, points), same.magnitude};
    });
  } else {
    const auto flat = [&](const cRayPacket& /*packet*/, const tVector<cLanes>& /*points*/)
                          HWY_ATTR { return same; };
    survey.around =
        lift(rays, true, surfaces, [&](std::size_t index) HWY_ATTR { return hitsOf(rays, index, flat); });
  }
  return survey;
}

RAYWICK_KERNEL tVector<cLanes> smoothNormalsOf(const cPrimitives& primitives, const cRayPacket& packet,
                                               const cSurfacePacket& surface) {
  tVector<cLanes> normals = surface.faceNormal;
  const cMask onTriangles = !(packet.id < primitives.firstTriangle()) && packet.id < primitives.firstCone();
  forEachDistinct(packet.id, onTriangles, [&](cId id, const cMask& lanes) HWY_ATTR {
    normals = select(lanes, smoothNormalAt(primitives, id, surface.point, surface.faceNormal), normals);
  });
  return normals;
}

RAYWICK_KERNEL tUv<cLanes> uvsOn(const cPrimitives& primitives, cId id, const tVector<cLanes>& points) {
  return uvAt(primitives, id, points);
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
