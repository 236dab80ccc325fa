#include "raywick/scene/grid_map.hpp"

#include <string>

#include "raywick/base/error.hpp"

namespace raywick {

cGridMap::cGridMap(int columns, int rows, cCell fill) : width(columns), depth(rows) {
  if (columns < 1 || rows < 1 || columns > maxGridSide || rows > maxGridSide) {
    throw cError("a map has 1 to " + std::to_string(maxGridSide) + " cells each way, not " +
                 std::to_string(columns) + " by " + std::to_string(rows));
  }
  values.assign(indexOf(0, rows), fill);
}

void cGridMap::set(int column, int row, cCell cell) {
  if (!contains(column, row)) {
    throw cError("the map has no cell in column " + std::to_string(column) + " of row " +
                 std::to_string(row));
  }
  values[indexOf(column, row)] = cell;
}

cCamera2 cGridEye::camera(int columns, int rows) const {
  const cGridPoint ahead = forward();
  const float screenHeight = 2 * std::tan(fov / 2);
  const float screenWidth = screenHeight * static_cast<float>(columns) / static_cast<float>(rows);
  return {{place.x, height, place.z},
          {ahead.x, 0, ahead.z},
          cVector{-ahead.z, 0, ahead.x} * screenWidth,
          -cVector::Y * screenHeight};
}

}  // namespace raywick
