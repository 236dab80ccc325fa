// A grid over a screen, in which each cell lists the things that can be seen through it, nearest first.
//
// A ray from the screen's origin then needs no tree: it looks up its cell and goes down the list, until the
// rest lies beyond what it has found.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/room.hpp"
#include "trace/footprint.hpp"

namespace raywick {

/// A rectangle of cells, both ends included.
struct cCellRange {
  std::uint32_t left, top, right, bottom;

  std::size_t count() const { return std::size_t{right - left + 1} * (bottom - top + 1); }
};

/// Where the cells of a grid lie. The outermost ones also take everything beyond them.
struct cGrid {
  float left = 0;
  float top = 0;
  float cellsPerUnit = 1;
  std::uint32_t columns = 1;
  std::uint32_t rows = 1;

  // These return the position within the grid, whose whole part is the column or the row.
  template <class T>
  RAYWICK_INLINE T columnAt(const T& x) const {
    return limited((x - T(left)) * T(cellsPerUnit), T(0), T(static_cast<float>(columns - 1)));
  }
  template <class T>
  RAYWICK_INLINE T rowAt(const T& y) const {
    return limited((y - T(top)) * T(cellsPerUnit), T(0), T(static_cast<float>(rows - 1)));
  }

  cCellRange cellsUnder(const cFootprint& footprint) const {
    const auto whole = [](float position) { return static_cast<std::uint32_t>(position); };
    return {whole(columnAt(footprint.left)), whole(rowAt(footprint.top)), whole(columnAt(footprint.right)),
            whole(rowAt(footprint.bottom))};
  }

  std::uint32_t cellAt(std::uint32_t column, std::uint32_t row) const { return row * columns + column; }
  std::size_t cellCount() const { return cellAt(0, rows); }
};

/// Measures depth in steps that are few enough to sort by counting, and to share a number with other things.
struct cDepthScale {
  static constexpr float lastStep = 32000;

  float nearest = 0;
  float stepsPerUnit = 0;

  /// The whole part of this is the step, and -1 in front of them all.
  template <class T>
  RAYWICK_INLINE T stepAt(const T& depth) const {
    return limited((depth - T(nearest)) * T(stepsPerUnit), T(-1), T(lastStep));
  }
};

/// One thing in a cell's list.
struct cBinEntry {
  static constexpr int coverBits = 16;
  static constexpr std::int32_t end = std::numeric_limits<std::int32_t>::max();

  /// The step of depth at which it begins, and below that a bit for each part of the cell that it covers.
  std::int32_t key = end;
  std::uint32_t id = 0;
};

/// Some things in order of depth.
struct cDepthOrder {
  explicit cDepthOrder(std::span<const cFootprint> footprints);

  cDepthScale scale;
  std::vector<cBinEntry> nearestFirst;  ///< Each `id` is a place in `footprints`. They cover nothing yet.
};

/// An entry, and the cell that it goes into.
struct cFiling {
  std::uint32_t cell;
  cBinEntry entry;
};

/// Files `entry` in each cell under `footprint`.
inline void fileUnder(const cFootprint& footprint, const cBinEntry& entry, const cGrid& grid,
                      tRoom<cFiling>& filings) {
  const auto [left, top, right, bottom] = grid.cellsUnder(footprint);
  for (std::uint32_t row = top; row <= bottom; ++row) {
    for (std::uint32_t column = left; column <= right; ++column)
      filings.push_back({grid.cellAt(column, row), entry});
  }
}

/// The lists of all cells, one after another. Each ends with an entry whose key is cBinEntry::end, and one
/// may read a little past that. An end has the id of some other entry, so testing it by mistake does no harm.
struct cBins {
  cBins() = default;

  /// The lists keep the order of `filings`.
  cBins(std::size_t cellCount, std::span<const cFiling> filings);

  /// The ids in the list of `cell`, without its end.
  std::span<const std::uint32_t> listOf(std::size_t cell) const {
    return {&ids[starts[cell]], &ids[starts[cell + 1] - 1]};
  }

  /// Whether any of the cells from `first` to `last` lists more than its end.
  bool hasEntries(std::size_t first, std::size_t last) const {
    return starts[last + 1] - starts[first] > last + 1 - first;
  }

  std::vector<std::uint32_t> starts;  ///< Where the list of each cell begins.
  // For each entry.
  std::vector<std::int32_t> keys;
  std::vector<std::uint32_t> ids;
};

}  // namespace raywick
