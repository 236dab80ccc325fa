// Shapes other than spheres take too long to test on the off chance. So here the lanes are turned the other
// way: one ray looks at many entries of its list at once, and picks a shape that covers its part of the cell.
// Few do. Then those pairs of a ray and a shape are tested side by side, and the rays that are still clear
// pick again.
#include "trace/eye_bins.hpp"
#include "trace/light_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/shadow_sift.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "simd/pack-inl.hpp"
#include "trace/shadows-inl.hpp"
#include "trace/silhouette-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// A number for each ray of a tile, and room for lanes to run over.
using cColumn = std::array<std::int32_t, raysPerTile + laneCount>;

/// A ray looks at a lanes' worth of entries. The bit after theirs says that it may have to look at more.
constexpr std::int32_t goesOn = 1 << laneCount;

/// Some rays, by their numbers in the tile, and where they are in their lists.
struct cSeekers {
  alignas(64) cColumn rays;
  alignas(64) cColumn entries;
  alignas(64) cColumn picks;  ///< A bit for each entry from there on that has yet to be tested.
  std::size_t count = 0;

  void add(const cInts& ray, const cInts& entry, const cMask& wanted) {
    packed(ray, wanted).store(&rays[count]);
    packed(entry, wanted).store(&entries[count]);
    count += countOf(wanted);
  }
};

class cSifter {
 public:
  cSifter(const cPrimitives& all, const cBins& bins)
      : primitives(all), keys(bins.keys.data()), ids(bins.ids.data()) {}

  void admit(const cSector& sector, const cVisitors& visitors, const cShadowRays& rays) {
    for (std::size_t index = 0, first = 0; index < rays.packets.size(); ++index, first += laneCount) {
      if (visitors.lanes[index] == 0) continue;
      const cWhereabouts& place = visitors.places[index];
      looking.add(cInts::indices() + first, place.cellIn(sector.grid), maskOfBits(visitors.lanes[index]));
      place.limit.store(&limits[first]);
      const auto partOf = [](const cLanes& position)
                              HWY_ATTR { return floor((position - floor(position)) * partsAcross); };
      powerOfTwo(rounded(mulAdd(partOf(place.row), partsAcross, partOf(place.column)))).store(&parts[first]);

      // A ray that rises from a flat or bulging surface cannot meet it again.
      const cSurfacePacket& surface = rays.surfaces[index];
      const cInts& id = rays.arrivals[index].id;
      const cMask isHollow =
          surface.isBack && (id < primitives.firstTriangle() || !(id < primitives.firstCone()));
      const cMask rises = dot(surface.faceNormal, rays.packets[index].dir) > 0;
      select(without(rises, isHollow), id, cNearest::nothing).store(&ownIds[first]);
      storeEach(tPadded<cLanes>{surface.point.x, surface.point.y, surface.point.z, 0},
                [&](int lane) HWY_ATTR { return &starts[first] + lane; });
    }
    const std::uint32_t* const listStarts = sector.bins.starts.data();
    for (std::int32_t& place : std::span{looking.entries}.first(looking.count)) {
      place = static_cast<std::int32_t>(listStarts[place]);  // Until here, it was the cell.
      hwy::Prefetch(keys + place);
      hwy::Prefetch(ids + place);
    }
  }

  /// Has the rays that are `looking` pick the entries that cover them.
  void look() {
    const std::size_t count = std::exchange(looking.count, 0);
    alignas(64) cColumn areNearer;
    for (std::size_t index = 0; index < count; ++index) {
      const auto ray = static_cast<std::uint32_t>(looking.rays[index]);
      const auto entry = static_cast<std::uint32_t>(looking.entries[index]);
      const cInts someKeys = cInts::load(keys + entry);
      const cInts someIds = cInts::load(reinterpret_cast<const std::int32_t*>(ids + entry));
      areNearer[index] = static_cast<std::int32_t>(bitsOf(someKeys < limits[ray]));
      looking.picks[index] = static_cast<std::int32_t>(
          bitsOf(without((someKeys & parts[ray]) > 0, equal(someIds, ownIds[ray]))));
    }
    for (std::size_t first = 0; first < count; first += laneCount) {
      // Past the first entry that is not nearer lie those of the next list. Adding 1 carries up to that
      // entry, so the XOR keeps the bits before it. If all are nearer, the carry lands on `goesOn`.
      const cInts nearer = cInts::load(&areNearer[first]) & (goesOn - 1);
      const cInts ofThisList = nearer & (nearer ^ (nearer + 1));
      const cInts picks = (cInts::load(&looking.picks[first]) & ofThisList) | ((nearer + 1) & goesOn);
      sendOn(cInts::load(&looking.rays[first]), cInts::load(&looking.entries[first]), picks,
             firstLanes(count - first));
    }
  }

