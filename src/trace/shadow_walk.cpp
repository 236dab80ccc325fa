// A shadow ray goes down the list of the cell in which its light sees it, until it is blocked or the rest of
// the list lies deeper than it does. The rays of a packet that share a cell go together, as one job.
//
// No processor can guess how long each list will take, and a wrong guess costs more than several tests. So
// all jobs take one step, those that are done drop out, and the rest take the next. No branch depends on any
// one.
#include "trace/eye_bins.hpp"
#include "trace/light_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/shadow_walk.cpp"
#include <hwy/foreach_target.h>

#include "trace/shadows-inl.hpp"
#include "trace/tree-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// A job that has taken this many steps is in a crowded cell, and the tree finishes it sooner.
constexpr int stepsBeforeGivingUp = 200;

/// A sphere is tested so quickly that a step of one would be mostly bookkeeping.
constexpr std::uint32_t spheresPerStep = 3;

/// Some lanes of a packet, as bitsOf() gives them.
using cLaneBits = std::uint32_t;

/// Some rays of a packet, and where they are in a list.
struct cJob {
  cLaneBits lanes;
  std::uint32_t packet;
  std::uint32_t entry;  ///< A place in cBins::entries().
};

/// Moves the jobs that have any lanes left to the front, and returns them.
std::span<cJob> unfinished(std::span<cJob> jobs) {
  std::size_t kept = 0;
  for (const cJob& job : jobs) {
    const cLaneBits lanes = job.lanes;
    jobs[kept] = {lanes, job.packet, job.entry};
    kept += lanes != 0 ? 1 : 0;
  }
  return jobs.first(kept);
}

class cListWalker {
 public:
  cListWalker(const cBins& bins, const cShadowRays& shadowRays)
      : starts(bins.listStarts().data()), entries(bins.entries().data()), rays(shadowRays) {}

  /// Finds each ray's cell and depth. Returns a job for each packet, of its clear rays that pass through
  /// `face`.
  std::span<cJob> locate(const cLightBins::cFace& face, bool isCubeFace) {
    const cProjection projection = face.projection;
    const cGrid grid = face.bins.grid();
    for (std::uint32_t index = 0; index < rays.packets.size(); ++index) {
      const tVector<cLanes>& point = rays.surfaces[index].point;
      const tVector<cLanes> seen = projection.see(point);
      const cLanes perW = cLanes{1} / maximum(seen.z, smallestW);
      depths[index] = projection.depthOf(point);
      cells[index] = rounded(
          mulAdd(floor(grid.rowAt(seen.y * perW)), grid.columns, floor(grid.columnAt(seen.x * perW))));
      clear[index] = bitsOf(rays.packets[index].isClear);
      const cLaneBits passes = isCubeFace ? bitsOf(maximum(abs(seen.x), abs(seen.y)) <= seen.z) : ~0U;
      wholePackets[index] = {clear[index] & passes, index, 0};
    }
    return unfinished(std::span{wholePackets}.first(rays.packets.size()));
  }

  /// Peels one cell at a time off `packets`. Returns the jobs whose lists hold anything in front of them.
  std::span<cJob> splitByCell(std::span<cJob> packets) {
    std::size_t count = 0;
    for (; !packets.empty(); packets = unfinished(packets)) {
      for (cJob& rest : packets) {
        const std::int32_t cell = cells[rest.packet][std::countr_zero(rest.lanes)];
        const cLaneBits inCell = rest.lanes & bitsOf(equal(cells[rest.packet], cell));
        rest.lanes ^= inCell;
        room[count++] = {inCell, rest.packet, starts[cell]};
      }
    }
    for (cJob& job : std::span{room}.first(count)) {
      job.lanes &= deeperThan(job.packet, entries[job.entry].nearest);
    }
    return unfinished(std::span{room}.first(count));
  }

  /// Takes `jobs` down their lists, and returns those that it gave up on. `test(jobs)` must take the rays
  /// that the next `stride` casters of each job block out of `clear`.
  template <class Test>
  std::span<cJob> walk(std::span<cJob> jobs, std::uint32_t stride, const Test& test) {
    for (int step = 0; step < stepsBeforeGivingUp && !jobs.empty(); ++step) {
      test(jobs);
      std::size_t kept = 0;
      for (const cJob& job : jobs) {
        float nextNearest = -infinity;  // Infinity if the list has ended.
        for (std::size_t ahead = 1; ahead <= stride; ++ahead) {
          nextNearest = maximum(nextNearest, entries[job.entry + ahead].nearest);
        }
        const cLaneBits lanes = job.lanes & clear[job.packet] & deeperThan(job.packet, nextNearest);
        jobs[kept] = {lanes, job.packet, job.entry + stride};
        kept += lanes != 0 ? 1 : 0;
      }
      jobs = jobs.first(kept);
    }
    return jobs;
  }

