/// @file
/// Finding equal places, as formats need that spell out the place of every corner.
#pragma once

#include <cstdint>
#include <vector>

#include "raywick/math/vector.hpp"

namespace raywick {

/// Gives equal places one vertex, so that neighboring faces share their edges. It takes linear time.
class cWelder {
 public:
  /// A welder that appends to @p filled, which must outlive it.
  explicit cWelder(std::vector<std::uint32_t>& filled) : corners(filled) {}

  /// Appends a corner at @p place. Its vertex is filled in later. @throws cError if there are too many.
  void add(const cVectorD& place);

  /// After the last corner. @return The vertices in the order in which they came, with @p origin taken out.
  std::vector<cVector> finish(const cVectorD& origin);

 private:
  static constexpr std::uint32_t unused = UINT32_MAX;

  /// With the hash at hand, few slots need a look at their place, which is far away in memory.
  struct cSlot {
    std::uint32_t hash = 0;
    std::uint32_t vertex = unused;
  };

  struct cWaiting {
    cVectorD place;
    std::uint32_t hash;
  };

  cSlot& search(std::uint32_t hash, const auto& isWanted);
  void grow();
  void weldWaiting();

  std::vector<std::uint32_t>& corners;
  std::vector<cWaiting> waiting;  ///< The last of #corners, whose slots are on their way from memory.
  std::vector<cVectorD> places;   ///< For each vertex.
  /// A hash table that is never more than half full, so a search soon meets its place or a free slot.
  std::vector<cSlot> slots = std::vector<cSlot>(2);
};

}  // namespace raywick
