#include "io/weld.hpp"

#include <bit>
#include <limits>

namespace raywick {

std::uint64_t hashOf(const cVectorD& place) {
  constexpr std::uint64_t spreader = 0x9E3779B97F4A7C15;  // 2^64 over the golden ratio.
  std::uint64_t hash = 0;
  for (const double value : {place.x, place.y, place.z}) {
    // Adding 0 turns -0 into 0. A product only carries bits upward, so the high half is folded down.
    hash ^= std::bit_cast<std::uint64_t>(value + 0.0);
    hash = (hash ^ hash >> 32U) * spreader;
  }
  return hash ^ hash >> 32U;
}

template <class T>
std::vector<std::uint32_t> firstAtSamePlace(std::span<const tVector<T>> places) {
  // A hash table that is never more than half full, so a search soon meets its place or a free slot.
  constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> slots(std::bit_ceil(2 * places.size()), unused);
  std::vector<std::uint32_t> firstThere;
  firstThere.reserve(places.size());
  for (const tVector<T>& place : places) {
    const std::size_t lastSlot = slots.size() - 1;
    std::size_t slot = hashOf(place.template as<double>()) & lastSlot;
    while (slots[slot] != unused && places[slots[slot]] != place) slot = (slot + 1) & lastSlot;
    if (slots[slot] == unused) slots[slot] = static_cast<std::uint32_t>(firstThere.size());
    firstThere.push_back(slots[slot]);
  }
  return firstThere;
}

template std::vector<std::uint32_t> firstAtSamePlace(std::span<const cVector>);
template std::vector<std::uint32_t> firstAtSamePlace(std::span<const cVectorD>);

void weldCorners(cMesh& mesh, std::span<const cVectorD> places, const cVectorD& origin) {
  const std::vector<std::uint32_t> firstThere = firstAtSamePlace(places);
  mesh.vertices.clear();
  for (std::size_t corner = 0; corner < places.size(); ++corner) {
    if (firstThere[corner] == corner) {
      mesh.corners[corner] = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back((places[corner] - origin).as<float>());
    } else {
      mesh.corners[corner] = mesh.corners[firstThere[corner]];
    }
  }
  mesh.vertices.shrink_to_fit();
}

}  // namespace raywick