  /// For lists of nothing but spheres. A step may run past the end of its list, and rays of other cells come
  /// along. Neither does any harm: what blocks a ray does so wherever it is listed.
  std::span<cJob> walkSpheres(std::span<cJob> jobs, const cSphere* spheres) {
    return walk(jobs, spheresPerStep, [&](std::span<const cJob> due) HWY_ATTR {
      for (const cJob& job : due) {
        cMask blocked = cMask::none();
        for (std::size_t ahead = 0; ahead < spheresPerStep; ++ahead) {
          blocked = blocked || blockedBy(spheres[entries[job.entry + ahead].id], job.packet);
        }
        clear[job.packet] &= ~bitsOf(blocked);
      }
    });
  }

  /// Other shapes cost enough to be worth sifting first. The cells of a packet list many of the same ones.
  /// And most triangles near a lit point are its own neighbors, whose planes its ray only rises from.
  std::span<cJob> walkAnyShapes(std::span<cJob> jobs, const cPrimitives& primitives) {
    std::array<tTransform<cLanes>, packetsPerTile> alongRays;
    for (std::size_t index = 0; index < rays.packets.size(); ++index) {
      alongRays[index] = tTriangle<cLanes>::lookingAlong(rays.packets[index].dir);
    }
    // Remembers most of what each packet has been tested against. What it forgets is only tested twice.
    std::array<std::array<cId, 16>, packetsPerTile> tested;
    for (std::array<cId, 16>& ofPacket : tested) ofPacket.fill(cNearest::nothing);
    std::array<cJob, raysPerTile> suspects;  // Their `entry` is the primitive itself.

    return walk(jobs, 1, [&](std::span<const cJob> due) HWY_ATTR {
      std::size_t count = 0;
      for (const cJob& job : due) {
        const cId id = entries[job.entry].id;
        suspects[count] = {clear[job.packet], job.packet, id};
        count += std::exchange(tested[job.packet][id % 16], id) != id ? 1 : 0;
      }
      for (cJob& suspect : std::span{suspects}.first(count)) {
        if (!primitives.isTriangle(suspect.entry)) continue;
        const tPlane<cLanes> plane = primitives.planeOf(suspect.entry).as<cLanes>();
        const tRay<cLanes> ray = rays.ray(suspect.packet);
        suspect.lanes &= bitsOf(plane.heightOf(ray.start) * dot(plane.normal, ray.dir) <= 0);
      }
      for (const auto& [lanes, packet, id] : unfinished(std::span{suspects}.first(count))) {
        const auto blocks = [&, index = packet]<class Shape>(const Shape& shape) HWY_ATTR {
          if constexpr (std::is_same_v<Shape, cSphere>) {
            return blockedBy(shape, index);
          } else {
            return distanceTo(shape, rays.ray(index), alongRays[index]) < rays.packets[index].reach;
          }
        };
        clear[packet] &= ~bitsOf(primitives.visitBounded(id, blocks));
      }
    });
  }

  void askTree(const cWorld& world, const cJob& job) {
    forEachLane(maskOfBits(job.lanes), [&](int lane) HWY_ATTR {
      const cRay ray = laneOf(rays.ray(job.packet), lane);
      if (findAlone(cGoal::any, world, ray, rays.packets[job.packet].reach[lane]).id != cNearest::nothing) {
        clear[job.packet] &= ~(1U << lane);
      }
    });
  }

  void report() const {
    for (std::size_t index = 0; index < rays.packets.size(); ++index) {
      rays.packets[index].isClear = maskOfBits(clear[index]);
    }
  }

 private:
  cMask blockedBy(const cSphere& sphere, std::size_t packet) const {
    return sphere.as<cLanes>().touches(rays.ray(packet), rays.packets[packet].reach);
  }

  cLaneBits deeperThan(std::size_t packet, float depth) const { return bitsOf(depths[packet] > depth); }

  const std::uint32_t* const starts;
  const cBinEntry* const entries;
  const cShadowRays rays;
  std::array<cInts, packetsPerTile> cells;
  std::array<cLanes, packetsPerTile> depths;
  std::array<cLaneBits, packetsPerTile> clear;
  std::array<cJob, packetsPerTile> wholePackets;
  std::array<cJob, raysPerTile> room;  ///< No ray is in two jobs.
};

}  // namespace

RAYWICK_KERNEL void walkLists(const cLightBins& bins, const cLightBins::cFace& face, const cWorld& world,
                              const cShadowRays& shadowRays) {
  cListWalker walker{face.bins, shadowRays};
  std::span<cJob> jobs = walker.splitByCell(walker.locate(face, bins.isCube()));
  if (jobs.empty()) return;

  const cPrimitives& primitives = world.primitives();
  jobs = bins.hasOnlySpheres ? walker.walkSpheres(jobs, primitives.spheres.data())
                             : walker.walkAnyShapes(jobs, primitives);
  for (const cJob& job : jobs) walker.askTree(world, job);
  walker.report();
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
