#include "trace/filing.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/filing.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "simd/pack-inl.hpp"
#include "trace/cluster-inl.hpp"
#include "trace/silhouette-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// Lanes count cells in floats, and rounded() takes them only up to 2^22.
constexpr float mostCellsPerSide = 2000;

// Long or overlapping shapes touch many cells. The lists may hold this many entries for each, and a light
// this many more in all. Past that, the cells grow.
constexpr std::size_t entriesPerCaster = 5;
constexpr std::size_t entriesToSpare = 1 << 20;

/// The primitives that appear within an area.
struct cCastersInView {
  std::vector<cId> ids;
  std::vector<cFootprint> footprints;  ///< As far as they are within it.
  std::vector<tFences<float>> fences;  ///< Only if the lists need covers.
};

RAYWICK_KERNEL cCastersInView castersIn(const cPlot& plot, const cProjection& seenBy,
                                        const cListing& listing) {
  const cProjection projection = seenBy;
  const tFootprint<cLanes> area = plot.area.as<cLanes>();
  cCastersInView found;
  const std::size_t most = plot.clusters.size() * cCluster::capacity;
  found.ids.reserve(most);
  found.footprints.reserve(most);
  found.fences.reserve(listing.needsCovers ? most : 0);
  auto nextApart = listing.apart.begin();
  const auto addRow = [&](cId firstId, const auto* shapes, std::size_t count) HWY_ATTR {
    const tSilhouette<cLanes> row = silhouetteOf(inLanes(shapes, count), projection);
    const tFootprint<cLanes> footprints = row.footprint.within(area);
    cMask isListed = without(firstLanes(count), footprints.isEmpty());
    for (; nextApart != listing.apart.end() && *nextApart < firstId + count; ++nextApart) {
      isListed = without(isListed, equal(cInts::indices() + firstId, *nextApart));
    }
    forEachLane(isListed, [&](int lane) HWY_ATTR {
      found.ids.push_back(firstId + static_cast<cId>(lane));
      found.footprints.push_back(laneOf(footprints, lane));
      if (listing.needsCovers) found.fences.push_back(laneOf(row.fences, lane));
    });
  };
  for (const auto& [footprint, cluster] : plot.clusters) {
    forEachRow(listing.primitives, listing.primitives.clusters[cluster], addRow);
  }
  return found;
}

/// A grid of about `cellCount` cells over `area`, and a ring of cells around it.
cGrid gridOver(const cFootprint& area, float cellCount) {
  const float width = area.right - area.left;
  const float height = area.bottom - area.top;
  // Cells must stay far larger than the rounding of their places.
  const float farthest = maximum(maximum(-area.left, area.right), maximum(-area.top, area.bottom));
  const float side = std::max({std::sqrt(width) * std::sqrt(height / cellCount),
                               maximum(width, height) / minimum(cellCount, mostCellsPerSide),
                               64 * roundingOf(farthest), 1e-30F});
  return {area.left - side, area.top - side, 1 / side, static_cast<std::uint32_t>(width / side) + 3,
          static_cast<std::uint32_t>(height / side) + 3};
}

/// About the most cells, up to `cellCount`, at which whole `footprints` make no more than `budget` entries.
float cellCountFor(std::size_t budget, std::span<const cFootprint> footprints, const cFootprint& area,
                   float cellCount) {
  // One that is w by h cells large touches (w + 1)(h + 1) of them, on average.
  const float cellsPerUnit = gridOver(area, cellCount).cellsPerUnit;
  float areas = 0;
  float sides = 0;
  for (const auto& [left, top, right, bottom, nearest] : footprints) {
    areas += (right - left) * cellsPerUnit * ((bottom - top) * cellsPerUnit);
    sides += (right - left + bottom - top) * cellsPerUnit;
  }
  const float room = 0.95F * static_cast<float>(budget - footprints.size());
  const float shrink = 2 * room / (sides + std::sqrt(sides * sides + 4 * areas * room));
  return shrink < 1 ? cellCount * shrink * shrink : cellCount;
}

