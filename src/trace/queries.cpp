// The nearest hit and occlusion, for one ray and for a batch.
#include "trace/queries.hpp"

#include <cstring>

#include "trace/eye_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/queries.cpp"
#include <hwy/foreach_target.h>

#include "trace/crowd-inl.hpp"
#include "trace/hits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

using cOneInt = tIntsOf<cOneLane::Kind>;

/// Traces `batch` a crowd at a time, and calls `use(rays, packet, first, count)` for each lanes' worth of it.
template <class Use>
void traceBatch(cGoal goal, const cWorld& world, const cBatch& batch, const Use& use) {
  constexpr std::size_t crowdSize = cCrowdTracer::crowdSize;
  cCrowdTracer tracer;
  std::array<cRayPacket, crowdSize / laneCount> packets;
  std::array<cStarts, crowdSize / laneCount> starts;
  for (std::size_t first = 0; first < batch.rays.size(); first += crowdSize) {
    const std::size_t count = std::min(crowdSize, batch.rays.size() - first);
    const cRays crowd{std::span{packets}.first((count + laneCount - 1) / laneCount), starts};
    for (std::size_t index = 0; index < crowd.size(); ++index) {
      const std::size_t done = index * laneCount;
      const tRay<cLanes> rays = consecutive(&batch.rays[first + done], count - done);
      const cLanes reach =
          batch.reaches.size() == 1 ? cLanes{batch.reaches[0]} : lanesOf<cLanes>([&](int lane) HWY_ATTR {
            return batch.reaches[first + std::min(done + static_cast<std::size_t>(lane), count - 1)];
          });
      starts[index].point = rays.start;
      packets[index].begin(rays.dir, firstLanes(count - done) && reach > 0, reach);
    }
    tracer.trace(goal, world, crowd);
    for (std::size_t index = 0; index < crowd.size(); ++index) {
      const std::size_t done = index * laneCount;
      use(crowd.ray(index), packets[index], first + done, std::min<std::size_t>(laneCount, count - done));
    }
  }
}

}  // namespace

RAYWICK_KERNEL std::optional<cHit> describe(const cPrimitives& primitives, const cRay& ray,
                                            const cNearest& nearest) {
  // It is written where the caller wants it. Copying numbers that were only just stored makes a processor
  // wait.
  std::optional<cHit> hit;
  if (nearest.id == cNearest::nothing) return hit;
  storeEach(placesOf(primitives, ray.as<cOneLane>(), cOneLane{nearest.distance}, cOneInt{nearest.id},
                     cOneInt{nearest.copy}),
            [to = &hit.emplace()](int /*lane*/) { return to; });
  name(primitives, nearest.id, nearest.copy, *hit);
  return hit;
}

std::optional<cHit> nearestHitInLanes(const cWorld& world, const cRay& ray, float reach) {
  return describe(world.primitives(), ray, findAlone(cGoal::nearest, world, ray, reach));
}

bool isOccludedInLanes(const cWorld& world, const cRay& ray, float reach) {
  return findAlone(cGoal::any, world, ray, reach).id != cNearest::nothing;
}

RAYWICK_KERNEL void findNearestHitsInLanes(const cWorld& world, const cBatch& batch, std::span<cHit> hits) {
  const cPrimitives& primitives = world.primitives();
  traceBatch(cGoal::nearest, world, batch,
             [&](const tRay<cLanes>& rays, const cRayPacket& packet, std::size_t first, std::size_t count)
                 HWY_ATTR {
                   // What is worked out for a miss goes to a spare place, which takes no branch.
                   cHit spare;
                   std::array<cHit*, laneCount> targets;
                   const std::uint32_t isHit = bitsOf(packet.hits());
                   for (std::size_t lane = 0; lane < laneCount; ++lane)
                     targets[lane] = (isHit >> lane & 1) != 0 ? &hits[first + lane] : &spare;
                   std::fill_n(&hits[first], count, cHit{});
                   if (isHit == 0) return;
                   const cLanes distances = select(packet.hits(), packet.distance, 0);
                   storeEach(placesOf(primitives, rays, distances, packet.id, packet.copy),
                             [&](int lane) HWY_ATTR { return targets[static_cast<std::size_t>(lane)]; });
                   forEachLane(packet.hits(), [&](int lane) HWY_ATTR {
                     const cNearest nearest = packet.nearestIn(lane);
                     name(primitives, nearest.id, nearest.copy, *targets[static_cast<std::size_t>(lane)]);
                   });
                 });
}

RAYWICK_KERNEL void findOccludedInLanes(const cWorld& world, const cBatch& batch,
                                        std::span<std::uint8_t> answers) {
  traceBatch(cGoal::any, world, batch,
             [&](const tRay<cLanes>& /*rays*/, const cRayPacket& packet, std::size_t first, std::size_t count)
                 HWY_ATTR {
                   const std::uint32_t isHit = bitsOf(packet.hits());
                   for (std::size_t lane = 0; lane < count; ++lane) answers[first + lane] = isHit >> lane & 1;
                 });
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {

HWY_EXPORT(nearestHitInLanes);
HWY_EXPORT(isOccludedInLanes);
HWY_EXPORT(findNearestHitsInLanes);
HWY_EXPORT(findOccludedInLanes);

std::optional<cHit> nearestHit(const cWorld& world, const cRay& ray, float reach) {
  return HWY_DYNAMIC_DISPATCH(nearestHitInLanes)(world, ray, reach);
}

bool isOccluded(const cWorld& world, const cRay& ray, float reach) {
  return HWY_DYNAMIC_DISPATCH(isOccludedInLanes)(world, ray, reach);
}

void findNearestHits(const cWorld& world, const cBatch& batch, std::span<cHit> hits) {
  HWY_DYNAMIC_DISPATCH(findNearestHitsInLanes)(world, batch, hits);
}

void findOccluded(const cWorld& world, const cBatch& batch, std::span<std::uint8_t> answers) {
  HWY_DYNAMIC_DISPATCH(findOccludedInLanes)(world, batch, answers);
}

}  // namespace raywick
#endif
