#include "trace/casters.hpp"

#include <algorithm>
#include <functional>

namespace raywick {
namespace {

/// Each tile has to look at every giant, so there cannot be many.
constexpr std::size_t mostGiants = 24;

/// A giant is at least this large, next to all the smaller primitives together.
constexpr float giantShare = 0.75F;

}  // namespace

cCasters::cCasters(const cPrimitives& primitives) {
  // A heap of the largest so far, with the least of them on top. Whatever drops out is no giant.
  std::vector<std::pair<float, cId>> largest;
  const auto consider = [&](cId id) {
    largest.emplace_back(magnitude(primitives.boundsOf(id).size()), id);
    std::ranges::push_heap(largest, std::greater{});
    if (largest.size() <= mostGiants) return;
    std::ranges::pop_heap(largest, std::greater{});
    bounds.grow(primitives.boundsOf(largest.back().second));
    largest.pop_back();
  };
  for (std::size_t index = 0; index < primitives.clusters.size(); ++index) {
    const cCluster& cluster = primitives.clusters[index];
    if (largest.size() == mostGiants && cluster.largest <= largest.front().first) {
      bounds.grow(primitives.clusterBoxes[index]);
    } else {
      for (cId id = cluster.first; id < cluster.first + cluster.count; ++id) consider(id);
    }
  }

  std::ranges::sort(largest);
  for (const auto& [size, id] : largest) {
    if (bounds.empty() || size > giantShare * magnitude(bounds.size())) {
      giants.push_back(id);
    } else {
      bounds.grow(primitives.boundsOf(id));
    }
  }
  for (cId id = primitives.firstPlane(); id < primitives.count(); ++id) giants.push_back(id);
  std::ranges::sort(giants);
}

}  // namespace raywick
