// The peer for path tracing: what most people write on Embree, one path at a time to its end.
#pragma once

#include "embree.hpp"

namespace raywick::bench {

/// A stage whose shapes have whole materials. Each is matte, metal or glass, or it is the lamp.
struct cPathStage {
  cStage stage;
  std::vector<cMaterial> materials;  ///< What the geometry's material numbers stand for.
  cSky sky;
  std::vector<cTriangle> lamp{};  ///< The triangles that glow on their fronts, all as large and as bright.
  cColor glow{};
};

/// Fills a picture with the average of some samples. It follows the same rules as raywick's path tracer.
using cPathPainter = std::function<void(const cCamera2&, int samples, cFloatImage&)>;

/// A painter on a device with @p settings. @p lit must outlive it.
cPathPainter plainPathTracer(const cPathStage& lit, const std::string& settings);

}  // namespace raywick::bench
