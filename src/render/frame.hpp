// Tracing one frame, block by block, on all threads.
#pragma once

#include <span>
#include <variant>

#include "raywick/render/renderer.hpp"
#include "render/lighting.hpp"
#include "trace/eye_bins.hpp"

namespace raywick {

/// Everything that a frame reads, and where it goes.
struct cFrameJob {
  const cWorld& world;
  const cLighting& lighting;
  const cShadowCache& shadows;
  const cEyeBins& eye;
  const cFrameOptions& options;
  std::variant<cImage*, cFloatImage*, cDepthImage*> picture;

  /// How many samples `sums` holds already.
  int earlierSamples = 0;
  /// Empty, or sumCountFor() floats that carry the samples from one frame to the next.
  std::span<float> sums{};
};

/// How many floats cFrameJob::sums needs for a picture of this size.
std::size_t sumCountFor(int width, int height);

cRayCounts traceFrame(const cFrameJob& frame, int threadCount);

}  // namespace raywick
