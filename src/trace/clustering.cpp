#include "trace/clustering.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace raywick {
namespace {

/// Below this many items, handing half of them to another thread costs more than it saves.
constexpr std::size_t worthAThread = 8192;

template <float cVector::* Axis>
void splitAt(std::span<cPlacedId> items, std::size_t middle) {
  std::nth_element(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(middle), items.end(),
                   [](const cPlacedId& a, const cPlacedId& b) { return a.center.*Axis < b.center.*Axis; });
}

}  // namespace

void sortIntoRuns(std::span<cPlacedId> items) {
  if (items.size() <= cCluster::capacity) return;
  cBox bounds;
  for (const cPlacedId& item : items) bounds.grow(item.center);

  // Halve across the longest side, at the end of a whole run, so that only the very last run is short.
  const std::size_t runs = (items.size() + cCluster::capacity - 1) / cCluster::capacity;
  const std::size_t middle = runs / 2 * cCluster::capacity;
  const cVector size = bounds.size();
  if (size.x == magnitude(size)) {
    splitAt<&cVector::x>(items, middle);
  } else if (size.y == magnitude(size)) {
    splitAt<&cVector::y>(items, middle);
  } else {
    splitAt<&cVector::z>(items, middle);
  }

  const auto sortHalf = [&](std::size_t half) {
    sortIntoRuns(half == 0 ? items.first(middle) : items.subspan(middle));
  };
  if (items.size() >= worthAThread) {
    parallelFor(2, sortHalf);
  } else {
    sortHalf(0);
    sortHalf(1);
  }
}

}  // namespace raywick
