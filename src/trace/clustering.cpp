#include "trace/clustering.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace raywick {
namespace {

/// Below this many items, handing half of them to another thread costs more than it saves.
constexpr std::size_t worthAThread = 8192;

/// Moves the items for which `goesInFront(item)` holds to the front, and returns how many they are. Swapping
/// every item is quicker than asking which need it, because no processor can guess the answer.
template <class GoesInFront>
std::size_t partition(std::span<cPlacedId> items, const GoesInFront& goesInFront) {
  std::size_t front = 0;
  for (cPlacedId& next : items) {
    const std::size_t step = goesInFront(next) ? 1 : 0;
    std::swap(items[front], next);
    front += step;
  }
  return front;
}

/// Brings the `count` items that are lowest along `axis` to the front. It is std::nth_element(), but with
/// that partition(), which makes it four times as fast.
void splitAt(std::span<cPlacedId> items, std::size_t count, float cVector::* axis) {
  // Only a file made for the purpose could use up these rounds, and would get looser clusters.
  for (int round = 0; round < 64 && count > 0 && count < items.size(); ++round) {
    const auto sample = [&](std::size_t sixth) { return items[items.size() * sixth / 6].center.*axis; };
    const float pivot = limited(sample(3), minimum(sample(1), sample(5)), maximum(sample(1), sample(5)));
    std::size_t front = partition(items, [&](const cPlacedId& item) { return item.center.*axis < pivot; });
    if (front == 0) {
      front = partition(items, [&](const cPlacedId& item) { return item.center.*axis <= pivot; });
      if (front >= count) return;  // The split falls among equals.
    }
    items = front > count ? items.first(front) : items.subspan(front);
    if (front <= count) count -= front;
  }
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
  const float longest = magnitude(size);
  splitAt(items, middle, size.x == longest ? &cVector::x : size.y == longest ? &cVector::y : &cVector::z);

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
