// Watching the renderer at work on one pixel, for cRenderer::explain(). It only reads.
#if defined(RAYWICK_RENDER_WITNESS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_RENDER_WITNESS_INL
#undef RAYWICK_RENDER_WITNESS_INL
#else
#define RAYWICK_RENDER_WITNESS_INL
#endif

#include "render/looks-inl.hpp"
#include "trace/crowd-inl.hpp"
#include "trace/hits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// One of the explained pixel's rays, among the packets that are being shaded.
struct cWatched {
  std::size_t packet;
  int lane;
  int sample;
  std::size_t record;  ///< Its place in cExplainedSample::rays.
  cColor light{};      ///< What it had at the last noteGain().
};

/// Writes down what happens to the rays of the pixel that a frame is to explain.
class cWitness {
 public:
  explicit cWitness(const cFrameJob& watchedFrame)
      : frame(watchedFrame), ray(rayOfPixel({frame.window.left, frame.window.top})) {}

  /// Whether there is anything to explain.
  explicit operator bool() const { return frame.explanation != nullptr; }

  /// Where the pixel's eye ray is in its block.
  std::size_t rayInBlock() const { return ray; }

  cExplainedSample& sample(int index) const {
    return frame.explanation->samples[static_cast<std::size_t>(index)];
  }
  cExplainedRay& recordOf(const cWatched& one) const { return sample(one.sample).rays[one.record]; }

  /// The pixel's part of the light of its tile.
  cColor lightIn(std::span<const cLightPacket> tile) const {
    return laneOf(tile[ray % raysPerTile / laneCount], static_cast<int>(ray % laneCount));
  }

  /// Starts a record for a ray that has just been traced, and watches it. `record` says where it came from.
  const cWatched& watch(const cRays& rays, std::size_t packet, int lane, int ofSample, cExplainedRay record) {
    record.ray = laneOf(rays.ray(packet), lane);
    record.hit = hitOf(record.ray, rays.packets[packet].nearestIn(lane));
    sample(ofSample).rays.push_back(std::move(record));
    return watched.emplace_back(cWatched{packet, lane, ofSample, sample(ofSample).rays.size() - 1});
  }

  /// Calls `note(one)` for each watched ray in these `lanes` of `packet`.
  template <class Note>
  void forEachIn(std::size_t packet, const cMask& lanes, const Note& note) {
    for (const cWatched& one : watched) {
      if (one.packet == packet && holdsIn(lanes, one.lane)) note(one);
    }
  }

  /// Calls `note(one, record, gain)` for each watched ray, with what its `light` has gained since last time.
  template <class Note>
  void noteGain(std::span<const cLightPacket> light, const Note& note) {
    for (cWatched& one : watched) {
      const cColor before = std::exchange(one.light, laneOf(light[one.packet], one.lane));
      note(one, recordOf(one), one.light + before * -1);
    }
  }

  /// Adds `term` to the record of `one`. The renderer knows only that a light is blocked, so this looks by
  /// what.
  void addTerm(const cWatched& one, cLightTerm term, const cVector& from, float reach) {
    if (term.visibility == cVisibility::blocked) {
      const cRay shadow = cRay::alongUnit(from, term.dir);
      term.blocker = hitOf(shadow, findAlone(cGoal::nearest, frame.world, shadow, reach));
    }
    recordOf(one).lights.push_back(term);
  }

  std::vector<cWatched> watched;

 private:
  std::optional<cHit> hitOf(const cRay& traced, cNearest nearest) const {
    if (frame.world.primitives().copies.empty()) nearest.copy = cNearest::nothing;
    return describe(frame.world.primitives(), traced, nearest);
  }

  const cFrameJob& frame;
  std::size_t ray;
};

inline cVisibility visibilityOf(bool faces, bool isClear) {
  return !faces ? cVisibility::facesAway : isClear ? cVisibility::lit : cVisibility::blocked;
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
