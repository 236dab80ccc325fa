// Finding what the eye sees through each pixel.
#if defined(RAYWICK_TRACE_EYE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_EYE_INL
#undef RAYWICK_TRACE_EYE_INL
#else
#define RAYWICK_TRACE_EYE_INL
#endif

#include "trace/crowd-inl.hpp"
#include "trace/eye_bins.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// The eye rays of one block of pixels.
struct cBlock {
  std::array<cRayPacket, packetsPerBlock> packets;
  std::array<cStarts, packetsPerBlock> starts;  ///< Only the first, unless they differ.
  bool startsDiffer = false;
  cCrowdTracer crowd;  ///< For when the bins cannot help.

  cRays rays(std::size_t first, std::size_t count) {
    return {std::span{packets}.subspan(first, count),
            std::span{starts}.subspan(startsDiffer ? first : 0, startsDiffer ? count : 1)};
  }
  cRays all() { return rays(0, packetsPerBlock); }
  cRays tile(std::size_t index) { return rays(index * packetsPerTile, packetsPerTile); }
};

/// Aims the rays of `block`, whose top left pixel is `corner`. They pass through each pixel at
/// (`withinX`, `withinY`), from 0 to 1. Lanes outside the picture are not in use.
void aimBlock(const cEyeBins& eye, cPixelPlace corner, float withinX, float withinY, cBlock& block);

/// Does aimBlock(), and finds what each ray meets first.
void traceBlock(const cEyeBins& eye, const cWorld& world, cPixelPlace corner, float withinX, float withinY,
                cBlock& block);

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
