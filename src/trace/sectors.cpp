#include "trace/sectors.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include "base/parallel.hpp"

namespace raywick {
namespace {

/// Each tile has to look at every sector.
constexpr std::size_t mostSectors = 256;

/// A plot is cut up if it has a few clusters that are tiny next to it, or more than the cache can take of
/// those that are small enough to fall mostly on one side of a cut.
struct cReasonToCut {
  std::ptrdiff_t clusters;
  float fitsAcross;
};
constexpr std::array reasonsToCut{cReasonToCut{8, 48}, cReasonToCut{1024, 8}};

constexpr float fewestCellsPerSector = 256;

float sideOf(const cFootprint& area) { return maximum(area.right - area.left, area.bottom - area.top); }

/// The plot of those `clusters` that reach into `area`, and of as much of it as they take up.
cPlot plotOf(const cFootprint& area, std::span<const cSeenCluster> clusters, float fewestCells) {
  cPlot plot{{}, {}, maximum(fewestCells, fewestCellsPerSector)};
  for (const cSeenCluster& seen : clusters) {
    if (seen.footprint.within(area).isEmpty()) continue;
    plot.clusters.push_back(seen);
    plot.area.grow(seen.footprint.within(area));
  }
  return plot;
}

bool isWorthCutting(const cPlot& plot) {
  return std::ranges::any_of(reasonsToCut, [&](const cReasonToCut& reason) {
    const float limit = sideOf(plot.area) / reason.fitsAcross;
    const auto isSmall = [&](const cSeenCluster& seen) { return sideOf(seen.footprint) < limit; };
    return std::ranges::count_if(plot.clusters, isSmall) >= reason.clusters;
  });
}

/// Cuts `whole` up, the largest plots first.
std::vector<cPlot> plotsOf(cPlot whole) {
  std::vector<cPlot> plots;
  // A large cluster goes into each quarter that it reaches, so the cutting stops once they list too many.
  std::size_t listed = whole.clusters.size();
  const std::size_t mostListed = 4 * listed + mostSectors;
  for (std::deque<cPlot> waiting{std::move(whole)}; !waiting.empty(); waiting.pop_front()) {
    const cPlot& plot = waiting.front();
    if (plots.size() + waiting.size() + 3 > mostSectors || listed > mostListed || !isWorthCutting(plot)) {
      plots.push_back(std::move(waiting.front()));
      continue;
    }
    const auto [left, top, right, bottom, nearest] = plot.area;
    const float x = std::midpoint(left, right);
    const float y = std::midpoint(top, bottom);
    for (const cFootprint& quarter :
         {cFootprint{left, top, x, y}, {x, top, right, y}, {left, y, x, bottom}, {x, y, right, bottom}}) {
      waiting.push_back(plotOf(quarter, plot.clusters, plot.fewestCells / 4));
      listed += waiting.back().clusters.size();
    }
    listed -= plot.clusters.size();
  }
  return plots;
}

}  // namespace

cLightScreen::cLightScreen(const cProjection& seenBy, float reach, const cListing& listing)
    : projection(seenBy) {
  const cFootprint whole{-reach, -reach, reach, reach};
  std::vector<cSeenCluster> seen = clustersIn(whole, projection, listing.primitives);
  std::erase_if(seen, [&](const cSeenCluster& one) {
    return listing.primitives.clusters[one.cluster].hasMoved != listing.ofMoved;
  });
  const std::vector<cPlot> plots = plotsOf(plotOf(whole, seen, listing.fewestCells));
  sectors.resize(plots.size());
  parallelFor(plots.size(),
              [&](std::size_t index) { sectors[index] = fileCasters(plots[index], projection, listing); });
  std::erase_if(sectors, [](const cSector& sector) { return sector.area.isEmpty(); });
}

}  // namespace raywick
