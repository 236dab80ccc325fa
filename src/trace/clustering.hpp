// Putting things that are close in space next to each other in memory.
#pragma once

#include <span>

#include "trace/primitives.hpp"

namespace raywick {

/// Something at a place.
struct alignas(16) cPlacedId {
  cVector center;
  cId id = 0;
};

/// Reorders `items` so that each run of cCluster::capacity of them lies close together.
void sortIntoRuns(std::span<cPlacedId> items);

}  // namespace raywick
