// Directions and walking, in whole numbers. One library's sin() differs from another's in the last bit, and a
// bit is enough to turn a hit into a miss.
#pragma once

#include <cstdint>

#include "raywick/game/level.hpp"

namespace raywick {

/// The length of what facingOf() returns.
inline constexpr int facingLength = 1 << 16;

/// The direction of `heading`, which may be any angle from 0 up.
cSteps facingOf(int heading);

/// The whole part of the length of (x, z).
std::int64_t wholeLength(std::int64_t x, std::int64_t z);

/// Where a square that reaches `radius` from `place` gets to when it tries to go by `stride`, which is under
/// a tile each way. A wall stops only the part of the stride that runs into it. The straight line from the
/// old place to the new is clear too, so a picture between two ticks never cuts a corner.
cSteps slide(const cGridMap& map, const cSteps& place, int radius, const cSteps& stride);

}  // namespace raywick
