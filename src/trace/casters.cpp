#include "trace/casters.hpp"

#include <algorithm>
#include <functional>

namespace raywick {
namespace {

/// Each tile has to look at every giant, so there cannot be many.
constexpr std::size_t mostGiants = 24;

/// A giant is at least this large, next to all the smaller primitives together.
constexpr float giantShare = 0.25F;

/// A long sliver touches few cells, so a triangle counts as the side of the square that it is half of.
/// But if there are only a few triangles, they had all better be giants and leave the bins to the spheres.
float sizeOf(const cPrimitives& primitives, cId id) {
  const float longest = magnitude(primitives.boundsOf(id).size());
  if (!primitives.isTriangle(id) || primitives.triangles.size() <= mostGiants) return longest;
  return minimum(sqrt(2 * primitives.triangles[id - primitives.firstTriangle()].area()), longest);
}

}  // namespace

cCasters::cCasters(const cPrimitives& primitives, bool haveMoved) : ofMoved(haveMoved) {
  std::size_t otherShapes = 0;
  // A heap of the largest so far, with the least of them on top. Whatever drops out is no giant.
  std::vector<std::pair<float, cId>> largest;
  const auto consider = [&](cId id) {
    largest.emplace_back(sizeOf(primitives, id), id);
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
