#include "raywick/scene/height_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "raywick/base/error.hpp"

namespace raywick {
namespace {

/// From its lowest point to its highest, a readable map rises between these shares of its longer side.
constexpr double leastRelief = 0.05;
constexpr double mostRelief = 0.3;

/// Where the average join is steeper than this, an isometric view shows each row through the ones behind it.
constexpr double steepestAverageSlope = 0.5;

/// How far a point is above or below its right and lower neighbors, on average.
double averageStep(const cHeightMap& map) {
  double sum = 0;
  std::size_t joins = 0;
  const auto join = [&](std::size_t from, std::size_t to) {
    sum += std::abs(map.heights[to] - map.heights[from]);
    ++joins;
  };
  for (std::size_t row = 0; row < map.rows(); ++row) {
    const std::uint32_t length = map.rowLength(row);
    const std::uint32_t lengthBelow = row + 1 < map.rows() ? map.rowLength(row + 1) : 0;
    for (std::uint32_t column = 0; column < length; ++column) {
      const std::size_t point = map.rowStart(row) + column;
      if (column + 1 < length) join(point, point + 1);
      if (column < lengthBelow) join(point, point + length);
    }
  }
  return joins == 0 ? 0 : sum / static_cast<double>(joins);
}

void check(const cHeightMap& map) {
  if (!std::ranges::is_sorted(map.rowEnds) || map.rowStart(map.rows()) != map.heights.size()) {
    throw cError("a height map's rowEnds must rise to the number of its heights");
  }
  if (!map.colors.empty() && map.colors.size() != map.heights.size()) {
    throw cError("a height map's colors must be empty, or as long as its heights");
  }
}

/// Adds the faces that lie below @p row, and those of its joins that are a side of no face.
void joinRow(const cHeightMap& map, std::size_t row, cMesh& mesh) {
  const std::uint32_t length = map.rowLength(row);
  const std::uint32_t lengthAbove = row > 0 ? map.rowLength(row - 1) : 0;
  const std::uint32_t lengthBelow = row + 1 < map.rows() ? map.rowLength(row + 1) : 0;
  const std::uint32_t pairs = std::min(length, lengthBelow);
  const std::uint32_t first = map.rowStart(row);
  for (std::uint32_t column = 0; column + 1 < length; ++column) {
    const std::uint32_t point = first + column;
    if (column + 1 < pairs) {
      mesh.addFace(std::array{point, point + length, point + length + 1, point + 1});
    } else if (column + 1 >= lengthAbove) {
      mesh.lines.push_back({point, point + 1});
    }
  }
  if (pairs == 1) mesh.lines.push_back({first, first + length});
  if (length == 1 && lengthAbove == 0 && lengthBelow == 0) mesh.points.push_back(first);
}

}  // namespace

std::size_t cHeightMap::columns() const {
  std::uint32_t longest = 0;
  for (std::size_t row = 0; row < rows(); ++row) longest = std::max(longest, rowLength(row));
  return longest;
}

void cHeightMap::addRow(std::span<const double> rowHeights) {
  if (heights.size() + rowHeights.size() > std::numeric_limits<std::uint32_t>::max()) {
    throw cError("a height map is too large to index");
  }
  heights.insert(heights.end(), rowHeights.begin(), rowHeights.end());
  if (!colors.empty()) colors.resize(heights.size(), unpaintedVertex);
  rowEnds.push_back(static_cast<std::uint32_t>(heights.size()));
}

double cHeightMap::minHeight() const { return heights.empty() ? 0 : std::ranges::min(heights); }

double cHeightMap::maxHeight() const { return heights.empty() ? 0 : std::ranges::max(heights); }

float cHeightMap::readableScale() const {
  check(*this);
  const double rise = maxHeight() - minHeight();
  // A rise that floats cannot hold is flat at any scale.
  if (!(rise > std::sqrt(std::numeric_limits<float>::min()))) return 1;
  const auto side = static_cast<double>(std::max(rows(), columns()) - 1);
  const double scale = std::clamp(rise, leastRelief * side, mostRelief * side) / rise;
  const double step = averageStep(*this);
  return static_cast<float>(step * scale > steepestAverageSlope ? steepestAverageSlope / step : scale);
}

cMesh cHeightMap::toMesh(double level) const {
  check(*this);
  cMesh mesh{.vertexColors = colors};
  mesh.vertices.reserve(heights.size());
  mesh.corners.reserve(4 * heights.size());
  mesh.faceEnds.reserve(heights.size());
  mesh.faceMaterials.reserve(heights.size());
  for (std::size_t row = 0; row < rows(); ++row) {
    for (std::uint32_t column = 0; column < rowLength(row); ++column) {
      const cVectorD place{static_cast<double>(column), heights[rowStart(row) + column] - level,
                           static_cast<double>(row)};
      mesh.vertices.push_back(place.as<float>());
    }
    joinRow(*this, row, mesh);
  }
  return mesh;
}

}  // namespace raywick
