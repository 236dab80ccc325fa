// Finding what the eye sees through each pixel.
#if defined(RAYWICK_TRACE_EYE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_EYE_INL
#undef RAYWICK_TRACE_EYE_INL
#else
#define RAYWICK_TRACE_EYE_INL
#endif

#include "trace/eye_bins.hpp"
#include "trace/packet-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// The eye rays of one block of pixels.
struct cBlock {
  std::array<cRayPacket, packetsPerBlock> packets;
  std::array<cStarts, packetsPerBlock> starts;  ///< Only the first, unless the rays are parallel.
  bool isParallel = false;

  cRays rays(std::size_t first, std::size_t count) {
    return {std::span{packets}.subspan(first, count),
            std::span{starts}.subspan(isParallel ? first : 0, isParallel ? count : 1)};
  }
  cRays all() { return rays(0, packetsPerBlock); }
  cRays tile(std::size_t index) { return rays(index * packetsPerTile, packetsPerTile); }
};

/// Aims the rays of `block`, whose top left pixel is `corner`, and finds what each one meets first.
/// They pass through each pixel at (`withinX`, `withinY`), from 0 to 1. Lanes outside the picture miss.
void traceBlock(const cEyeBins& eye, const cWorld& world, cPixelPlace corner, float withinX, float withinY,
                cBlock& block);

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
