// Scattered rays each take their own way down the tree, and no processor can guess it. A wrong guess costs
// more than opening a node. So nothing here branches on what a ray meets: a crowd of rays turns lists of
// jobs into other lists, one step for all of them at a time.
//
//   openNodes()    due nodes               ->  found: the children whose boxes each ray meets
//   sortFound()    found                   ->  due, if it is the nearest child of its node, and else later
//   testPacks()    due packs and singles   ->  hits, which make their rays shorter
//   recall()       later                   ->  found, as due, unless the ray has become too short for it
#include "trace/eye_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/crowd.cpp"
#include <hwy/foreach_target.h>

#include "trace/crowd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

constexpr std::int32_t rayBits = cCrowdTracer::crowdSize - 1;

/// A ticket's sign is free, since no box begins behind its ray. It marks a job that should not wait.
constexpr std::int32_t dueBit = std::numeric_limits<std::int32_t>::min();

/// With fewer jobs than this, a step is mostly overhead, and so some that could wait are taken early.
constexpr std::size_t fewJobs = 64;

/// Whether most of the tree is outside of a core's own cache, which holds a megabyte or two.
bool outgrowsCache(const cBvh& bvh) {
  return std::span{bvh.spherePacks}.size_bytes() + std::span{bvh.trianglePacks}.size_bytes() > 2'000'000;
}

}  // namespace

RAYWICK_KERNEL void cCrowdTracer::admit(std::size_t index, const tRay<cLanes>& rays, const cLanes& reach,
                                        const cInts& roots, bool hasTriangles) {
  const std::size_t first = index * laneCount;
  // The float just below, because a hit at the very end does not count.
  const cLanes lastCounted = bitsAsFloats(bitsAsInts(reach) - 1);
  storeEach(tTraveler<cLanes>{tProbe<cLanes>::of(rays.start, rays.dir), rays.start, rays.dir, lastCounted},
            [&](int lane) HWY_ATTR { return &travelers[first] + lane; });
  if (hasTriangles) {
    storeEach(tLean<cLanes>::of(rays.start, rays.dir),
              [&](int lane) HWY_ATTR { return &leans[first] + lane; });
  }
  std::fill_n(&distanceOfHit[first], laneCount, infinity);
  std::fill_n(&idOfHit[first], laneCount, cNearest::nothing);
  due[cChild::node].pushUpTo(laneCount).push({roots, cInts::indices() + first},
                                             reach > 0 && isTraceable(rays.start, rays.dir));
}

RAYWICK_KERNEL void cCrowdTracer::openNodes(const cBvh& bvh) {
  const cBvhNode* const nodes = bvh.nodes.data();
  auto toFound = found.pushUpTo(std::min(due[cChild::node].size(), crowdSize) * bvhWidth);
  due[cChild::node].popSinglyFor(
      nodes, outgrowsCache(bvh), crowdSize, [&](const std::array<std::uint32_t, 2>& job) HWY_ATTR {
        const auto [index, ray] = job;
        std::array<cInts, bvhWidth / laneCount> tickets;
        std::array<cMask, bvhWidth / laneCount> isMet;
        cInts nearest = std::numeric_limits<std::int32_t>::max();
        for (std::size_t part = 0; part < tickets.size(); ++part) {
          const auto [enter, leave] =
              within(nodes[index], part * laneCount, travelers[ray].probe, travelers[ray].reach);
          isMet[part] = enter <= leave;
          tickets[part] = (bitsAsInts(enter) & ~rayBits) | ray;
          nearest = select(isMet[part], minimum(nearest, tickets[part]), nearest);
        }
        nearest = leastOfLanes(nearest);
        for (std::size_t part = 0; part < tickets.size(); ++part) {
          toFound.push({bitsIn(nodes[index].children, part * laneCount),
                        select(equal(tickets[part], nearest), nearest | dueBit, tickets[part])},
                       isMet[part]);
        }
      });
}

RAYWICK_KERNEL void cCrowdTracer::recall() {
  while (due[cChild::node].size() + found.size() < fewJobs && later.size() > 0) {
    auto toFound = found.pushUpTo(fewJobs);
    later.pop(fewJobs, [&](const cJobs& jobs, const cMask& inUse) HWY_ATTR {
      const cLanes enter = bitsAsFloats(jobs.ticket & ~rayBits);
      toFound.push({jobs.child, jobs.ticket | dueBit},
                   inUse && enter <= fetch(travelers.data(), jobs.ticket & rayBits).reach);
    });
  }
}

