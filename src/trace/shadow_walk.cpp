// Among spheres, shadow rays go down the lists of their cells in packets. The rays of a packet that
// share a cell are one job, and meet each sphere all at once.
//
// No processor can guess how long each list will take, and a wrong guess costs more than several tests. So
// all jobs take one step, those that are done drop out, and the rest take the next.
#include "trace/eye_bins.hpp"
#include "trace/light_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/shadow_walk.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "trace/shadows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// A sphere is tested so quickly that a step of one would be mostly bookkeeping.
constexpr std::uint32_t spheresPerStep = 3;

/// Some rays of a packet, and where they are in a list.
struct cJob {
  cLaneBits lanes;
  std::uint32_t packet;
  std::uint32_t entry;
};

/// Has `advance(job)` change each of `jobs`. Moves those with lanes left to the front, and returns them.
template <class Advance>
std::span<cJob> unfinished(std::span<cJob> jobs, const Advance& advance) {
  cJob* kept = jobs.data();
  for (const cJob& old : jobs) {
    // Field by field: reading a whole job that was just stored in parts makes the processor wait.
    cJob job{old.lanes, old.packet, old.entry};
    advance(job);
    *kept = {job.lanes, job.packet, job.entry};
    kept += job.lanes != 0 ? 1 : 0;
  }
  return {jobs.data(), kept};
}

std::span<cJob> unfinished(std::span<cJob> jobs) {
  return unfinished(jobs, [](cJob& /*asItIs*/) {});
}

/// Peels one cell at a time off the packets, and makes a job of it in `room`.
std::span<cJob> splitByCell(const cSector& sector, const cVisitors& visitors, std::size_t packetCount,
                            std::span<cJob> room) {
  std::array<cInts, packetsPerTile> cells;
  std::array<cJob, packetsPerTile> whole;
  for (std::uint32_t index = 0; index < packetCount; ++index) {
    cells[index] = visitors.places[index].cellIn(sector.grid);
    whole[index] = {visitors.lanes[index], index, 0};
  }
  const std::int32_t* const keys = sector.bins.keys.data();
  const cId* const ids = sector.bins.ids.data();
  const std::uint32_t* const starts = sector.bins.starts.data();
  std::size_t count = 0;
  for (auto packets = unfinished(std::span{whole}.first(packetCount)); !packets.empty();
       packets = unfinished(packets)) {
    for (cJob& rest : packets) {
      const std::int32_t cell = cells[rest.packet][std::countr_zero(rest.lanes)];
      const cLaneBits inCell = rest.lanes & bitsOf(equal(cells[rest.packet], cell));
      rest.lanes ^= inCell;
      room[count++] = {inCell, rest.packet, starts[cell]};
      hwy::Prefetch(keys + starts[cell]);
      hwy::Prefetch(ids + starts[cell]);
    }
  }
  return room.first(count);
}

}  // namespace

RAYWICK_KERNEL void walkInPackets(const cSector& sector, const cWorld& world, const cVisitors& visitors,
                                  const cShadowRays& shadowRays) {
  const cShadowRays rays = shadowRays;
  const cSphere* const spheres = world.primitives().spheres.data();
  const std::int32_t* const keys = sector.bins.keys.data();
  const cId* const ids = sector.bins.ids.data();
  const auto behind = [&](const cJob& job, std::int32_t key)
                          HWY_ATTR { return bitsOf(visitors.places[job.packet].limit > key); };
  std::array<cJob, raysPerTile> room;  // No ray is in two jobs.
  std::span<cJob> jobs = splitByCell(sector, visitors, rays.packets.size(), room);
  jobs = unfinished(jobs, [&](cJob& job) HWY_ATTR { job.lanes &= behind(job, keys[job.entry]); });
  if (jobs.empty()) return;

  std::array<cLaneBits, packetsPerTile> blocked{};
  for (int step = 0; step < stepsBeforeGivingUp && !jobs.empty(); ++step) {
    // A step may run past the end of its list, and rays of other cells come along. Neither does any harm:
    // what blocks a ray does so wherever it is listed.
    for (const cJob& job : jobs) {
      cMask isBlocked = cMask::none();
      for (std::size_t ahead = 0; ahead < spheresPerStep; ++ahead) {
        const tSphere<cLanes> sphere = spheres[ids[job.entry + ahead]].as<cLanes>();
        isBlocked = isBlocked || sphere.touches(rays.ray(job.packet), rays.packets[job.packet].reach);
      }
      blocked[job.packet] |= bitsOf(isBlocked);
    }
    jobs = unfinished(jobs, [&](cJob& job) HWY_ATTR {
      cLaneBits goOn = ~0U;
      for (std::size_t ahead = 1; ahead < spheresPerStep; ++ahead)
        goOn = keys[job.entry + ahead] == cBinEntry::end ? 0 : goOn;
      job.entry += spheresPerStep;
      job.lanes &= goOn & ~blocked[job.packet] & behind(job, keys[job.entry]);
    });
  }
  for (const cJob& job : jobs) {
    forEachLane(maskOfBits(job.lanes), [&](int lane) HWY_ATTR {
      if (isBlockedInTree(world, rays, job.packet, lane)) blocked[job.packet] |= 1U << lane;
    });
  }
  for (std::size_t index = 0; index < rays.packets.size(); ++index) {
    rays.packets[index].isClear = without(rays.packets[index].isClear, maskOfBits(blocked[index]));
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
