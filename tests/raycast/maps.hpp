// Maps for the tests.
#pragma once

#include <random>
#include <vector>

#include "raywick/scene/grid_map.hpp"

namespace raywick {

inline float between(std::mt19937& dice, float low, float high) {
  return std::uniform_real_distribution{low, high}(dice);
}

/// A fifth of its cells are walls of two kinds, and the one at (4, 4) is open.
inline cGridMap randomMap(std::mt19937& dice, int columns, int rows) {
  cGridMap map{columns, rows};
  for (int cell = 0; cell < columns * rows; ++cell) {
    if (dice() % 5 == 0) map.set(cell % columns, cell / columns, static_cast<cCell>(1 + dice() % 2));
  }
  map.set(4, 4, cGridMap::open);
  return map;
}

/// The walls of `map` and those around it, each as a box.
inline std::vector<cBox> boxesOf(const cGridMap& map) {
  std::vector<cBox> boxes;
  for (int row = -1; row <= map.rows(); ++row) {
    for (int column = -1; column <= map.columns(); ++column) {
      const cVector corner{static_cast<float>(column), 0, static_cast<float>(row)};
      if (map.isSolid(column, row)) boxes.push_back({corner, corner + cVector{1, 1, 1}});
    }
  }
  return boxes;
}

}  // namespace raywick
