// Off a mirror that is flat or large, the rays of a packet still go much the same way. Then one *beam* around
// them all goes down the tree in their place, and only the shapes that it touches are tested.
#include "trace/eye_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/beam.cpp"
#include <hwy/foreach_target.h>

#include "trace/crowd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// If a direction is this far from the first along an axis, a beam would touch too much that no ray does.
constexpr float widestSpread = 0.3F;

/// After this many tests, the shapes are small next to the beam, and the crowd is sooner done.
constexpr int mostTests = 40;

/// At distance t, it holds the points from `starts.min + dirs.min * t` to `starts.max + dirs.max * t`.
class cBeam {
 public:
  cBeam(const cBox& starts, const cBox& dirs)
      : ofLeast(tProbe<float>::of(padded(starts).min, dirs.min)),
        ofGreatest(tProbe<float>::of(padded(starts).max, dirs.max)) {}

  /// The part of it, up to `reach`, that overlaps each of `boxes`.
  tInterval<cLanes> within(const tBox<cLanes>& boxes, float reach) const {
    tInterval<cLanes> inside{0, reach};
    HWY_UNROLL(3)
    for (int axis = 0; axis < 3; ++axis) {
      // Its greatest side must have come past a box's least, and its least not have gone past the greatest.
      limit(inside, boxes.min[axis], ofGreatest, axis, ofGreatest.perUnit[axis] > 0);
      limit(inside, boxes.max[axis], ofLeast, axis, ofLeast.perUnit[axis] < 0);
    }
    return inside;
  }

 private:
  static void limit(tInterval<cLanes>& inside, const cLanes& sides, const tProbe<float>& edge, int axis,
                    bool isEntry) {
    // A limit that does not apply is put infinitely far away, which takes no branch.
    const cLanes atSides = sides * edge.perUnit[axis];
    inside.enter = maximum(inside.enter, minimum(atSides + edge.enterShift[axis], isEntry ? infinity : 0));
    inside.leave =
        minimum(inside.leave, maximum(atSides + edge.leaveShift[axis], isEntry ? infinity : -infinity));
  }

  tProbe<float> ofLeast;
  tProbe<float> ofGreatest;
};

/// Returns false if it gives up. What `packet` has met by then still holds.
bool traceBeam(const cWorld& world, const tRay<cLanes>& rays, cRayPacket& packet) {
  const cMask inUse = packet.distance > 0 && isTraceable(rays.start, rays.dir);
  if (laneCount == 1 || !any(inUse)) return false;
  const tVector<cLanes> ofFirst = laneOf(rays.dir, firstOf(inUse)).as<cLanes>();
  if (any(inUse && magnitude(rays.dir - ofFirst) > widestSpread)) return false;

  const auto around = [&](const tVector<cLanes>& values) HWY_ATTR {
    const tBox<cLanes> none;
    return boxAroundLanes({select(inUse, values, none.min), select(inUse, values, none.max)});
  };
  const cPrimitives& primitives = world.primitives();
  const cBvh& bvh = world.bvh();
  const cBeam beam{around(rays.start), around(rays.dir)};
  const tTransform<cLanes> alongRays =
      primitives.triangles.empty() ? tTransform<cLanes>{} : tTriangle<cLanes>::lookingAlong(rays.dir);
  meetPlanes(primitives, rays, packet);
  float reach = minimum(largestLane(packet.distance), std::numeric_limits<float>::max());
  int tests = 0;
  const auto meet = [&](cId id, const auto& shape) HWY_ATTR {
    packet.consider(id, distanceTo(shape, rays, alongRays));
    ++tests;
  };
  const auto meetPack = [&](const auto& pack, const auto& shapes, cId firstId) HWY_ATTR {
    for (std::size_t first = 0; first < bvhWidth; first += laneCount) {
      const auto [enter, leave] = beam.within(padded(shapesIn(pack, first).bounds()), reach);
      forEachLane(enter <= leave && bitsIn(pack.ids, first) > cChild::none, [&](int lane) HWY_ATTR {
        const cId id = pack.ids[first + static_cast<std::size_t>(lane)];
        meet(id, shapes[id - firstId]);
      });
    }
  };
  const auto measure = [&](const cBvhNode& node, std::size_t first) HWY_ATTR {
    const auto [enter, leave] = beam.within(boxesIn(node, first), reach);
    return tInterval<cLanes>{enter,
                             select(equal(bitsIn(node.children, first), cChild::none), cLanes{-1}, leave)};
  };
  seek(bvh, 0, reach, measure, [&](cChild child) HWY_ATTR {
    if (child.kind() == cChild::spheres) {
      meetPack(bvh.spherePacks[child.index()], primitives.spheres, 0);
    } else if (child.kind() == cChild::triangles) {
      meetPack(bvh.trianglePacks[child.index()], primitives.triangles, primitives.firstTriangle());
    } else {
      primitives.visitBounded(child.index(), [&](const auto& shape) HWY_ATTR { meet(child.index(), shape); });
    }
    reach = minimum(largestLane(packet.distance), reach);
    return ++tests < mostTests;
  });
  return tests < mostTests;
}

}  // namespace

RAYWICK_KERNEL void traceNeighbors(const cWorld& world, const cRays& rays, cCrowdTracer& crowd) {
  // A packet that is done shows the crowd no reach meanwhile.
  for (std::size_t first = 0; first < rays.size(); first += packetsPerTile) {
    const cRays some = rays.part(first, std::min(packetsPerTile, rays.size() - first));
    std::array<cLanes, packetsPerTile> distancesOfDone;
    for (std::size_t index = 0; index < some.size(); ++index) {
      cRayPacket& packet = some.packets[index];
      const bool isDone = world.primitives().copies.empty() && traceBeam(world, some.ray(index), packet);
      distancesOfDone[index] = isDone ? std::exchange(packet.distance, 0) : 0;
    }
    crowd.trace(cGoal::nearest, world, some);
    for (std::size_t index = 0; index < some.size(); ++index) {
      some.packets[index].distance = maximum(some.packets[index].distance, distancesOfDone[index]);
    }
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
