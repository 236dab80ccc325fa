// Takes one ray down the tree. The lanes hold a node's eight boxes, not eight rays, because rays that have
// bounced seldom want the same boxes.
#include "trace/bvh.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/bvh_query.cpp"
#include <hwy/foreach_target.h>

#include "simd/lookup-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

using cSlots = tLanes<hn::CappedTag<float, cBvhNode::width>>;
using cChildren = tLanes<hn::CappedTag<std::int32_t, cBvhNode::width>>;

/// A child that the ray has yet to visit, and how far away its box begins.
struct cPending {
  std::uint32_t child;
  float enter;
};

/// A ray, with what its box tests have in common.
class cBoxProbe {
 public:
  explicit cBoxProbe(const cRay& ray) : reciprocalDir(cBox::reciprocal(ray.dir).as<cSlots>()) {
    // The shapes' tests round in proportion to how far out the ray starts, so each box grows by that much.
    const float pad = roundingOf(magnitude(ray.start));
    startForMin = (ray.start + cVector{pad, pad, pad}).as<cSlots>();
    startForMax = (ray.start - cVector{pad, pad, pad}).as<cSlots>();
  }

  /// Writes the children of `node` whose boxes the ray meets before `reach` to `out`. Returns their end.
  cPending* listChildrenMet(const cBvhNode& node, float reach, cPending* out) const {
    for (std::size_t first = 0; first < cBvhNode::width; first += cSlots::count) {
      const tVector<cSlots> min{cSlots::load(&node.minX[first]), cSlots::load(&node.minY[first]),
                                cSlots::load(&node.minZ[first])};
      const tVector<cSlots> max{cSlots::load(&node.maxX[first]), cSlots::load(&node.maxY[first]),
                                cSlots::load(&node.maxZ[first])};
      const tInterval<cSlots> inside =
          tBox<cSlots>{min - startForMin, max - startForMax}.crossingFromOrigin(reciprocalDir);
      const auto unused = equal(cChildren::load(reinterpret_cast<const std::int32_t*>(&node.children[first])),
                                cBvhNode::noChild);
      forEachLane(without(maximum(inside.enter, 0) <= minimum(inside.leave, reach), unused),
                  [&](int lane) HWY_ATTR {
                    *out++ = {node.children[first + static_cast<std::size_t>(lane)], inside.enter[lane]};
                  });
    }
    return out;
  }

 private:
  tVector<cSlots> reciprocalDir;
  tVector<cSlots> startForMin;
  tVector<cSlots> startForMax;
};

enum class cGoal : std::uint8_t { nearest, any };

template <cGoal Goal>
cNearest find(const cBvh& bvh, const cPrimitives& primitives, const cRay& ray, float reach) {
  cNearest nearest{reach};
  const auto consider = [&](cId id, float distance) HWY_ATTR {
    if (distance < nearest.distance) nearest = {distance, id};
  };
  const auto isDone = [&]() HWY_ATTR { return Goal == cGoal::any && nearest.id != cNearest::nothing; };
  for (cId id = primitives.firstPlane(); id < primitives.count(); ++id) {
    consider(id, primitives.planes[id - primitives.firstPlane()].intersect(ray));
  }

  const cBoxProbe probe{ray};
  const cTransform alongRay = primitives.triangles.empty() ? cTransform{} : cTriangle::lookingAlong(ray.dir);
  std::array<cPending, std::size_t{cBvh::maxDepth} * cBvhNode::width> stack;
  cPending* top = stack.data();
  *top++ = {0, 0};
  while (top != stack.data() && !isDone()) {
    const auto [child, enter] = *--top;
    if (enter > nearest.distance) continue;
    if ((child & cBvhNode::leafBit) != 0) {
      const cId id = child & ~cBvhNode::leafBit;
      consider(id, primitives.visitBounded(
                       id, [&](const auto& shape) HWY_ATTR { return distanceTo(shape, ray, alongRay); }));
      continue;
    }
    cPending* const first = top;
    top = probe.listChildrenMet(bvh.nodes[child], nearest.distance, top);
    if (Goal == cGoal::any) continue;
    // Put the nearest on top, since a hit in it may rule out the rest. So few are quickest sorted by
    // insertion.
    for (cPending* next = first + 1; next < top; ++next) {
      for (cPending* at = next; at > first && at[-1].enter < at->enter; --at) std::swap(at[-1], *at);
    }
  }
  return nearest;
}

}  // namespace

RAYWICK_KERNEL cNearest findNearestInLanes(const cBvh& bvh, const cPrimitives& primitives, const cRay& ray,
                                           float reach) {
  return find<cGoal::nearest>(bvh, primitives, ray, reach);
}

RAYWICK_KERNEL bool findAnyInLanes(const cBvh& bvh, const cPrimitives& primitives, const cRay& ray,
                                   float reach) {
  return find<cGoal::any>(bvh, primitives, ray, reach).id != cNearest::nothing;
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {

HWY_EXPORT(findNearestInLanes);
HWY_EXPORT(findAnyInLanes);

cNearest findNearest(const cBvh& bvh, const cPrimitives& primitives, const cRay& ray, float reach) {
  return HWY_DYNAMIC_DISPATCH(findNearestInLanes)(bvh, primitives, ray, reach);
}

bool findAny(const cBvh& bvh, const cPrimitives& primitives, const cRay& ray, float reach) {
  return HWY_DYNAMIC_DISPATCH(findAnyInLanes)(bvh, primitives, ray, reach);
}

}  // namespace raywick
#endif
