// The points of a tile mostly lie close together, and then few primitives can shade any of them: often none.
// So the tile as a whole rules out what it can, before any of its rays does any work.
#include "trace/eye_bins.hpp"
#include "trace/light_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/shadows.cpp"
#include <hwy/foreach_target.h>

#include "trace/shadows-inl.hpp"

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

/// Takes out the rays for which `blocks(ray, reach)` holds.
template <class Blocks>
void block(const cShadowRays& rays, const Blocks& blocks) {
  for (std::size_t index = 0; index < rays.packets.size(); ++index) {
    cShadowPacket& packet = rays.packets[index];
    packet.isClear = without(packet.isClear, blocks(rays.ray(index), packet.reach));
  }
}

void testApart(cId id, const cLight& light, const cPrimitives& primitives, const cShadowRays& rays) {
  if (id < primitives.firstTriangle() && !holdsLight(primitives.spheres[id], light)) {
    const tSphere<cLanes> sphere = primitives.spheres[id].as<cLanes>();
    block(rays,
          [&](const tRay<cLanes>& ray, const cLanes& reach) HWY_ATTR { return sphere.touches(ray, reach); });
    return;
  }
  primitives.visit(id, [&](const auto& shape) HWY_ATTR {
    const auto inLanes = shape.template as<cLanes>();
    block(rays, [&](const tRay<cLanes>& ray, const cLanes& reach)
                    HWY_ATTR { return inLanes.intersect(ray) < reach; });
  });
}

void suspectApart(const cLightBins& bins, const cPrimitives& primitives, const cBox& around,
                  std::vector<cId>& suspects) {
  // Every ray stays as close to the one from the tile's middle as it starts. With the lamp right there, that
  // one has no length and no direction, and rules out nothing.
  const tSphere<cLanes> tile = ballAround(around).as<cLanes>();
  const tRayToLight<cLanes> middle = rayToLight(tile.center, bins.light);
  for (std::size_t first = 0; first < bins.apart.size(); first += laneCount) {
    const std::size_t count = bins.apart.size() - first;
    tSphere<cLanes> balls = consecutive(&bins.ballsOfApart[first], count);
    balls.radius = balls.radius + tile.radius;
    forEachLane(firstLanes(count) && (balls.touches(middle.ray, middle.reach) || middle.reach <= 0),
                [&](int lane) HWY_ATTR {
                  const cId id = bins.apart[first + static_cast<std::size_t>(lane)];
                  if (!primitives.isFlat(id) || reachesBehind(around, primitives.planeOf(id), bins.light)) {
                    suspects.push_back(id);
                  }
                });
  }
}

/// Whether some of `box` is seen through face `index` of the cube around `lamp`.
bool reachesCubeFace(const cBox& box, const cVector& lamp, std::size_t index) {
  const cVector low = box.min - lamp;
  const cVector high = box.max - lamp;
  const cVector leastAside = maximum(maximum(low, -high), cVector::O);
  const int axis = static_cast<int>(index / 2);
  return (index % 2 == 0 ? high[axis] : -low[axis]) >= magnitude(leastAside);
}

/// Whether `face` lists anything in the cells under `box`.
bool listsAnything(const cLightBins::cFace& face, const cBox& box) {
  const cFootprint footprint = footprintOf(box, face.projection);
  if (footprint.left > footprint.right) return false;
  const cCellRange range = face.bins.cellsUnder(footprint);
  for (std::size_t row = range.top; row <= range.bottom; ++row) {
    if (face.bins.hasEntries(range, row)) return true;
  }
  return false;
}

}  // namespace

RAYWICK_KERNEL void findSuspects(const cLightBins& bins, const cPrimitives& primitives, const cBox& around,
                                 cSuspects& suspects) {
  suspects.apart.clear();
  suspectApart(bins, primitives, around, suspects.apart);
  suspects.faces = 0;
  for (std::size_t index = 0; index < bins.faces.size(); ++index) {
    if (bins.isCube() && !reachesCubeFace(around, bins.light.position, index)) continue;
    if (listsAnything(bins.faces[index], around)) suspects.faces |= 1U << index;
  }
}

RAYWICK_KERNEL void castShadows(const cLightBins& bins, const cWorld& world, const cSuspects& suspects,
                                const cShadowRays& shadowRays) {
  const cShadowRays rays = shadowRays;
  for (const cId id : suspects.apart) testApart(id, bins.light, world.primitives(), rays);
  for (std::uint32_t faces = suspects.faces; faces != 0; faces &= faces - 1) {
    walkLists(bins, bins.faces[static_cast<std::size_t>(std::countr_zero(faces))], world, rays);
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
