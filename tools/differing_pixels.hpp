// Comparing two pictures, for the tools, the tests and the benchmarks.
#pragma once

#include <cstdlib>

#include "raywick/base/error.hpp"
#include "raywick/image/image.hpp"

namespace raywick {

/// How many pixels differ in some level by more than `roundingLevels`.
inline std::size_t differingPixels(const cImage& first, const cImage& second, int roundingLevels) {
  if (first.width() != second.width() || first.height() != second.height()) throw cError("the sizes differ");
  std::size_t count = 0;
  for (std::size_t index = 0; index < first.pixels().size(); ++index) {
    const auto differs = [&](auto levelOf) {
      return std::abs(levelOf(first.pixels()[index]) - levelOf(second.pixels()[index])) > roundingLevels;
    };
    if (differs(redOf) || differs(greenOf) || differs(blueOf)) ++count;
  }
  return count;
}

}  // namespace raywick