/// Files shapes by cutting squares into parts, and those that a shape touches again, down to parts of cells.
class cClerk {
 public:
  cClerk(const cGrid& cells, tRoom<cFiling>& filed)
      : grid(cells), cellSide(1 / cells.cellsPerUnit), filings(filed) {}

  void file(const cSilhouette& shape, const cBinEntry& entry) {
    const cCellRange range = grid.cellsUnder(shape.footprint);
    const std::uint32_t longerSide = std::max(range.right - range.left, range.bottom - range.top);
    std::uint32_t partSize = 1;
    while (partSize * partsAcross <= longerSide) partSize *= partsAcross;
    if (partSize == 1) return fileInCells({shape, entry, range.left, range.top});
    fileInParts({shape, entry, range.left, range.top}, partSize);
  }

  /// Files what is still in the tray.
  RAYWICK_KERNEL void clearTray() {
    const std::size_t before = filings.size();
    filings.resize(before + touchedCount);
    cFiling* next = filings.data() + before;
    for (const std::int32_t code : std::span{touched}.first(touchedCount)) {
      const cSquare& square = tray[static_cast<std::uint32_t>(code) / partCount];
      const auto [column, row] = firstCellOf(square, static_cast<std::uint32_t>(code) % partCount, 1);
      const auto cover = static_cast<std::int32_t>(coverAt(square.shape, column, row, 1));
      *next = {grid.cellAt(column, row), {square.entry.key | cover, square.entry.id}};
      next += cover != 0 ? 1 : 0;
    }
    filings.resize(static_cast<std::size_t>(next - filings.data()));
    trayCount = touchedCount = 0;
  }

 private:
  static constexpr std::uint32_t partCount = partsAcross * partsAcross;
  static constexpr std::size_t traySize = 64;  ///< Few enough to stay in the nearest cache.

  /// A shape, and the first cell of a square that it is to be filed in.
  struct cSquare {
    cSilhouette shape;
    cBinEntry entry;
    std::uint32_t column;
    std::uint32_t row;
  };

  static std::pair<std::uint32_t, std::uint32_t> firstCellOf(const cSquare& square, std::uint32_t part,
                                                             std::uint32_t partSize) {
    return {square.column + part % partsAcross * partSize, square.row + part / partsAcross * partSize};
  }

  /// The coverOf() the square of `size` cells each way that begins at this cell.
  std::uint32_t coverAt(const cSilhouette& shape, std::uint32_t column, std::uint32_t row,
                        std::uint32_t size) const {
    return coverOf(shape, grid.left + static_cast<float>(column) * cellSide,
                   grid.top + static_cast<float>(row) * cellSide, static_cast<float>(size) * cellSide);
  }

  /// For a square whose parts are cells. No processor can guess how many of them a shape touches, so they go
  /// into a tray, where one loop does those of many shapes.
  void fileInCells(const cSquare& square) {
    const std::uint32_t cover = coverAt(square.shape, square.column, square.row, partsAcross);
    for (std::uint32_t first = 0; first < partCount; first += laneCount) {
      const cMask isTouched = maskOfBits(cover >> first & ((1U << laneCount) - 1));
      packed(cInts::indices() + (trayCount * partCount + first), isTouched).store(&touched[touchedCount]);
      touchedCount += countOf(isTouched);
    }
    tray[trayCount++] = square;
    if (trayCount == tray.size()) clearTray();
  }

  RAYWICK_KERNEL void fileInParts(const cSquare& square, std::uint32_t partSize) {
    if (partSize == 1) return fileInCells(square);
    for (std::uint32_t cover = coverAt(square.shape, square.column, square.row, partSize * partsAcross);
         cover != 0; cover &= cover - 1) {
      const auto [column, row] =
          firstCellOf(square, static_cast<std::uint32_t>(std::countr_zero(cover)), partSize);
      fileInParts({square.shape, square.entry, column, row}, partSize / partsAcross);
    }
  }

