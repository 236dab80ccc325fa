// What the rays of a tile have hit, when each may have hit something else.
#if defined(RAYWICK_TRACE_SURFACE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_SURFACE_INL
#undef RAYWICK_TRACE_SURFACE_INL
#else
#define RAYWICK_TRACE_SURFACE_INL
#endif

#include <optional>
#include <span>

#include "trace/spots-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// A cHit in each lane, seen from the side that the ray came from. Lanes that missed hold no meaning.
struct cSurfacePacket {
  tVector<cLanes> point;  ///< The hit, moved by `margin` both along the normal and back along the ray.
  tVector<cLanes> faceNormal;
  cLanes margin;
  cMask hits;
  cMask isBack;  ///< Whether this is the surface's back side: for glass, the inside.

  /// The hit itself, for the rays that came along `dir`.
  tVector<cLanes> hit(const tVector<cLanes>& dir) const { return mulAdd(dir - faceNormal, margin, point); }

  /// Where those rays go on from if they pass through: as far beyond the hit as `point` is before it.
  tVector<cLanes> beyond(const tVector<cLanes>& dir) const {
    return mulAdd(dir - faceNormal, margin * 2, point);
  }
};

/// What the hits of a tile have in common.
struct cTileSurvey {
  std::size_t hitCount = 0;
  std::optional<cId> only{};  ///< Set if all rays hit one primitive, as on most of a floor.
  cBox around{};              ///< Around their points.
};

/// Fills `surfaces` for the `traced` rays, unless none of them has hit anything.
cTileSurvey findSurfaces(const cPrimitives& primitives, const cRays& traced,
                         std::span<cSurfacePacket> surfaces);

/// The places at which the rays of `packet` have made `surface`.
inline tSpots<cLanes> spotsOf(const cPrimitives& primitives, const cRayPacket& packet,
                              const cSurfacePacket& surface) {
  return {primitives, packet.id, packet.copy, surface.hit(packet.dir)};
}

/// The normals to shade with, for a scene that has smooth ones.
tVector<cLanes> smoothNormalsOf(const cPrimitives& primitives, const cRayPacket& packet,
                                const cSurfacePacket& surface);

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
