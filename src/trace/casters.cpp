#include "trace/casters.hpp"

#include <algorithm>
#include <functional>

namespace raywick {
namespace {

/// Each tile has to look at every giant, so there cannot be many.
constexpr std::size_t mostGiants = 24;

/// A giant is at least this large, next to all the smaller primitives together.
constexpr float giantShare = 0.25F;

}  // namespace

cCasters::cCasters(const cPrimitives& primitives, bool haveMoved) : ofMoved(haveMoved) {
  std::size_t otherShapes = 0;
  // A heap of the largest so far, with the least of them on top. Whatever drops out is no giant.
  std::vector<std::pair<float, cId>> largest;
  // If there are only a few triangles, even slivers had better be giants and leave the bins to the spheres.
  const bool hasFewTriangles = primitives.triangles.size() <= mostGiants;
  const auto consider = [&](cId id) {
    largest.emplace_back(hasFewTriangles ? magnitude(primitives.boundsOf(id).size()) : primitives.sizeOf(id),
                         id);
    std::ranges::push_heap(largest, std::greater{});
    if (largest.size() <= mostGiants) return;
    std::ranges::pop_heap(largest, std::greater{});
    bounds.grow(primitives.boundsOf(largest.back().second));
    largest.pop_back();
  };
  for (std::size_t index = 0; index < primitives.clusters.size(); ++index) {
    const cCluster& cluster = primitives.clusters[index];
    if (cluster.hasMoved != ofMoved) continue;
    if (cluster.first >= primitives.firstTriangle()) otherShapes += cluster.count;
    const bool areSmall = largest.size() == mostGiants && cluster.largest <= largest.front().first;
    if (areSmall && !(hasFewTriangles && primitives.isTriangle(cluster.first))) {
      bounds.grow(primitives.clusterBoxes[index]);
    } else {
      for (cId id = cluster.first; id < cluster.first + cluster.count; ++id) consider(id);
    }
  }

  std::ranges::sort(largest);
  for (const auto& [size, id] : largest) {
    if (bounds.empty() || size > giantShare * magnitude(bounds.size())) {
      giants.push_back(id);
      if (id >= primitives.firstTriangle()) --otherShapes;
    } else {
      bounds.grow(primitives.boundsOf(id));
    }
  }
  restAreSpheres = otherShapes == 0;
  for (cId id = primitives.firstPlane(); !ofMoved && id < primitives.count(); ++id) giants.push_back(id);
  std::ranges::sort(giants);
}

}  // namespace raywick
