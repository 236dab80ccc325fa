// One screen of a light, and the primitives that it sees through it.
//
// No one grid suits a statue in a city: cells that fit the statue are far too many for the streets. So
// wherever things are small, the screen is cut into quarters, and those again. Each last *sector* has a grid
// of its own, which also makes it a job for a thread that stays within the cache.
#pragma once

#include <vector>

#include "trace/filing.hpp"

namespace raywick {

struct cLightScreen {
  /// Lists what appears within `reach` of the middle of the screen.
  cLightScreen(const cProjection& seenBy, float reach, const cListing& listing);
  cLightScreen() = default;

  cProjection projection;
  std::vector<cSector> sectors;  ///< None is empty.
};

}  // namespace raywick
