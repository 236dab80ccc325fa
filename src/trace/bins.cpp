#include "trace/bins.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

namespace raywick {
namespace {

/// As many as any walk down a list reads ahead.
constexpr std::size_t spareEnds = 16;

}  // namespace

cDepthOrder::cDepthOrder(std::span<const cFootprint> footprints) : nearestFirst(footprints.size()) {
  if (footprints.empty()) return;
  const auto depths = footprints | std::views::transform(&cFootprint::nearest);
  float farthest = scale.nearest = depths[0];
  for (const float depth : depths) {
    scale.nearest = minimum(scale.nearest, depth);
    farthest = maximum(farthest, depth);
  }
  scale.stepsPerUnit = cDepthScale::lastStep / maximum(farthest - scale.nearest, 1e-30F);
  for (std::uint32_t place = 0; place < depths.size(); ++place) {
    nearestFirst[place] = {static_cast<std::int32_t>(scale.stepAt(depths[place])) << cBinEntry::coverBits,
                           place};
  }

  // Sort by counting, the lower byte of the step and then the upper. With no comparisons to guess wrong, that
  // is many times as fast as std::sort.
  std::vector<cBinEntry> sorted(depths.size());
  for (const int shift : {cBinEntry::coverBits, cBinEntry::coverBits + 8}) {
    const auto digitOf = [shift](const cBinEntry& entry) {
      return static_cast<std::uint8_t>(entry.key >> shift);
    };
    std::array<std::uint32_t, 256> places{};
    for (const cBinEntry& entry : nearestFirst) ++places[digitOf(entry)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const cBinEntry& entry : nearestFirst) sorted[places[digitOf(entry)]++] = entry;
    nearestFirst.swap(sorted);
  }
}

cBins::cBins(std::size_t cellCount, std::span<const cFiling> filings) : starts(cellCount + 1, 1) {
  // Count each list and its end, to learn where that goes. Then fill them from the back, which leaves their
  // starts.
  for (const cFiling& filing : filings) ++starts[filing.cell];
  std::inclusive_scan(starts.begin(), starts.end(), starts.begin());
  keys.assign(starts.back() + spareEnds, cBinEntry::end);
  ids.assign(keys.size(), filings.empty() ? 0 : filings[0].entry.id);
  for (std::uint32_t& start : starts) --start;
  for (std::size_t left = filings.size(); left > 0; --left) {
    const auto& [cell, entry] = filings[left - 1];
    const std::uint32_t place = --starts[cell];
    keys[place] = entry.key;
    ids[place] = entry.id;
  }
}

}  // namespace raywick
