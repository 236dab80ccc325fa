// Finding which points a light reaches.
#if defined(RAYWICK_TRACE_SHADOWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_SHADOWS_INL
#undef RAYWICK_TRACE_SHADOWS_INL
#else
#define RAYWICK_TRACE_SHADOWS_INL
#endif

#include <span>
#include <vector>

#include "trace/light_bins.hpp"
#include "trace/surface-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// In each lane, the way from a point to a light.
struct cShadowPacket {
  tVector<cLanes> dir;
  cLanes reach;
  cMask isClear;  ///< The rays that are in use, and that nothing has been found to block.
};

/// Up to a tile of shadow rays to one light.
struct cShadowRays {
  std::span<const cRayPacket> arrivals;  ///< The rays that found the points.
  std::span<const cSurfacePacket> surfaces;
  std::span<cShadowPacket> packets;

  tRay<cLanes> ray(std::size_t index) const {
    return tRay<cLanes>::alongUnit(surfaces[index].point, packets[index].dir);
  }
};

/// A sector, and how its light sees it.
struct cSeenSector {
  const cProjection* projection;
  const cSector* sector;
};

/// What may stand between a light and the points of a tile.
struct cSuspects {
  std::vector<cId> apart;            ///< Out of cLightBins::apart.
  std::vector<cSeenSector> sectors;  ///< Those that list anything where they see the tile.

  void clear() {
    apart.clear();
    sectors.clear();
  }
  bool empty() const { return apart.empty() && sectors.empty(); }
};

/// Adds to `suspects` what `bins` have for the points within `around`.
void addSuspects(const cLightBins& bins, const cPrimitives& primitives, const cBox& around,
                 cSuspects& suspects);

/// Takes the rays that one of the `suspects` blocks out of each packet's `isClear`.
void castShadows(const cLight& light, const cWorld& world, const cSuspects& suspects,
                 const cShadowRays& rays);

/// Where the rays of one packet are in a sector.
struct cWhereabouts {
  cLanes column;
  cLanes row;
  cInts limit;  ///< Only an entry with a lower key can be in their way.

  cInts cellIn(const cGrid& grid) const { return rounded(mulAdd(floor(row), grid.columns, floor(column))); }
};

/// The rays of a tile that pass through one sector, and are clear so far.
struct cVisitors {
  std::array<cLaneBits, packetsPerTile> lanes;
  std::array<cWhereabouts, packetsPerTile> places;
};

/// A ray that has taken this many steps down a list is in a crowded cell, and the tree finishes it sooner.
inline constexpr int stepsBeforeGivingUp = 400;

// The two ways for castShadows() to take rays down their lists. The first is only for lists of spheres.
void walkInPackets(const cSector& sector, const cWorld& world, const cVisitors& visitors,
                   const cShadowRays& rays);
void siftSingly(const cSector& sector, const cLight& light, const cWorld& world, const cVisitors& visitors,
                const cShadowRays& rays);

/// Whether the tree has anything in the way of one of `rays`.
bool isBlockedInTree(const cWorld& world, const cShadowRays& rays, std::size_t packet, int lane);

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
