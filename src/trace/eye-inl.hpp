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
  /// The same rays as the triangle test wants them: through (x, y, 1), in the projection's coordinates.
  struct cOnScreen {
    cLanes x;
    cLanes y;
    cLanes distancePerW;
  };

  std::array<cRayPacket, packetsPerBlock> packets;
  std::array<cOnScreen, packetsPerBlock> onScreen;
};

/// Aims the rays of `block`, whose top left pixel is `corner`, and finds what each one meets first.
/// They pass through each pixel at (`withinX`, `withinY`), from 0 to 1. Lanes outside the picture miss.
void traceBlock(const cEyeBins& eye, const cWorld& world, cPixelPlace corner, float withinX, float withinY,
                cBlock& block);

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
