#include "trace/clustering.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace raywick {
namespace {

/// Below this many items, handing half of them to another thread costs more than it saves.
constexpr std::size_t worthAThread = 8192;

/// Of this many items, a few tell nearly as much as all do, for next to nothing.
constexpr std::size_t worthAPoll = 2048;
constexpr std::size_t pollSize = 64;

/// The centers of a few `items`.
std::array<cVector, pollSize> pollOf(std::span<const cPlacedId> items) {
  std::array<cVector, pollSize> poll;
  // Steps of the golden ratio fall in with no rows that a mesh may have.
  for (std::uint32_t index = 0; index < pollSize; ++index) {
    poll[index] = items[std::uint64_t{index * 0x9E3779B9U} * items.size() >> 32].center;
  }
  return poll;
}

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

/// A place along `axis` that probably has about `count` of `items` before it.
float pivotFor(std::span<const cPlacedId> items, std::size_t count, float cVector::* axis) {
  if (items.size() < worthAPoll) {
    const auto sample = [&](std::size_t sixth) { return items[items.size() * sixth / 6].center.*axis; };
    return limited(sample(3), minimum(sample(1), sample(5)), maximum(sample(1), sample(5)));
  }
  std::array<cVector, pollSize> poll = pollOf(items);
  // Erring toward the middle leaves the split in the smaller part, which is all that the next round looks at.
  const std::size_t rank = count * pollSize / items.size();
  const std::size_t chosen = rank < pollSize / 2 ? rank + 2 : rank - 2;
  std::ranges::nth_element(poll, poll.begin() + chosen, {}, axis);
  return poll[chosen].*axis;
}

/// Brings the `count` items that are lowest along `axis` to the front. It is std::nth_element(), but with
/// that partition(), which makes it four times as fast.
void splitAt(std::span<cPlacedId> items, std::size_t count, float cVector::* axis) {
  // Only a file made for the purpose could use up these rounds, and would get looser clusters.
  for (int round = 0; round < 64 && count > 0 && count < items.size(); ++round) {
    const float pivot = pivotFor(items, count, axis);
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
  if (items.size() < worthAPoll) {
    for (const cPlacedId& item : items) bounds.grow(item.center);
  } else {
    for (const cVector& center : pollOf(items)) bounds.grow(center);
  }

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
