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
  std::span<const cSurfacePacket> surfaces;
  std::span<cShadowPacket> packets;

  tRay<cLanes> ray(std::size_t index) const {
    return tRay<cLanes>::alongUnit(surfaces[index].point, packets[index].dir);
  }
};

/// What may stand between a light and the points of a tile.
struct cSuspects {
  std::vector<cId> apart;   ///< Out of cLightBins::apart.
  std::uint32_t faces = 0;  ///< A bit for each face that lists anything where it sees the tile.

  bool empty() const { return apart.empty() && faces == 0; }
};

/// Sets `suspects` for the points within `around`.
void findSuspects(const cLightBins& bins, const cPrimitives& primitives, const cBox& around,
                  cSuspects& suspects);

/// Takes the rays that one of the `suspects` blocks out of each packet's `isClear`.
void castShadows(const cLightBins& bins, const cWorld& world, const cSuspects& suspects,
                 const cShadowRays& rays);

/// The part of castShadows() in which the rays that pass through `face` go down the lists of their cells.
void walkLists(const cLightBins& bins, const cLightBins::cFace& face, const cWorld& world,
               const cShadowRays& rays);

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
