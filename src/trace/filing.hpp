// Finding where things appear on a screen, and filing them in the cells that they touch.
#pragma once

#include "trace/bins.hpp"
#include "trace/primitives.hpp"

namespace raywick {

struct cSeenCluster {
  cFootprint footprint;
  std::uint32_t cluster = 0;
};

/// The clusters whose boxes may appear within `area`, in their order.
std::vector<cSeenCluster> clustersIn(const cFootprint& area, const cProjection& projection,
                                     const cPrimitives& primitives);

/// What goes into a light's lists, and how finely.
struct cListing {
  const cPrimitives& primitives;
  std::span<const cId> apart;  ///< What is left out, in order.
  bool ofMoved;                ///< Whether it is of the clusters that have moved, or of the others.
  bool needsCovers;            ///< Whether its entries say which parts of their cells they cover.
  float cellsPerPrimitive;
  float fewestCells;  ///< For a whole screen.
};

/// A part of a light's screen, and the clusters that reach into it.
struct cPlot {
  cFootprint area;
  std::vector<cSeenCluster> clusters;
  float fewestCells = 0;
};

/// A plot with a grid of lists on it.
struct cSector {
  cFootprint area;  ///< As much of it as has anything listed, and a rim. It may be empty.
  cGrid grid;
  cDepthScale depths;
  cBins bins;
  bool hasCovers = false;  ///< If not, it lists only spheres.

  /// Whether any cell under `footprint` lists anything.
  bool listsAnything(const cFootprint& footprint) const {
    if (footprint.within(area).isEmpty()) return false;
    const cCellRange range = grid.cellsUnder(footprint);
    for (std::uint32_t row = range.top; row <= range.bottom; ++row) {
      if (bins.hasEntries(grid.cellAt(range.left, row), grid.cellAt(range.right, row))) return true;
    }
    return false;
  }
};

cSector fileCasters(const cPlot& plot, const cProjection& projection, const cListing& listing);

}  // namespace raywick
