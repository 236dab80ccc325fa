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

cCasters::cCasters(const cPrimitives& primitives) {
  // A heap of the largest so far, with the least of them on top. Whatever drops out is no giant.
  std::vector<std::pair<float, cId>> largest;
  for (cId id = 0; id < primitives.firstPlane(); ++id) {
    const cBox box = primitives.boundsOf(id);
    const float size = magnitude(box.size());
    if (largest.size() == mostGiants && size <= largest.front().first) {
      bounds.grow(box);
      continue;
    }
    largest.emplace_back(size, id);
    std::ranges::push_heap(largest, std::greater{});
    if (largest.size() > mostGiants) {
      std::ranges::pop_heap(largest, std::greater{});
      bounds.grow(primitives.boundsOf(largest.back().second));
      largest.pop_back();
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
