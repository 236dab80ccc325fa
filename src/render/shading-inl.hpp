// Turning hits into light.
#if defined(RAYWICK_RENDER_SHADING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_RENDER_SHADING_INL
#undef RAYWICK_RENDER_SHADING_INL
#else
#define RAYWICK_RENDER_SHADING_INL
#endif

#include <span>

#include "render/light_sums-inl.hpp"
#include "render/witness-inl.hpp"
#include "trace/shadows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// How rays came from the eye, through mirrors and glass.
struct cTrail {
  tColor<cLanes> weight;  ///< How much of what they see reaches the eye.
  cLanes share;           ///< Their part of the pixel. Unlike weights, shares never add up to more than 1.
  cInts pixel;            ///< `packet * laneCount + lane`, within the tile.
  cInts bounces;
  cInts parent;  ///< For a witness: twice the record of the ray before, plus 1 if this one was refracted.
};

/// Rays that have bounced, and wait for their turn.
struct cBounces {
  tVector<cLanes> start;
  tVector<cLanes> dir;
  cTrail trail;
};

/// Shades the tiles of a frame. Each thread has its own.
///
/// It does not follow one ray to its end, as a recursive tracer would. It takes a tile's worth of rays
/// through each step together, which keeps the lanes full, and puts the rays that bounce off aside for a
/// later round.
class cShader {
 public:
  cShader(const cFrameJob& shaded, cRayCounts& tally, cWitness& watching);

  /// Sets `light` to what comes back along each of a tile's eye rays, which have been traced.
  void shadeTile(const cRays& rays, int sample, std::span<cLightPacket> light);

 private:
  /// What the hits of a packet are made of.
  struct cLook {
    tColor<cLanes> color;
    cLanes highlight;
    cLanes shine;
  };

  /// Sets `light` to what the hits of up to a tile of `rays` give back directly. Returns how many there
  /// are.
  std::size_t shadeDirectly(const cRays& rays, std::span<cLightPacket> light);
  void findLooks(std::span<const cRayPacket> packets);
  void addSkyAndAmbient(std::span<const cRayPacket> packets, std::span<cLightPacket> light) const;
  void addGlow(std::span<const cRayPacket> packets, std::span<cLightPacket> light) const;
  void addMatte(std::size_t lightIndex, std::span<const cRayPacket> packets, std::span<cLightPacket> light);
  void addHighlights(const cColor& tint, std::span<const cRayPacket> packets,
                     std::span<cLightPacket> light) const;
  void castShadowsByTree(std::span<cShadowPacket> rays);

  /// Has the witness watch those of `rays` that belong to its pixel.
  void watch(const cRays& rays, int sample);
  void noteLight(const cWatched& one, std::size_t lightIndex, const cColor& matte);

  /// Puts aside the mirror and refracted rays of the `packets` that were just shaded.
  void bounce(std::span<const cRayPacket> packets, std::span<const cTrail> trails);
  void followBounces(int sample, std::span<cLightPacket> tileLight);

  /// Calls `work(index, materials)` for each of the `packets` that are being shaded.
  template <class Work>
  void forEachWithMaterials(std::span<const cRayPacket> packets, const Work& work) const {
    const tMaterialRow<float>* const table = frame.lighting.materials.rows.data();
    const cPrimitives& primitives = frame.world.primitives();
    if (survey.only) {
      const tMaterialRow<cLanes> same = table[primitives.materials[*survey.only]].as<cLanes>();
      for (std::size_t index = 0; index < packets.size(); ++index) work(index, same);
      return;
    }
    for (std::size_t index = 0; index < packets.size(); ++index) {
      work(index, materialsOf(primitives, packets[index], table));
    }
  }

  const cLook& lookOf(std::size_t index) const { return looks[hasOneLook ? 0 : index]; }
  const tVector<cLanes>& normalOf(std::size_t index) const {
    return isSmooth ? smoothNormals[index] : surfaces[index].faceNormal;
  }

  const cFrameJob& frame;
  cRayCounts& counts;
  cWitness& witness;
  const int mostBounces;
  const bool isSmooth;
  const bool mayBounce;

  // The packets that are being shaded.
  cTileSurvey survey;
  std::array<cSurfacePacket, packetsPerTile> surfaces;
  std::array<cLook, packetsPerTile> looks;
  bool hasOneLook = false;                                    ///< Then only the first is set.
  std::array<tVector<cLanes>, packetsPerTile> smoothNormals;  ///< Only if `isSmooth`.
  std::array<cShadowPacket, packetsPerTile> toLight;
  cSuspects suspects;

  // The round of bounces that is being followed, and the rays that wait.
  std::array<cRayPacket, packetsPerTile> bounced;
  std::array<cStarts, packetsPerTile> startsOfBounced;
  std::array<cTrail, packetsPerTile> trailsOfBounced;
  std::array<cLightPacket, packetsPerTile> lightOfBounced;
  std::array<cBounces, packetsPerTile> refracted;
  tStack<cBounces> waiting;
  tLightSums<raysPerTile> gathered;
  cCrowdTracer crowd;
};

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