RAYWICK_KERNEL void cCrowdTracer::sortFound(const cBvh& bvh) {
  const std::size_t count = found.size();
  auto toLater = later.pushUpTo(count);
  std::array toDue{due[0].pushUpTo(count), due[1].pushUpTo(count), due[2].pushUpTo(count),
                   due[3].pushUpTo(count)};
  const std::array isThere{true, !bvh.spherePacks.empty(), !bvh.trianglePacks.empty(), true};
  found.pop(count, [&](const cJobs& jobs, const cMask& inUse) HWY_ATTR {
    const cMask isDue = inUse && jobs.ticket < 0;
    toLater.push(jobs, without(inUse, isDue));
    const cInts kinds = shiftedRight<cChild::indexBits>(jobs.child);
    const cJobs plain{jobs.child & ((1 << cChild::indexBits) - 1), jobs.ticket & rayBits};
    HWY_UNROLL(4)
    for (std::size_t kind = 0; kind < toDue.size(); ++kind) {
      if (isThere[kind]) toDue[kind].push(plain, isDue && equal(kinds, kind));
    }
  });
}

template <class Packs>
void cCrowdTracer::testPacks(const Packs& packs, bool isFar, tStack<cJobs>& jobs) {
  const auto* const all = packs.data();
  auto toHits = hits.pushUpTo(jobs.size() * bvhWidth);
  jobs.popSinglyFor(all, isFar, jobs.size(), [&](const std::array<std::uint32_t, 2>& job) HWY_ATTR {
    const auto [index, ray] = job;
    const tTraveler<float>& one = travelers[ray];
    for (std::size_t first = 0; first < bvhWidth; first += laneCount) {
      const cLanes distances =
          distancesIn(all[index], first, cRay::alongUnit(one.start, one.dir), leans[ray]);
      toHits.push({ray, bitsIn(all[index].ids, first), distances}, distances <= one.reach);
    }
  });
}

/// Here each lane has a ray and a primitive of its own. A triangle is never single.
RAYWICK_KERNEL void cCrowdTracer::testSingles(const cPrimitives& primitives) {
  tStack<cJobs>& singles = due[cChild::single];
  auto toHits = hits.pushUpTo(singles.size());
  auto toCopies = copies.pushUpTo(singles.size());
  singles.pop(singles.size(), [&](const cJobs& jobs, const cMask& inUse) HWY_ATTR {
    const tTraveler<cLanes> each = fetch(travelers.data(), jobs.ticket);
    cLanes distances = infinity;
    const auto meet = [&](const auto& shapes, cId first) HWY_ATTR {
      forKind(jobs.child, first, shapes.size(), [&](const cMask& isKind, const cInts& index) HWY_ATTR {
        distances = select(
            isKind, fetch(shapes.data(), index).intersect(tRay<cLanes>::alongUnit(each.start, each.dir)),
            distances);
      });
    };
    meet(primitives.spheres, 0);
    meet(primitives.cones, primitives.firstCone());
    meet(primitives.stretched, primitives.firstStretched());
    toHits.push({jobs.ticket, jobs.child, distances}, inUse && distances <= each.reach);
    toCopies.push({jobs.child - primitives.count(), jobs.ticket},
                  without(inUse, jobs.child < primitives.count()));
  });
}

