/// @file
/// A world of square cells, each open or filled by a wall.
///
/// The cell in column c of row r covers x from c to c + 1 and z from r to r + 1. The floor is at y = 0 and
/// the ceiling at y = 1. North is -Z and east is +X, so the first row is the northern one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "raywick/math/camera.hpp"

namespace raywick {

/// The most columns, and the most rows, of a cGridMap. Up to there, a float tells 2,048 places in a cell
/// apart.
inline constexpr int maxGridSide = 8192;

/// A place on the floor of a cGridMap, or a direction along it, in cells.
struct cGridPoint {
  float x = 0;  ///< Toward the east.
  float z = 0;  ///< Toward the south.

  /// Whether both coordinates are equal.
  bool operator==(const cGridPoint&) const = default;
};

/// The four ways along a grid, clockwise as seen from above.
enum class cCompass : std::uint8_t {
  north,  ///< Along -Z.
  east,   ///< Along +X.
  south,  ///< Along +Z.
  west,   ///< Along -X.
};

/// What fills a cell: cGridMap::open, or a kind of wall from 1 up.
using cCell = std::uint8_t;

/// A rectangle of cells. Everything beyond it is solid.
class cGridMap {
 public:
  static constexpr cCell open = 0;       ///< A cell that can be walked and seen through.
  static constexpr cCell wall = 1;       ///< The first kind of wall.
  static constexpr cCell outside = 255;  ///< A solid cell that is no part of the building.

  /// A map with no cells.
  cGridMap() = default;

  /// A map of @p columns × @p rows, all @p fill. @throws cError unless both are from 1 to ::maxGridSide.
  cGridMap(int columns, int rows, cCell fill = open);

  /// How many cells there are from west to east.
  int columns() const { return width; }

  /// How many cells there are from north to south.
  int rows() const { return depth; }

  /// Whether the cell in @p column of @p row is part of the map.
  bool contains(int column, int row) const {
    return column >= 0 && column < width && row >= 0 && row < depth;
  }

  /// What fills the cell in @p column of @p row. Beyond the map, that is #outside.
  cCell at(int column, int row) const {
    return contains(column, row) ? values[indexOf(column, row)] : outside;
  }

  /// Whether the cell in @p column of @p row is anything but #open.
  bool isSolid(int column, int row) const { return at(column, row) != open; }

  /// Fills the cell in @p column of @p row with @p cell. @throws cError if the map does not contain it.
  void set(int column, int row, cCell cell);

  /// All cells, row by row from the north.
  std::span<const cCell> cells() const { return values; }

  /// Whether size and cells are equal.
  bool operator==(const cGridMap&) const = default;

 private:
  std::size_t indexOf(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(width) + static_cast<std::size_t>(column);
  }

  int width = 0;
  int depth = 0;
  std::vector<cCell> values;
};

/// Someone who stands in a cGridMap and looks level.
struct cGridEye {
  cGridPoint place{};       ///< Where they stand.
  float heading = 0;        ///< In radians, clockwise from north: a quarter turn is east.
  float height = 0.5F;      ///< Above the floor, from 0 to 1.
  float fov = radians(50);  ///< The vertical field of view, in radians.

  /// The unit vector along the #heading.
  cGridPoint forward() const { return {std::sin(heading), -std::cos(heading)}; }

  /// Their camera, for a picture of @p columns × @p rows. Its `dir` is one unit long.
  cCamera2 camera(int columns, int rows) const;
};

}  // namespace raywick
