// A shadow ray looks up the cell in which its light sees it, and tests that cell's list as far as its own
// depth.
#include "trace/light_bins.hpp"
#include "trace/world.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/shadows.cpp"
#include <hwy/foreach_target.h>

#include "trace/shadows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// A ray that has passed this many casters is in a crowded cell, and the tree finishes it sooner.
constexpr std::size_t castersBeforeGivingUp = 400;

/// The plane that a flat primitive lies in.
cPlane planeOf(const cPrimitives& primitives, cId id) {
  if (id >= primitives.firstPlane()) return primitives.planes[id - primitives.firstPlane()];
  const cId triangle = id - primitives.firstTriangle();
  return {primitives.triangles[triangle].a, primitives.facets[triangle].normal};
}

/// The clear rays of `packet` that primitive `id` blocks. If it is a sphere, it must not hold the light.
cMask blockedBy(const cPrimitives& primitives, cId id, const cShadowPacket& packet, const cMask& isClear) {
  const tRay<cLanes> ray = packet.ray();
  if (id < primitives.firstTriangle()) return primitives.spheres[id].as<cLanes>().touches(ray, packet.reach);
  if (id < primitives.firstCone()) {
    // Most triangles near a lit point are its own neighbors, and the ray only rises from their planes.
    const tPlane<cLanes> plane = planeOf(primitives, id).as<cLanes>();
    if (!any(isClear && plane.heightOf(ray.start) * dot(plane.normal, ray.dir) <= 0)) return {};
  }
  return primitives.visit(id, [&](const auto& shape) HWY_ATTR {
    return shape.template as<cLanes>().intersect(ray) < packet.reach;
  });
}

/// False if primitive `id` is certain to block no ray from within `around`.
bool mayShade(const cPrimitives& primitives, cId id, const cLight& light, const cBox& around,
              const cSphere& ball, const tRayToLight<float>& middle) {
  const bool isFlat =
      id >= primitives.firstPlane() || (id >= primitives.firstTriangle() && id < primitives.firstCone());
  if (isFlat) {
    const cPlane plane = planeOf(primitives, id);
    const float lightHeight =
        light.isDirectional ? dot(plane.normal, light.position) : plane.heightOf(light.position);
    const cVector away = lightHeight < 0 ? plane.normal : -plane.normal;
    const cVector deepest{(away.x > 0 ? around.max : around.min).x, (away.y > 0 ? around.max : around.min).y,
                          (away.z > 0 ? around.max : around.min).z};
    if (dot(deepest - plane.point, away) < 0) return false;
    if (id >= primitives.firstPlane()) return true;
  }
  // Every ray stays as close to the middle one as it starts.
  const cSphere caster =
      id < primitives.firstTriangle() ? primitives.spheres[id] : ballAround(primitives.boundsOf(id));
  return cSphere{caster.center, caster.radius + ball.radius}.touches(middle.ray, middle.reach);
}

void testApart(const cLightBins& bins, const cPrimitives& primitives, const cBox& around,
               std::span<cShadowPacket> packets) {
  const cSphere ball = ballAround(around);
  const tRayToLight<float> middle = rayToLight(ball.center, bins.light);
  for (const cId id : bins.apart) {
    if (!mayShade(primitives, id, bins.light, around, ball, middle)) continue;
    if (id < primitives.firstTriangle() && holdsLight(primitives.spheres[id], bins.light)) {
      const tSphere<cLanes> shell = primitives.spheres[id].as<cLanes>();
      for (cShadowPacket& packet : packets)
        packet.isClear = without(packet.isClear, shell.intersect(packet.ray()) < packet.reach);
    } else {
      for (cShadowPacket& packet : packets)
        packet.isClear = without(packet.isClear, blockedBy(primitives, id, packet, packet.isClear));
    }
  }
}

HWY_NOINLINE void askTree(const cWorld& world, const cMask& lanes, cShadowPacket& packet) {
  cLanes isBlocked;
  forEachLane(lanes, [&](int lane) HWY_ATTR {
    const cRay ray = cRay::alongUnit(laneOf(packet.start, lane), laneOf(packet.dir, lane));
    isBlocked.set(lane, findAny(world.bvh(), world.primitives(), ray, packet.reach[lane]) ? 1 : 0);
  });
  packet.isClear = without(packet.isClear, isBlocked > 0);
}

void testFace(const cLightBins::cFace& face, const cWorld& world, const cMask& lanes, cShadowPacket& packet) {
  const cPrimitives& primitives = world.primitives();
  const cGrid& grid = face.bins.grid();
  const tVector<cLanes> seen = face.projection.see(packet.start);
  const cLanes perW = cLanes{1} / maximum(seen.z, smallestW);
  const cLanes depth = face.projection.depthOf(packet.start);
  const cInts cells =
      rounded(mulAdd(floor(grid.rowAt(seen.y * perW)), grid.columns, floor(grid.columnAt(seen.x * perW))));

  cMask isClear = packet.isClear;
  cMask unfinished;
  forEachDistinct(cells, lanes, [&](std::uint32_t cell, const cMask& inCell) HWY_ATTR {
    std::size_t tested = 0;
    for (const cBinEntry& caster : face.bins.listOf(cell)) {
      const cMask atRisk = inCell && isClear && depth > caster.nearest;
      if (!any(atRisk)) break;
      if (++tested > castersBeforeGivingUp) {
        unfinished = unfinished || atRisk;
        break;
      }
      isClear = without(isClear, blockedBy(primitives, caster.id, packet, atRisk));
    }
  });
  packet.isClear = isClear;
  if (any(unfinished)) askTree(world, unfinished, packet);
}

/// The face of the cube that each of `outward` passes through.
cInts faceToward(const tVector<cLanes>& outward) {
  const cLanes longest = magnitude(outward);
  const cMask isX = equal(abs(outward.x), longest);
  const cMask isY = equal(abs(outward.y), longest);
  const cLanes along = select(isX, outward.x, select(isY, outward.y, outward.z));
  return select(isX, cInts{0}, select(isY, cInts{2}, 4)) + select(along < 0, cInts{1}, 0);
}

}  // namespace

RAYWICK_KERNEL void castShadows(const cLightBins& bins, const cWorld& world, const cBox& around,
                                std::span<cShadowPacket> packets) {
  testApart(bins, world.primitives(), around, packets);
  if (bins.faces.empty()) return;
  for (cShadowPacket& packet : packets) {
    const cInts faces =
        bins.faces.size() == 1 ? cInts{0} : faceToward(packet.start - bins.light.position.as<cLanes>());
    forEachDistinct(faces, packet.isClear, [&](std::uint32_t face, const cMask& lanes) HWY_ATTR {
      testFace(bins.faces[face], world, lanes, packet);
    });
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
