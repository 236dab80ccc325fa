/// @file
/// Terrain as a grid of heights.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "raywick/image/color.hpp"
#include "raywick/scene/mesh.hpp"

namespace raywick {

/// Rows of heights, one unit apart. Y is up, a point's column is its x, and its row is its z: rows run
/// toward the viewer, so from above the map reads as it is written.
///
/// Rows may differ in length. Each point joins its right and lower neighbors, where those exist.
struct cHeightMap {
  std::vector<double> heights{};         ///< For one row after another, the height of each point.
  std::vector<std::uint32_t> rowEnds{};  ///< For each row, where its run of #heights ends.
  std::vector<cPixel> colors{};          ///< Empty, or a color for each of #heights.

  /// How many rows there are.
  std::size_t rows() const { return rowEnds.size(); }

  /// How many points the longest row has.
  std::size_t columns() const;

  /// Where @p row begins in #heights. The point in column c is c places further on.
  std::uint32_t rowStart(std::size_t row) const { return row == 0 ? 0 : rowEnds[row - 1]; }

  /// How many points @p row has.
  std::uint32_t rowLength(std::size_t row) const { return rowEnds[row] - rowStart(row); }

  /// Adds a row with these @p rowHeights, nearer to the viewer than those before it.
  void addRow(std::span<const double> rowHeights);

  /// The lowest of #heights, or 0 if there are none.
  double minHeight() const;

  /// The highest of #heights, or 0 if there are none.
  double maxHeight() const;

  /// What to multiply the heights by so that the map is easy to read: neither flat nor a thicket of spikes.
  /// It is 1 for a map that is so already.
  float readableScale() const;

  /// The map as a mesh, with vertex i at (column, `heights[i]` - @p level, row) and in `colors[i]`. Each full
  /// square of four points is a face, and any other join is one of cMesh::lines.
  /// @throws cError if the lengths of the arrays do not fit together.
  cMesh toMesh(double level = 0) const;
};

}  // namespace raywick
