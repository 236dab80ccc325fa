// Aiming at lights. A path that only bounced about would seldom meet a small one, and a lamp never.
#if defined(RAYWICK_RENDER_AIMING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_RENDER_AIMING_INL
#undef RAYWICK_RENDER_AIMING_INL
#else
#define RAYWICK_RENDER_AIMING_INL
#endif

#include "render/chance-inl.hpp"
#include "render/looks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// A shadow ray in each lane, and what it brings if nothing is in its way.
struct cAim {
  tVector<cLanes> dir;
  cLanes reach;        ///< 0 for a light that casts no shadows.
  cLightPacket light;  ///< Divided by the chance of this aim, so that the average comes out right.
  cLanes density;      ///< That chance for each unit of solid angle, or infinity for a lamp.
  cInts number;        ///< Which lamp or primitive.
};

/// The dice of one packet at one bounce.
struct cThrower {
  cPathDice dice;
  std::uint32_t bounce;

  cThrow operator()(cChoice choice) const { return dice.throwFor(choice, bounce); }
};

cAim aimAtLamp(const cFrameJob& frame, const cSurfacePacket& from, const cThrower& thrower);
cAim aimAtGlow(const cFrameJob& frame, const cSurfacePacket& from, const cThrower& thrower);
cAim aimAtSky(const cFrameJob& frame, const cSurfacePacket& from, const cThrower& thrower);

/// The density with which aimAtGlow() would have found the hits of `packet`, whose rays began at `start`.
cLanes glowDensity(const cFrameJob& frame, const tVector<cLanes>& start, const cRayPacket& packet,
                   const cLightPacket& glow);

/// The density with which aimAtSky() would have gone along `dir`.
cLanes skyDensity(const cFrameJob& frame, const tVector<cLanes>& dir);

/// Two ways can find the same light: aiming at it, and bouncing into it. Each counts by this share, which is
/// large where it is the likelier one. The shares add up to 1 (Veach's multiple importance sampling).
inline cLanes shareOf(const cLanes& ownDensity, const cLanes& otherDensity) {
  const cLanes ratio = otherDensity / ownDensity;
  return cLanes{1} / mulAdd(ratio, ratio, 1);
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