  const cGrid grid;
  const float cellSide;
  tRoom<cFiling>& filings;
  std::array<cSquare, traySize> tray;
  std::size_t trayCount = 0;
  /// For each cell that a shape in the tray touches, `place in the tray * partCount + part`.
  std::array<std::int32_t, traySize * partCount> touched;
  std::size_t touchedCount = 0;
};

}  // namespace

RAYWICK_KERNEL cSector fileCastersInLanes(const cPlot& plot, const cProjection& projection,
                                          const cListing& listing) {
  const cCastersInView casters = castersIn(plot, projection, listing);
  const std::size_t count = casters.ids.size();
  if (count == 0) return {};
  const cDepthOrder order{casters.footprints};
  cFootprint used;
  for (const cFootprint& footprint : casters.footprints) used.grow(footprint);

  float cellCount = maximum(static_cast<float>(count) * listing.cellsPerPrimitive, plot.fewestCells);
  const std::size_t budget = count * (entriesPerCaster + entriesToSpare / listing.primitives.count());
  if (!listing.needsCovers) cellCount = cellCountFor(budget, casters.footprints, used, cellCount);
  tRoom<cFiling> filings;
  filings.reserve(count * (entriesPerCaster + 1));
  for (;; cellCount /= 2) {
    const cGrid grid = gridOver(used, cellCount);
    cClerk clerk{grid, filings};
    filings.clear();
    for (std::size_t rank = 0; rank < count && filings.size() <= budget; ++rank) {
      // In order of depth, their places are all over the memory.
      const std::uint32_t soon = order.nearestFirst[std::min(rank + 8, count - 1)].id;
      hwy::Prefetch(&casters.footprints[soon]);
      hwy::Prefetch(&casters.ids[soon]);
      const auto [key, place] = order.nearestFirst[rank];
      if (listing.needsCovers) {
        hwy::Prefetch(&casters.fences[soon]);
        clerk.file({casters.footprints[place], casters.fences[place]}, {key, casters.ids[place]});
      } else {
        fileUnder(casters.footprints[place], {key, casters.ids[place]}, grid, filings);
      }
    }
    clerk.clearTray();
    if (filings.size() > budget) continue;
    // As with covers, a little to spare makes up for ray tests that round in other ways than the screen does.
    const float rim = 1 / (64 * grid.cellsPerUnit);
    const cFootprint area{used.left - rim, used.top - rim, used.right + rim, used.bottom + rim};
    return {area, grid, order.scale, {grid.cellCount(), filings}, listing.needsCovers};
  }
}

RAYWICK_KERNEL std::vector<cSeenCluster> clustersInLanes(const cFootprint& area, const cProjection& seenBy,
                                                         const cPrimitives& primitives) {
  const cProjection projection = seenBy;
  std::vector<cSeenCluster> seen;
  for (std::uint32_t first = 0; first < primitives.clusters.size(); first += laneCount) {
    const std::size_t count = primitives.clusters.size() - first;
    const tFootprint<cLanes> footprints =
        footprintOf(consecutive(&primitives.clusterBoxes[first], count), projection);
    forEachLane(without(firstLanes(count), footprints.within(area.as<cLanes>()).isEmpty()),
                [&](int lane) HWY_ATTR {
                  seen.push_back({laneOf(footprints, lane), first + static_cast<std::uint32_t>(lane)});
                });
  }
  return seen;
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {

HWY_EXPORT(clustersInLanes);
HWY_EXPORT(fileCastersInLanes);

std::vector<cSeenCluster> clustersIn(const cFootprint& area, const cProjection& projection,
                                     const cPrimitives& primitives) {
  return HWY_DYNAMIC_DISPATCH(clustersInLanes)(area, projection, primitives);
}

cSector fileCasters(const cPlot& plot, const cProjection& projection, const cListing& listing) {
  return HWY_DYNAMIC_DISPATCH(fileCastersInLanes)(plot, projection, listing);
}

}  // namespace raywick
#endif
