// The nearest hit and occlusion, for one ray and for a batch.
#include "trace/queries.hpp"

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

/// Traces `batch` a crowd at a time, and calls `use(packet, first, count)` for each lanes' worth of it.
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
      // The next crowd is read in one burst, too quick for the processor to see it coming.
      const std::size_t next = std::min(first + crowdSize + done, batch.rays.size() - 1);
      prefetchRun(&batch.rays[next], laneCount);
      use(packets[index], first + done, std::min<std::size_t>(laneCount, count - done));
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
  // Describing a hit takes a third as long as finding it. So the misses are left out of the lanes, and the
  // hits wait until what they need has come from memory.
  struct cFound {
    cInts ray;  ///< Counted from `oldest`.
    cInts id;
    cInts copy;
    cLanes distance;
  };
  tStack<cFound> waiting;
  std::size_t oldest = 0;
  const auto describeSome = [&](const cFound& found, const cMask& inUse) HWY_ATTR {
    const cIndices places{found.ray};
    storeEach(
        placesOf(primitives, fetch(&batch.rays[oldest], found.ray), found.distance, found.id, found.copy),
        [&](int lane) HWY_ATTR { return &hits[oldest + places[lane]]; });
    forEachLane(inUse, [&](int lane) HWY_ATTR {
      name(primitives, static_cast<cId>(found.id[lane]), static_cast<std::uint32_t>(found.copy[lane]),
           hits[oldest + places[lane]]);
    });
  };
  traceBatch(cGoal::nearest, world, batch,
             [&](const cRayPacket& packet, std::size_t first, std::size_t count) HWY_ATTR {
               std::fill_n(&hits[first], count, cHit{});
               const cIndices ids{maximum(packet.id, 0)};
               for (int lane = 0; lane < laneCount; ++lane)
                 prefetchDetails(primitives, static_cast<cId>(ids[lane]));
               waiting.pushUpTo(laneCount).push(
                   {cInts::indices() + (first - oldest), packet.id, packet.copy, packet.distance},
                   packet.hits());
               if (first + count < std::min(oldest + cCrowdTracer::crowdSize, hits.size())) return;
               waiting.pop(waiting.size(), describeSome);
               oldest = first + count;
             });
}

RAYWICK_KERNEL void findOccludedInLanes(const cWorld& world, const cBatch& batch,
                                        std::span<std::uint8_t> answers) {
  traceBatch(cGoal::any, world, batch,
             [&](const cRayPacket& packet, std::size_t first, std::size_t count) HWY_ATTR {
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
