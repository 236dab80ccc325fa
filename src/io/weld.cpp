#include "io/weld.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "raywick/base/error.hpp"

namespace raywick {
namespace {

/// Slots lie all over memory. Asking for this many before looking at any lets the waits overlap.
constexpr std::size_t mostWaiting = 64;

/// A number that is the same for equal places, and scattered for others.
std::uint32_t hashOf(const cVectorD& place) {
  constexpr std::uint64_t spreader = 0x9E3779B97F4A7C15;  // 2^64 over the golden ratio.
  std::uint64_t hash = 0;
  for (const double value : {place.x, place.y, place.z}) {
    // Adding 0 turns -0 into 0. A product only carries bits upward, so the high half is folded down.
    hash ^= std::bit_cast<std::uint64_t>(value + 0.0);
    hash = (hash ^ hash >> 32U) * spreader;
  }
  return static_cast<std::uint32_t>(hash >> 32U);
}

}  // namespace

/// The first slot, from that of @p hash on, that is free or wanted.
cWelder::cSlot& cWelder::search(std::uint32_t hash, const auto& isWanted) {
  const std::size_t lastSlot = slots.size() - 1;
  std::size_t slot = hash & lastSlot;
  while (slots[slot].vertex != unused && !isWanted(slots[slot])) slot = (slot + 1) & lastSlot;
  return slots[slot];
}

void cWelder::grow() {
  if (slots.size() > unused) throw cError("a mesh is too large to index");
  for (const cSlot& slot : std::exchange(slots, std::vector<cSlot>(2 * slots.size()))) {
    if (slot.vertex != unused) search(slot.hash, [](const cSlot& /*other*/) { return false; }) = slot;
  }
}

void cWelder::weldWaiting() {
  while (2 * (places.size() + waiting.size()) > slots.size()) grow();
  std::size_t corner = corners.size() - waiting.size();
  for (const cWaiting& next : waiting) {
    cSlot& slot = search(next.hash, [&](const cSlot& other) {
      return other.hash == next.hash && places[other.vertex] == next.place;
    });
    if (slot.vertex == unused) {
      slot = {next.hash, static_cast<std::uint32_t>(places.size())};
      places.push_back(next.place);
    }
    corners[corner++] = slot.vertex;
  }
  waiting.clear();
}

void cWelder::add(const cVectorD& place) {
  const std::uint32_t hash = hashOf(place);
  __builtin_prefetch(&slots[hash & (slots.size() - 1)]);
  corners.push_back(unused);
  waiting.push_back({place, hash});
  if (waiting.size() == mostWaiting) weldWaiting();
}

std::vector<cVector> cWelder::finish(const cVectorD& origin) {
  weldWaiting();
  slots = std::vector<cSlot>(2);
  std::vector<cVector> vertices(places.size());
  std::ranges::transform(std::exchange(places, {}), vertices.begin(),
                         [&](const cVectorD& place) { return (place - origin).as<float>(); });
  return vertices;
}

}  // namespace raywick
