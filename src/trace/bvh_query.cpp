// Takes rays down the tree. A packet goes together as long as its rays want the same boxes. A single ray uses
// the lanes the other way round, for a node's eight boxes at once.
#include "trace/eye_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/bvh_query.cpp"
#include <hwy/foreach_target.h>

#include "trace/packet-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

using cSlots = tLanes<hn::CappedTag<float, cBvhNode::width>>;
using cChildren = tLanes<hn::CappedTag<std::int32_t, cBvhNode::width>>;

/// With no more rays than this left in a packet, they are quicker one at a time.
constexpr std::size_t fewRays = 1 + laneCount / 8;

constexpr std::size_t stackSize = std::size_t{cBvh::maxDepth} * cBvhNode::width;

/// A child that has yet to be visited, and how far away its box begins.
struct cPending {
  std::uint32_t child;
  float enter;

  bool isLeaf() const { return (child & cBvhNode::leafBit) != 0; }
  cId id() const { return child & ~cBvhNode::leafBit; }
};

/// Puts the nearest last, on top of the stack, since a hit in it may rule out the rest.
void sortFarToNear(cPending* first, const cPending* end) {
  // So few are quickest sorted by insertion.
  for (cPending* next = first + 1; next < end; ++next) {
    for (cPending* at = next; at > first && at[-1].enter < at->enter; --at) std::swap(at[-1], *at);
  }
}

/// Rays, with what their box tests have in common.
template <class T>
class tBoxProbe {
 public:
  explicit tBoxProbe(const tRay<T>& ray) : reciprocalDir(tBox<T>::reciprocal(ray.dir)) {
    // The shapes' tests round in proportion to how far out a ray starts, so each box grows by that much.
    const T pad = roundingOf(magnitude(ray.start));
    startForMin = ray.start + tVector<T>{pad, pad, pad};
    startForMax = ray.start - tVector<T>{pad, pad, pad};
  }

  /// The part of each ray, up to `reach`, that is in `box`.
  tInterval<T> within(const tBox<T>& box, const T& reach) const {
    const tInterval<T> line =
        tBox<T>{box.min - startForMin, box.max - startForMax}.crossingFromOrigin(reciprocalDir);
    return {maximum(line.enter, 0), minimum(line.leave, reach)};
  }

 private:
  tVector<T> reciprocalDir;
  tVector<T> startForMin;
  tVector<T> startForMax;
};

/// Writes the children of `node` whose boxes one ray meets before `reach` to `out`. Returns their end.
cPending* listChildrenMet(const cBvhNode& node, const tBoxProbe<cSlots>& probe, float reach, cPending* out) {
  for (std::size_t first = 0; first < cBvhNode::width; first += cSlots::count) {
    const auto row = [&](const std::array<float, cBvhNode::width>& values)
                         HWY_ATTR { return cSlots::load(&values[first]); };
    const tInterval<cSlots> inside = probe.within(
        {{row(node.minX), row(node.minY), row(node.minZ)}, {row(node.maxX), row(node.maxY), row(node.maxZ)}},
        reach);
    const auto unused = equal(cChildren::load(reinterpret_cast<const std::int32_t*>(&node.children[first])),
                              cBvhNode::noChild);
    forEachLane(without(inside.enter <= inside.leave, unused), [&](int lane) HWY_ATTR {
      *out++ = {node.children[first + static_cast<std::size_t>(lane)], inside.enter[lane]};
    });
  }
  return out;
}

enum class cGoal : std::uint8_t { nearest, any };

/// What one ray meets before `reach` in the part of the tree below node `root`.
template <cGoal Goal>
RAYWICK_KERNEL cNearest findBelow(std::uint32_t root, const cBvh& bvh, const cPrimitives& primitives,
                                  const cRay& ray, float reach) {
  cNearest nearest{reach};
  const tBoxProbe<cSlots> probe{ray.as<cSlots>()};
  const cTransform alongRay = primitives.triangles.empty() ? cTransform{} : cTriangle::lookingAlong(ray.dir);
  std::array<cPending, stackSize> stack;
  cPending* top = stack.data();
  *top++ = {root, 0};
  while (top != stack.data()) {
    const cPending next = *--top;
    if (next.enter > nearest.distance) continue;
    if (next.isLeaf()) {
      nearest.consider(next.id(), primitives.visitBounded(next.id(), [&](const auto& shape) HWY_ATTR {
        return distanceTo(shape, ray, alongRay);
      }));
      if (Goal == cGoal::any && nearest.id != cNearest::nothing) break;
    } else {
      cPending* const first = top;
      top = listChildrenMet(bvh.nodes[next.child], probe, nearest.distance, top);
      if (Goal == cGoal::nearest) sortFarToNear(first, top);
    }
  }
  return nearest;
}

