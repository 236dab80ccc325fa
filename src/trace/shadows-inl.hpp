// Finding which points a light reaches.
#if defined(RAYWICK_TRACE_SHADOWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_SHADOWS_INL
#undef RAYWICK_TRACE_SHADOWS_INL
#else
#define RAYWICK_TRACE_SHADOWS_INL
#endif

#include <span>

#include "simd/lookup-inl.hpp"
#include "trace/light_bins.hpp"
#include "trace/world.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// In each lane, a ray from a point to a light.
struct cShadowPacket {
  tVector<cLanes> start;
  tVector<cLanes> dir;
  cLanes reach;
  cMask isClear;  ///< The rays that are in use, and that nothing has been found to block.

  tRay<cLanes> ray() const { return tRay<cLanes>::alongUnit(start, dir); }
};

/// Takes the rays that something blocks out of each packet's `isClear`. They all start within `around`.
void castShadows(const cLightBins& bins, const cWorld& world, const cBox& around,
                 std::span<cShadowPacket> packets);

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
