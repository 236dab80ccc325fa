#include "trace/bins.hpp"

#include <array>
#include <bit>
#include <numeric>

namespace raywick {
namespace {

// The lists may hold this many entries for each item, and this many more for each cell.
constexpr std::size_t entriesPerItem = 8;
constexpr std::size_t entriesPerCell = 32;

/// More than any walk down a list reads ahead.
constexpr std::size_t spareEnds = 8;

/// An item, ready to be entered.
struct cStamp {
  cBinEntry entry;
  cCellRange range;
};

/// A number whose order as an integer is that of `value` as a float.
std::uint32_t sortKeyOf(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  return std::signbit(value) ? ~bits : bits | 1U << 31;
}

/// Sorts by counting, one digit of the key at a time from the lowest. With no comparisons to guess wrong, it
/// is several times as fast as std::sort.
void sortNearestFirst(std::vector<cStamp>& stamps) {
  constexpr int digitBits = 11;
  constexpr std::uint32_t digitMask = (1U << digitBits) - 1;
  std::vector<cStamp> sorted(stamps.size());
  for (int shift = 0; shift < 32; shift += digitBits) {
    const auto digitOf = [shift](const cStamp& stamp) {
      return sortKeyOf(stamp.entry.nearest) >> shift & digitMask;
    };
    std::array<std::uint32_t, digitMask + 1> places{};
    for (const cStamp& stamp : stamps) ++places[digitOf(stamp)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const cStamp& stamp : stamps) sorted[places[digitOf(stamp)]++] = stamp;
    stamps.swap(sorted);
  }
}

}  // namespace

cBins::cBins(std::span<const cBinItem> items, const cGrid& finest) : cells(finest) {
  const std::size_t budget =
      entriesPerItem * items.size() + entriesPerCell * cellAt(0, static_cast<std::size_t>(cells.rows));
  std::vector<cStamp> stamps(items.size());
  for (;;) {
    std::size_t total = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
      stamps[i] = {{items[i].footprint.nearest, items[i].id}, cellsUnder(items[i].footprint)};
      total += stamps[i].range.count();
    }
    if (total <= budget) break;
    cells = {cells.left, cells.top, cells.cellsPerUnit / 2, (cells.columns + 1) / 2, (cells.rows + 1) / 2};
  }
  sortNearestFirst(stamps);

  const auto forEachCell = [&](const cCellRange& range, const auto& work) {
    for (std::size_t row = range.top; row <= range.bottom; ++row) {
      for (std::size_t column = range.left; column <= range.right; ++column) work(cellAt(column, row));
    }
  };
  // Count each list and its end, to learn where that goes. Then fill them from the back, which leaves their
  // starts.
  starts.assign(cellAt(0, static_cast<std::size_t>(cells.rows)) + 1, 1);
  for (const cStamp& stamp : stamps) forEachCell(stamp.range, [&](std::size_t cell) { ++starts[cell]; });
  std::inclusive_scan(starts.begin(), starts.end(), starts.begin());
  lists.assign(starts.back() + spareEnds, {infinity, items.empty() ? 0 : items[0].id});
  for (std::uint32_t& start : starts) --start;
  for (std::size_t left = stamps.size(); left > 0; --left) {
    const cStamp& stamp = stamps[left - 1];
    forEachCell(stamp.range, [&](std::size_t cell) { lists[--starts[cell]] = stamp.entry; });
  }
}

}  // namespace raywick