/// The rays that have come to copies go to their models, as a crowd of their own.
RAYWICK_KERNEL void cCrowdTracer::enterCopies(cGoal goal, const cWorld& world) {
  if (!inModels) inModels = std::make_unique<cCrowdTracer>();
  std::array<cJobs, crowdSize / laneCount> entered;
  std::array<cLanes, crowdSize / laneCount> distmults;
  std::size_t packets = 0;
  copies.pop(crowdSize, [&](const cJobs& jobs, const cMask& inUse) HWY_ATTR {
    const tTraveler<cLanes> each = fetch(travelers.data(), jobs.ticket);
    const tRay<cLanes> local = tRay<cLanes>::alongUnit(each.start, each.dir)
                                   .transformed(fetch(world.primitives().toLocal.data(), jobs.child));
    const cIndices objects{jobs.child};
    inModels->admit(packets, local, select(inUse, reachInModel(each.reach, local), 0),
                    lanesOf<cInts>([&](int lane) HWY_ATTR { return world.rootOfCopy(objects[lane]); }), true);
    entered[packets] = jobs;
    distmults[packets++] = local.distmult;
  });
  inModels->run(goal, world);
  for (std::size_t place = 0; place < packets * laneCount; ++place) {
    const cJobs& jobs = entered[place / laneCount];
    const auto lane = static_cast<int>(place % laneCount);
    const auto ray = static_cast<std::size_t>(jobs.ticket[lane]);
    cNearest hit = inModels->hitOf(place);
    hit.distance *= distmults[place / laneCount][lane];
    if (hit.distance > travelers[ray].reach || hit.id == cNearest::nothing) continue;
    if (hit.rank() < hitOf(ray).rank()) copyOfHit[ray] = static_cast<std::uint32_t>(jobs.child[lane]);
    note(ray, goal, hit);
  }
}

inline void cCrowdTracer::note(std::size_t ray, cGoal goal, const cNearest& hit) {
  const std::uint64_t rank = std::min(hitOf(ray).rank(), hit.rank());
  const auto distance = std::bit_cast<float>(static_cast<std::uint32_t>(rank >> 32));
  distanceOfHit[ray] = distance;
  idOfHit[ray] = static_cast<cId>(rank);
  travelers[ray].reach = goal == cGoal::any ? -1 : distance;
}

RAYWICK_KERNEL void cCrowdTracer::run(cGoal goal, const cWorld& world) {
  const cBvh& bvh = world.bvh();
  do {
    openNodes(bvh);
    sortFound(bvh);
    if (due[cChild::spheres].size() > 0) testPacks(bvh.spherePacks, outgrowsCache(bvh), due[cChild::spheres]);
    if (due[cChild::triangles].size() > 0)
      testPacks(bvh.trianglePacks, outgrowsCache(bvh), due[cChild::triangles]);
    if (due[cChild::single].size() > 0) testSingles(world.primitives());
    hits.popSingly(hits.size(), [&](const std::array<std::uint32_t, 3>& hit)
                                    HWY_ATTR { note(hit[0], goal, {std::bit_cast<float>(hit[2]), hit[1]}); });
    while (copies.size() > 0) enterCopies(goal, world);
    recall();
  } while (due[cChild::node].size() + found.size() > 0);
}

RAYWICK_KERNEL void cCrowdTracer::trace(cGoal goal, const cWorld& world, const cRays& rays) {
  const cPrimitives& primitives = world.primitives();
  for (std::size_t first = 0; first < rays.size(); first += crowdSize / laneCount) {
    const cRays crowd = rays.part(first, std::min(crowdSize / laneCount, rays.size() - first));
    std::array<bool, crowdSize / laneCount> hasRays;
    for (std::size_t index = 0; index < crowd.size(); ++index) {
      cRayPacket& packet = crowd.packets[index];
      hasRays[index] = any(packet.distance > 0);
      if (!hasRays[index]) continue;
      meetPlanes(primitives, crowd.ray(index), packet);
      const cLanes reach =
          goal == cGoal::any ? select(packet.hits(), cLanes{0}, packet.distance) : packet.distance;
      admit(index, crowd.ray(index), reach, 0, !primitives.triangles.empty());
    }
    run(goal, world);
    for (std::size_t index = 0; index < crowd.size(); ++index) {
      cRayPacket& packet = crowd.packets[index];
      packet.copy = cNearest::nothing;
      if (!hasRays[index]) continue;
      packet.consider(cInts::load(reinterpret_cast<const std::int32_t*>(&idOfHit[index * laneCount])),
                      cLanes::load(&distanceOfHit[index * laneCount]));
      if (primitives.copies.empty()) continue;
      forEachLane(packet.hits(), [&](int lane) HWY_ATTR {
        if (!primitives.isInModel(static_cast<cId>(packet.id[lane]))) return;
        packet.copy.set(lane, static_cast<std::int32_t>((&copyOfHit[index * laneCount])[lane]));
      });
    }
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