template <cGoal Goal>
cNearest find(const cBvh& bvh, const cPrimitives& primitives, const cRay& ray, float reach) {
  cNearest onPlane{reach};
  for (cId id = primitives.firstPlane(); id < primitives.count(); ++id) {
    onPlane.consider(id, primitives.planes[id - primitives.firstPlane()].intersect(ray));
  }
  const cNearest inTree = findBelow<Goal>(0, bvh, primitives, ray, onPlane.distance);
  return inTree.id != cNearest::nothing ? inTree : onPlane;
}

void tracePacket(const cBvh& bvh, const cPrimitives& primitives, const tRay<cLanes>& rays,
                 cRayPacket& packet) {
  for (cId id = primitives.firstPlane(); id < primitives.count(); ++id) {
    packet.consider(id, primitives.planes[id - primitives.firstPlane()].as<cLanes>().intersect(rays));
  }

  const tBoxProbe<cLanes> probe{rays};
  const tTransform<cLanes> alongRays =
      primitives.triangles.empty() ? tTransform<cLanes>{} : tTriangle<cLanes>::lookingAlong(rays.dir);
  // A pending child's `enter` is that of one ray, to sort by. Its box is tested again when its turn comes.
  std::array<cPending, stackSize> stack;
  cPending* top = stack.data();
  const auto open = [&](std::uint32_t index, const cMask& active) HWY_ATTR {
    if (countOf(active) <= fewRays) {
      forEachLane(active, [&](int lane) HWY_ATTR {
        const cRay ray = cRay::alongUnit(laneOf(rays.start, lane), laneOf(packet.dir, lane));
        const cNearest nearest =
            findBelow<cGoal::nearest>(index, bvh, primitives, ray, packet.distance[lane]);
        packet.consider(nearest.id,
                        select(equal(cInts::indices(), lane), cLanes{nearest.distance}, infinity));
      });
      return;
    }
    const cBvhNode& node = bvh.nodes[index];
    cPending* const first = top;
    const int leader = firstOf(active);
    for (std::uint32_t slot = 0; slot < cBvhNode::width && node.children[slot] != cBvhNode::noChild; ++slot) {
      const tInterval<cLanes> inside = probe.within(node.box(slot).as<cLanes>(), packet.distance);
      *top = {index * cBvhNode::width + slot, inside.enter[leader]};
      top += any(active && inside.enter <= inside.leave) ? 1 : 0;
    }
    sortFarToNear(first, top);
  };

  const cMask inUse = packet.distance > 0;
  open(0, inUse);
  while (top != stack.data()) {
    const std::uint32_t place = (--top)->child;
    const cBvhNode& parent = bvh.nodes[place / cBvhNode::width];
    const cPending next{parent.children[place % cBvhNode::width], 0};
    if (next.isLeaf()) {
      packet.consider(next.id(), primitives.visitBounded(next.id(), [&](const auto& shape) HWY_ATTR {
        return distanceTo(shape, rays, alongRays);
      }));
    } else {
      const tInterval<cLanes> inside =
          probe.within(parent.box(place % cBvhNode::width).as<cLanes>(), packet.distance);
      open(next.child, inUse && inside.enter <= inside.leave);
    }
  }
}

}  // namespace

RAYWICK_KERNEL void traceThroughTree(const cWorld& world, const cRays& rays) {
  const cBvh& bvh = world.bvh();
  for (std::size_t index = 0; index < rays.size(); ++index) {
    tracePacket(bvh, world.primitives(), rays.ray(index), rays.packets[index]);
  }
}

cNearest findNearestInLanes(const cBvh& bvh, const cPrimitives& primitives, const cRay& ray, float reach) {
  return find<cGoal::nearest>(bvh, primitives, ray, reach);
}

bool findAnyInLanes(const cBvh& bvh, const cPrimitives& primitives, const cRay& ray, float reach) {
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
