// Following light back from the eye, along random paths.
#if defined(RAYWICK_RENDER_PATH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_RENDER_PATH_INL
#undef RAYWICK_RENDER_PATH_INL
#else
#define RAYWICK_RENDER_PATH_INL
#endif

#include "render/aiming-inl.hpp"
#include "render/light_sums-inl.hpp"
#include "render/scattering-inl.hpp"
#include "render/witness-inl.hpp"
#include "trace/eye-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// Traces the paths of a block of pixels. Each thread has its own.
///
/// It does not follow one path to its end. All paths take one bounce, those that go on are packed together,
/// and they take the next: a *wavefront*. A pixel's light does not depend on which paths share its wave.
class cPathTracer {
 public:
  /// So many samples of a block are under way together, so that late waves still fill the lanes.
  static constexpr int samplesAtOnce = 8;

  cPathTracer(const cFrameJob& traced, cRayCounts& tally, cWitness& watching)
      : frame(traced), counts(tally), witness(watching) {}

  /// Moves the start of each aimed ray of `block` to a random place on the lens, and finds what it meets.
  void traceThroughLens(cBlock& block, int sample) const;

  /// Begins on the block at `corner`, with the samples from `first` on.
  void begin(cPixelPlace corner, int first);

  /// Takes the first step of the paths whose eye `rays` have been traced.
  void start(const cRays& rays, std::size_t tile, int sample);

  /// Follows all that have started to their ends.
  void finish();

  /// Moves what the paths of one sample have found to `tileLight`.
  void takeLight(std::size_t tile, int sample, std::span<cLightPacket> tileLight);

 private:
  static constexpr std::size_t raysPerBlock = raysPerTile * tilesPerBlock;

  /// How paths have come so far.
  struct cWay {
    tColor<cLanes> weight;  ///< How much of what they see next reaches the eye.
    cLanes density;         ///< That of their last direction, or infinity if all so far were sharp.
    cInts slot;             ///< Their place in `light`.
  };

  struct cPaths {
    tVector<cLanes> start;
    tVector<cLanes> dir;
    cWay way;
  };

  /// Takes up to a tile of traced `rays`, whose `ways` are set, through one bounce.
  void step(const cRays& rays);
  void meetSky(const cRays& rays);
  void meetSurfaces(const cRays& rays);
  void goOn(const cRays& rays);
  void showOcclusion(const cRays& rays);

  /// Casts the shadow rays that are in `aims`, and adds the light of those that get through.
  void gather(cLightKind kind, std::size_t packetCount);

  void add(std::size_t packet, const cLightPacket& seen, const cMask& lanes);
  tVector<cLanes> normalOf(const cRayPacket& packet, const cSurfacePacket& surface) const;
  cThrower throwerFor(const cInts& slot) const;
  std::size_t firstSlotOf(std::size_t tile, int sample) const {
    return static_cast<std::size_t>(sample - firstSample) * raysPerBlock + tile * raysPerTile;
  }
  void watch(const cRays& rays);

  const cFrameJob& frame;
  cRayCounts& counts;
  cWitness& witness;
  std::uint32_t blockKey = 0;
  int firstSample = 0;
  std::uint32_t bounce = 0;

  // The packets that are taking a step.
  std::array<cWay, packetsPerTile> ways;
  std::array<cSurfacePacket, packetsPerTile> surfaces;
  std::array<cScattering, packetsPerTile> scatterings;
  std::array<cAim, packetsPerTile> aims;

  tStack<cPaths> wave;
  tStack<cPaths> nextWave;
  cCrowdTracer crowd;
  tLightSums<samplesAtOnce * raysPerBlock> light;
  std::array<cRayKind, samplesAtOnce> lastBounces{};  ///< For the witness.
};

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
