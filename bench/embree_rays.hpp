// The peer for rays that go every way: each of the calls that Embree has for them.
#pragma once

#include <span>

#include "contest.hpp"
#include "embree.hpp"

namespace raywick::bench {

/// Rays to trace. There must be a multiple of 256.
struct cScatteredJob {
  std::span<const cRay> rays;
  float reach;
  bool wantsAny;
  /// Gets the distance to each ray's hit, or else `reach`. If any hit will do, a hit's is minus infinity.
  std::span<float> distances;
};

/// Single rays, streams and packets, at each width that the processor has. `stage` must outlive them.
std::vector<cRunner> scatteredEmbrees(const cStage& stage, const cScatteredJob& asked);

}  // namespace raywick::bench
