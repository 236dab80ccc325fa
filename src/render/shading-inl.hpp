// Turning hits into light.
#if defined(RAYWICK_RENDER_SHADING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_RENDER_SHADING_INL
#undef RAYWICK_RENDER_SHADING_INL
#else
#define RAYWICK_RENDER_SHADING_INL
#endif

#include <span>
#include <vector>

#include "render/frame.hpp"
#include "trace/shadows-inl.hpp"
#include "trace/surface-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

using cLightPacket = tColor<cLanes>;

/// A ray on its way from the eye through mirrors and glass.
struct cPath {
  cRay ray{};
  cColor weight = cColor::gray(1);  ///< How much of what it sees reaches the eye.
  float share = 1;          ///< Its part of the pixel. Unlike weights, shares never add up to more than 1.
  std::uint32_t pixel = 0;  ///< `packet * laneCount + lane`, within the block.
  int bounces = 0;
};

/// Shades the blocks of a frame. Each thread has its own.
///
/// It does not follow one ray to its end, as a recursive tracer would. It takes a tile's worth of rays
/// through each step together, which keeps the lanes full, and puts the rays that bounce off aside for a
/// later round.
class cShader {
 public:
  cShader(const cFrame& shaded, cRayCounts& tally) : frame(shaded), counts(tally) {}

  /// Sets `light` to what comes back along each of the eye rays `packets`, which have been traced.
  void shadeBlock(std::span<const cRayPacket> packets, std::span<cLightPacket> light);

 private:
  /// What lighting needs to know about a hit.
  struct cLitPoints {
    tVector<cLanes> normal;
    tColor<cLanes> color;
    tGloss<cLanes> gloss;
    cMask hits;
  };

  /// The rays of one round. They are the eye's, from `firstPixel` on, if there are no `paths`.
  struct cRound {
    std::span<const cRayPacket> packets;
    std::span<cLightPacket> light;
    std::span<const cPath> paths;
    std::uint32_t firstPixel = 0;
  };

  void shade(const cRound& round);
  cBox findSurfaces(const cRound& round);
  void addLight(const cRound& round, std::size_t lightIndex, const cBox& around);
  tColor<cLanes> textureColors(const cInts& ids, const cMask& hits, const cInts& textures,
                               const tVector<cLanes>& points) const;
  void bounce(const cRound& round, std::size_t index, const cSurfacePacket& surface,
              const cLookup& materials);
  void followBounces(std::span<cLightPacket> blockLight);

  const cFrame& frame;
  cRayCounts& counts;
  std::vector<cPath> waiting;
  std::array<cLitPoints, packetsPerTile> points;
  std::array<cShadowPacket, packetsPerTile> toLight;
};

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
