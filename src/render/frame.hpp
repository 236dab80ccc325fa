// Tracing one frame, block by block, on all threads.
#pragma once

#include <span>
#include <variant>

#include "raywick/render/renderer.hpp"
#include "render/path_scene.hpp"
#include "trace/eye_bins.hpp"

namespace raywick {

/// The pixels of the whole picture that are wanted. Blocks always lie where they do in the whole, so a part
/// comes out as it does there.
struct cPortion {
  int left;
  int top;
  int right;  ///< One past the last column.
  int bottom;

  int blockColumns() const { return blocksAlong(right) - left / blockSide; }
  std::size_t blockCount() const {
    return static_cast<std::size_t>(blockColumns()) *
           static_cast<std::size_t>(blocksAlong(bottom) - top / blockSide);
  }

  /// The top left pixel of block `index` of those that it reaches into.
  cPixelPlace cornerOf(std::size_t index) const {
    const auto [row, column] = std::div(static_cast<int>(index), blockColumns());
    return {(left / blockSide + column) * blockSide, (top / blockSide + row) * blockSide};
  }

  /// The part of it that is within a square.
  cPortion within(cPixelPlace corner, int side) const {
    return {std::max(left, corner.x), std::max(top, corner.y), std::min(right, corner.x + side),
            std::min(bottom, corner.y + side)};
  }

  bool empty() const { return left >= right || top >= bottom; }
  bool operator==(const cPortion&) const = default;
};

/// Everything that a frame reads, and where it goes.
struct cFrameJob {
  const cWorld& world;
  const cLighting& lighting;
  const cShadowCache& shadows;
  const cPathScene* paths;  ///< For cRenderMode::path.
  float occlusionReach;     ///< For cRenderMode::ao.
  const cEyeBins& eye;
  const cFrameOptions& options;
  std::variant<cImage*, cFloatImage*, cDepthImage*> picture;
  cPortion window;

  /// How many samples `sums` holds already.
  int earlierSamples = 0;
  /// Empty, or three floats for each pixel of the window's blocks, that carry samples from frame to frame.
  std::span<float> sums{};
  /// If set, the window is one pixel, and all that goes into it is noted here.
  cExplanation* explanation = nullptr;
};

cRayCounts traceFrame(const cFrameJob& frame, int threadCount);

}  // namespace raywick
