// The points of a tile mostly lie close together, and then few primitives can shade any of them: often none.
// So the tile as a whole rules out what it can, before any of its rays does any work.
#include "trace/eye_bins.hpp"
#include "trace/light_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/shadows.cpp"
#include <hwy/foreach_target.h>

#include "trace/shadows-inl.hpp"
#include "trace/tree-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// Whether some of `box` is on the side of `plane` that `light` is not on.
bool reachesBehind(const cBox& box, const cPlane& plane, const cLight& light) {
  const float lightHeight =
      light.isDirectional ? dot(plane.normal, light.position) : plane.heightOf(light.position);
  const cVector away = lightHeight < 0 ? plane.normal : -plane.normal;
  const cVector deepest{away.x > 0 ? box.max.x : box.min.x, away.y > 0 ? box.max.y : box.min.y,
                        away.z > 0 ? box.max.z : box.min.z};
  return dot(deepest - plane.point, away) >= 0;
}

void testApart(cId id, const cLight& light, const cPrimitives& primitives, const cShadowRays& rays) {
  if (id < primitives.firstTriangle() && !holdsLight(primitives.spheres[id], light)) {
    const tSphere<cLanes> sphere = primitives.spheres[id].as<cLanes>();
    for (std::size_t index = 0; index < rays.packets.size(); ++index) {
      cShadowPacket& packet = rays.packets[index];
      packet.isClear = without(packet.isClear, sphere.touches(rays.ray(index), packet.reach));
    }
    return;
  }
  // Most rays only rise from a flat shape's plane, and that is quick to tell.
  const bool isFlat = primitives.isFlat(id);
  const tPlane<cLanes> plane = (isFlat ? primitives.planeOf(id) : cPlane{}).as<cLanes>();
  primitives.visit(id, [&](const auto& shape) HWY_ATTR {
    for (std::size_t index = 0; index < rays.packets.size(); ++index) {
      cShadowPacket& packet = rays.packets[index];
      const tRay<cLanes> ray = rays.ray(index);
      cMask mayMeet = packet.isClear;
      if (isFlat) mayMeet = mayMeet && plane.heightOf(ray.start) * dot(plane.normal, ray.dir) <= 0;
      if (!any(mayMeet)) continue;
      packet.isClear = without(packet.isClear, shape.template as<cLanes>().intersect(ray) < packet.reach);
    }
  });
}

void suspectApart(const cLightBins& bins, const cPrimitives& primitives, const cBox& around,
                  std::vector<cId>& suspects) {
  // Every ray stays as close to the one from the tile's middle as it starts. With the lamp right there, that
  // one has no length and no direction, and rules out nothing.
  const tSphere<cLanes> tile = ballAround(padded(around)).as<cLanes>();
  const tRayToLight<cLanes> middle = rayToLight(tile.center, bins.light);
  const cMask rulesOutNothing = middle.reach <= 0 || tile.radius >= infinity;
  for (std::size_t first = 0; first < bins.apart.size(); first += laneCount) {
    const std::size_t count = bins.apart.size() - first;
    tSphere<cLanes> balls = consecutive(&bins.ballsOfApart[first], count);
    balls.radius = balls.radius + tile.radius;
    forEachLane(firstLanes(count) && (balls.touches(middle.ray, middle.reach) || rulesOutNothing),
                [&](int lane) HWY_ATTR {
                  const cId id = bins.apart[first + static_cast<std::size_t>(lane)];
                  if (!primitives.isFlat(id) || reachesBehind(around, primitives.planeOf(id), bins.light)) {
                    suspects.push_back(id);
                  }
                });
  }
}

/// Sets `visitors` to those of `rays` that pass through a sector, and returns whether there are any.
bool locate(const cSeenSector& through, const cShadowRays& rays, cVisitors& visitors) {
  const cProjection projection = *through.projection;
  const cFootprint area = through.sector->area;
  const cGrid grid = through.sector->grid;
  const cDepthScale depths = through.sector->depths;
  cLaneBits ofAll = 0;
  for (std::size_t index = 0; index < rays.packets.size(); ++index) {
    const tVector<cLanes>& point = rays.surfaces[index].point;
    const tVector<cLanes> seen = projection.see(point);
    const cLanes perW = cLanes{1} / maximum(seen.z, smallestW);
    const cLanes x = seen.x * perW;
    const cLanes y = seen.y * perW;
    const cLanes step = floor(depths.stepAt(projection.depthOf(point)));
    visitors.places[index] = {grid.columnAt(x), grid.rowAt(y),
                              shiftedLeft<cBinEntry::coverBits>(rounded(step + 1))};
    ofAll |= visitors.lanes[index] = bitsOf(rays.packets[index].isClear && x >= area.left &&
                                            x <= area.right && y >= area.top && y <= area.bottom);
  }
  return ofAll != 0;
}

/// Whether some of `box` is seen through face `index` of the cube around `lamp`.
bool reachesCubeFace(const cBox& box, const cVector& lamp, std::size_t index) {
  const cVector low = box.min - lamp;
  const cVector high = box.max - lamp;
  const cVector leastAside = maximum(maximum(low, -high), cVector::O);
  const int axis = static_cast<int>(index / 2);
  return (index % 2 == 0 ? high[axis] : -low[axis]) >= magnitude(leastAside);
}

}  // namespace

HWY_NOINLINE bool isBlockedInTree(const cWorld& world, const cShadowRays& rays, std::size_t packet,
                                  int lane) {
  const cRay ray = laneOf(rays.ray(packet), lane);
  return findAlone(cGoal::any, world, ray, rays.packets[packet].reach[lane]).id != cNearest::nothing;
}

RAYWICK_KERNEL void addSuspects(const cLightBins& bins, const cPrimitives& primitives, const cBox& around,
                                cSuspects& suspects) {
  if (!bins.apart.empty()) suspectApart(bins, primitives, around, suspects.apart);
  for (std::size_t index = 0; index < bins.faces.size(); ++index) {
    if (bins.isCube() && !reachesCubeFace(around, bins.light.position, index)) continue;
    const cLightScreen& screen = bins.faces[index];
    // A tile on the horizon is so deep that rounding its middle would lose its near end.
    const cFootprint footprint = footprintOf(padded(around), screen.projection);
    for (const cSector& sector : screen.sectors) {
      if (sector.listsAnything(footprint)) suspects.sectors.push_back({&screen.projection, &sector});
    }
  }
}

RAYWICK_KERNEL void castShadows(const cLight& light, const cWorld& world, const cSuspects& suspects,
                                const cShadowRays& shadowRays) {
  const cShadowRays rays = shadowRays;
  for (const cId id : suspects.apart) testApart(id, light, world.primitives(), rays);
  for (const cSeenSector& through : suspects.sectors) {
    cVisitors visitors;
    if (!locate(through, rays, visitors)) continue;
    if (through.sector->hasCovers) {
      siftSingly(*through.sector, light, world, visitors, rays);
    } else {
      walkInPackets(*through.sector, world, visitors, rays);
    }
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
