// A grid over a screen, in which each cell lists the things that can be seen through it, nearest first.
//
// A ray from the screen's origin then needs no tree: it looks up its cell and goes down the list, until the
// rest lies beyond what it has found.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "trace/footprint.hpp"

namespace raywick {

/// Something to put into bins.
struct cBinItem {
  cFootprint footprint;
  std::uint32_t id = 0;
};

/// One thing in a cell's list.
struct cBinEntry {
  float nearest = infinity;
  std::uint32_t id = 0;
};

/// Where the cells of a grid lie. The outermost ones also take everything beyond them.
struct cGrid {
  float left = 0;
  float top = 0;
  float cellsPerUnit = 1;
  int columns = 1;
  int rows = 1;

  // These return the position within the grid, whose whole part is the column or the row.
  template <class T>
  RAYWICK_INLINE T columnAt(const T& x) const {
    return limited((x - T(left)) * T(cellsPerUnit), T(0), T(static_cast<float>(columns - 1)));
  }
  template <class T>
  RAYWICK_INLINE T rowAt(const T& y) const {
    return limited((y - T(top)) * T(cellsPerUnit), T(0), T(static_cast<float>(rows - 1)));
  }
};

/// A rectangle of cells, both ends included.
struct cCellRange {
  std::uint16_t left, top, right, bottom;

  std::size_t count() const { return std::size_t{right - left + 1U} * (bottom - top + 1U); }
};

class cBins {
 public:
  cBins() = default;

  /// Bins `items` into the cells of `finest`. If their footprints are so large that the lists would take
  /// many times their own memory, it doubles the cells' size until they do not.
  cBins(std::span<const cBinItem> items, const cGrid& finest);

  const cGrid& grid() const { return cells; }

  cCellRange cellsUnder(const cFootprint& footprint) const {
    const auto whole = [](float position) { return static_cast<std::uint16_t>(position); };
    return {whole(cells.columnAt(footprint.left)), whole(cells.rowAt(footprint.top)),
            whole(cells.columnAt(footprint.right)), whole(cells.rowAt(footprint.bottom))};
  }

  std::size_t cellAt(std::size_t column, std::size_t row) const {
    return row * static_cast<std::size_t>(cells.columns) + column;
  }

  /// Where the list of `cell` begins in entries(). It ends with an entry whose `nearest` is infinity.
  const std::vector<std::uint32_t>& listStarts() const { return starts; }

  /// All lists, cell after cell. One may read a little past any entry. An end has the id of some item, so
  /// testing it by mistake does no harm.
  const std::vector<cBinEntry>& entries() const { return lists; }

  /// The list of `cell`, without its end.
  std::span<const cBinEntry> listOf(std::size_t cell) const {
    return {&lists[starts[cell]], &lists[starts[cell + 1] - 1]};
  }

  /// Whether any of the cells that `range` has in `row` lists more than its end.
  bool hasEntries(const cCellRange& range, std::size_t row) const {
    return starts[cellAt(range.right, row) + 1] - starts[cellAt(range.left, row)] >
           range.right - range.left + 1U;
  }

 private:
  cGrid cells;
  std::vector<std::uint32_t> starts;
  std::vector<cBinEntry> lists;
};

}  // namespace raywick
