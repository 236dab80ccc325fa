// One ray goes down the tree, and uses the lanes for all the boxes of a node at once.
#include "trace/eye_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/tree_alone.cpp"
#include <hwy/foreach_target.h>

#include "trace/tree-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

template <class Shape>
float distanceAlone(const Shape& shape, const cRay& ray) {
  return shape.template as<cOneLane>().intersect(ray.as<cOneLane>())[0];
}

cNearest findInCopy(std::uint32_t object, cGoal goal, const cWorld& world, const cRay& ray, float reach);

/// As findAlone(), but only in the tree below node `root`.
RAYWICK_KERNEL cNearest findBelow(std::uint32_t root, cGoal goal, const cWorld& world, const cRay& ray,
                                  float reach) {
  if (!isTraceable(ray.start, ray.dir) || !(reach > 0)) return {reach};
  const cPrimitives& primitives = world.primitives();
  const cBvh& bvh = world.bvh();
  const tProbe<float> probe = tProbe<float>::of(ray.start, ray.dir);
  const cLean lean = primitives.triangles.empty() ? cLean{} : leanOf(ray);
  cNearest nearest{reach};
  const auto consider = [&](const cNearest& hit) HWY_ATTR {
    if (hit.id != cNearest::nothing && hit.distance < reach && hit.rank() < nearest.rank()) nearest = hit;
  };
  const auto meetPack = [&](const auto& pack) HWY_ATTR {
    forEachMet(pack, ray, lean, nearest.distance, [&](float distance, cId id) HWY_ATTR {
      if (goal == cGoal::nearest) prefetchDetails(primitives, id);
      consider({distance, id});
    });
  };
  const auto measure = [&](const cBvhNode& node, std::size_t first)
                           HWY_ATTR { return within(node, first, probe, nearest.distance); };
  seek(bvh, root, nearest.distance, measure, [&](cChild child) HWY_ATTR {
    const std::uint32_t index = child.index();
    if (child.kind() == cChild::spheres) {
      meetPack(bvh.spherePacks[index]);
    } else if (child.kind() == cChild::triangles) {
      meetPack(bvh.trianglePacks[index]);
    } else if (index < primitives.count()) {
      primitives.visitBounded(
          index, [&](const auto& shape) HWY_ATTR { consider({distanceAlone(shape, ray), index}); });
    } else {
      consider(findInCopy(index - primitives.count(), goal, world, ray, nearest.distance));
    }
    return goal == cGoal::nearest || nearest.id == cNearest::nothing;
  });
  return nearest;
}

HWY_NOINLINE cNearest findInCopy(std::uint32_t object, cGoal goal, const cWorld& world, const cRay& ray,
                                 float reach) {
  const cRay local =
      laneOf(ray.as<cOneLane>().transformed(world.primitives().toLocal[object].as<cOneLane>()), 0);
  const cNearest there = findBelow(world.rootOfCopy(object), goal, world, local, reachInModel(reach, local));
  return {there.distance * local.distmult, there.id, object};
}

}  // namespace

RAYWICK_KERNEL cNearest findAlone(cGoal goal, const cWorld& world, const cRay& ray, float reach) {
  const cPrimitives& primitives = world.primitives();
  cNearest onPlane{reach};
  for (cId id = primitives.firstPlane(); id < primitives.count(); ++id) {
    const float distance = distanceAlone(primitives.planes[id - primitives.firstPlane()], ray);
    if (distance < onPlane.distance) onPlane = {distance, id};
  }
  const cNearest inTree = findBelow(0, goal, world, ray, onPlane.distance);
  return inTree.id != cNearest::nothing ? inTree : onPlane;
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
