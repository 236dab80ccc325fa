// What a frame works out once, before it traces any eye ray.
#pragma once

#include <vector>

#include "trace/filing.hpp"
#include "trace/world.hpp"

namespace raywick {

/// A picture is cut into square blocks of this many pixels a side, and each is a cell of the eye's bins.
inline constexpr int blockSide = 32;

/// How many blocks it takes to cover a row or a column of this many pixels.
constexpr int blocksAlong(int pixels) { return (pixels + blockSide - 1) / blockSide; }

/// The clusters that each block of a picture may show, nearest first.
///
/// Binning clusters and not primitives keeps this step small, and most clusters of a dense scene turn out to
/// be hidden before anyone looks inside them.
struct cEyeBins {
  /// Throws cError if `seenBy` cannot see.
  cEyeBins(const cPrimitives& primitives, const cCamera2& seenBy, int columns, int rows);

  cCamera2 camera;
  int width;
  int height;
  cProjection projection;  ///< Onto pixels, with (0, 0) at the picture's top left corner.
  std::vector<cSeenCluster> seen;
  cGrid grid;
  cBins bins;  ///< Of places in `seen`.
};

}  // namespace raywick
