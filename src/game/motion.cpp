#include "game/motion.hpp"

#include <algorithm>
#include <cmath>

namespace raywick {
namespace {

/// The sine of `angle`, times facingLength.
int sineOf(int angle) {
  constexpr int halfTurn = fullTurn / 2;
  constexpr std::int64_t one = std::int64_t{1} << 30;
  constexpr std::int64_t piInOnes = 3373259426;
  const int inHalf = angle % halfTurn;
  const std::int64_t x = std::min(inHalf, halfTurn - inHalf) * piInOnes / halfTurn;
  // x - x^3/3! + x^5/5! ..., from the inside out. Up to a quarter turn, the term after x^13 is under 1e-9.
  std::int64_t sum = one;
  for (int power = 13; power > 1; power -= 2) sum = one - x * x / one * sum / one / (power * (power - 1));
  const auto sine = static_cast<int>((x * sum / one * facingLength + one / 2) / one);
  return angle % fullTurn < halfTurn ? sine : -sine;
}

/// The tile that holds `coordinate`, which is at most a tile outside the map.
int tileOf(int coordinate) { return (coordinate + stepsPerTile) / stepsPerTile - 1; }

/// How much of `stride` a body's middle can go from `middle` along one axis, while the body covers `low` up
/// to `high` on the other. `isSolid(along, across)` looks up a tile.
template <class IsSolid>
int freeStride(int middle, int radius, int stride, int low, int high, const IsSolid& isSolid) {
  const int ahead = tileOf(stride > 0 ? middle + radius - 1 + stride : middle - radius + stride);
  for (int across = tileOf(low); across <= tileOf(high - 1); ++across) {
    if (!isSolid(ahead, across)) continue;
    return (stride > 0 ? ahead * stepsPerTile - radius : (ahead + 1) * stepsPerTile + radius) - middle;
  }
  return stride;
}

}  // namespace

cSteps facingOf(int heading) { return {sineOf(heading), -sineOf(heading + fullTurn / 4)}; }

std::int64_t wholeLength(std::int64_t x, std::int64_t z) {
  // The square of any length on a map fits a double exactly, and IEEE 754 allows a root only one result.
  return static_cast<std::int64_t>(std::sqrt(static_cast<double>(x * x + z * z)));
}

cSteps slide(const cGridMap& map, const cSteps& place, int radius, const cSteps& stride) {
  const int x = place.x + freeStride(place.x, radius, stride.x, place.z - radius, place.z + radius,
                                     [&](int column, int row) { return map.isSolid(column, row); });
  // The second part counts the body as wide as all that it swept in the first.
  const int z = place.z + freeStride(place.z, radius, stride.z, std::min(place.x, x) - radius,
                                     std::max(place.x, x) + radius,
                                     [&](int row, int column) { return map.isSolid(column, row); });
  return {x, z};
}

}  // namespace raywick
