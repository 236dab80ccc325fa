// Finding to about a pixel where lines are hidden, which is several times faster than finding it exactly.
#pragma once

#include "wire/facets.hpp"
#include "wire/seen_line.hpp"

namespace raywick {

/// How near the nearest surface is at the middle of each pixel.
class cDepthTest {
 public:
  explicit cDepthTest(const cSeenSolids& seen);

  /// Takes what is hidden of `line` from `visible`.
  void hide(const cSeenLine& line, cRemainder& visible) const;

  /// Whether some of the round with this `index` may be visible.
  bool showsRound(std::size_t index) const { return isShown[index] != 0; }

 private:
  /// Unlike depth itself, this changes evenly across the picture of anything flat.
  double nearnessOf(double depth) const { return sight.parallel ? -depth : 1 / depth; }

  std::size_t startOf(int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(width);
  }

  void fill(const cFacets& facets, const cFacet& facet);
  bool fill(const cSeenRound& round);

  const cSight& sight;
  int width, height;
  std::vector<float> nearness;
  std::vector<std::uint8_t> isShown;
};

}  // namespace raywick