  /// Tests each ray that is `testing` against its first pick.
  void test(cLight light) {
    const std::size_t count = std::exchange(testing.count, 0);
    alignas(64) cColumn picked;
    for (std::size_t index = 0; index < count; ++index) {
      const int ahead = std::countr_zero(static_cast<std::uint32_t>(testing.picks[index]));
      picked[index] = static_cast<std::int32_t>(ids[testing.entries[index] + ahead]);
    }
    std::array<cMask, packetsPerTile> blocks;
    for (std::size_t first = 0; first < count; first += laneCount) {
      const auto row = [&](const cColumn& column) HWY_ATTR {
        return select(firstLanes(count - first), cInts::load(&column[first]), column[first]);
      };
      const tPadded<cLanes> start = fetch(starts.data(), row(testing.rays));
      blocks[first / laneCount] =
          isInTheWay(row(picked), rayToLight<cLanes>({start.x, start.y, start.z}, light));
    }
    for (std::size_t first = 0; first < count; first += laneCount) {
      const cInts rays = cInts::load(&testing.rays[first]);
      const cInts picks = cInts::load(&testing.picks[first]);
      const cMask isBlocked = firstLanes(count - first) && blocks[first / laneCount];
      packed(rays, isBlocked).store(&blocked[blockedCount]);
      blockedCount += countOf(isBlocked);
      sendOn(rays, cInts::load(&testing.entries[first]), picks & (picks - 1),
             without(firstLanes(count - first), isBlocked));
    }
  }

  cSeekers looking;
  cSeekers testing;
  cColumn blocked;
  std::size_t blockedCount = 0;

 private:
  /// Queues the rays that are `inUse` for whatever their `picks` leave to be done.
  void sendOn(const cInts& rays, const cInts& entries, const cInts& picks, const cMask& inUse) {
    const cMask hasPicks = inUse && (picks & (goesOn - 1)) > 0;
    packed(picks, hasPicks).store(&testing.picks[testing.count]);
    testing.add(rays, entries, hasPicks);
    looking.add(rays, entries + laneCount, inUse && equal(picks, goesOn));
  }

  cMask isInTheWay(const cInts& picked, const tRayToLight<cLanes>& way) const {
    cMask blocks = cMask::none();
    forKind(picked, 0, primitives.spheres.size(), [&](const cMask& isKind, const cInts& index) HWY_ATTR {
      blocks = isKind && fetch(primitives.spheres.data(), index).touches(way.ray, way.reach);
    });
    const auto meet = [&](const auto& shapes, cId first) HWY_ATTR {
      forKind(picked, first, shapes.size(), [&](const cMask& isKind, const cInts& index) HWY_ATTR {
        blocks = blocks || (isKind && fetch(shapes.data(), index).intersect(way.ray) < way.reach);
      });
    };
    meet(primitives.triangles, primitives.firstTriangle());
    meet(primitives.cones, primitives.firstCone());
    meet(primitives.stretched, primitives.firstStretched());
    return blocks;
  }

  const cPrimitives& primitives;
  const std::int32_t* const keys;
  const cId* const ids;

  // For each ray of the tile.
  alignas(64) cColumn limits;
  alignas(64) cColumn parts;  ///< The bit for its part of its cell.
  alignas(64) cColumn ownIds;
  alignas(64) std::array<tPadded<float>, raysPerTile> starts;
};

}  // namespace

RAYWICK_KERNEL void siftSingly(const cSector& sector, const cLight& light, const cWorld& world,
                               const cVisitors& visitors, const cShadowRays& rays) {
  cSifter sifter{world.primitives(), sector.bins};
  sifter.admit(sector, visitors, rays);
  for (int step = 0; step < stepsBeforeGivingUp && sifter.looking.count + sifter.testing.count > 0; ++step) {
    sifter.look();
    sifter.test(light);
  }
  std::array<std::int32_t, raysPerTile> isBlocked{};
  for (const std::int32_t ray : std::span{sifter.blocked}.first(sifter.blockedCount))
    isBlocked[static_cast<std::uint32_t>(ray)] = 1;
  for (const cSeekers* unfinished : {&sifter.looking, &sifter.testing}) {
    for (const std::int32_t ray : std::span{unfinished->rays}.first(unfinished->count)) {
      const auto number = static_cast<std::size_t>(ray);
      isBlocked[number] = isBlockedInTree(world, rays, number / laneCount, ray % laneCount) ? 1 : 0;
    }
  }
  for (std::size_t index = 0; index < rays.packets.size(); ++index) {
    cMask& isClear = rays.packets[index].isClear;
    isClear = without(isClear, cInts::load(&isBlocked[index * laneCount]) > 0);
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
