#include "raywick/raycast/grid_ray.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace raywick {
namespace {

/// A ray's progress along one axis. It is in doubles, so that thousands of sums lose nothing that shows.
struct cAxisWalk {
  int cell;                      ///< The column, or the row, that the ray is in.
  int step;                      ///< 1 or -1: the way that it goes.
  double spacing = infinity;     ///< The distance along the ray from one border to the next.
  double nextBorder = infinity;  ///< The distance at which it leaves #cell.

  cAxisWalk(double start, double direction)
      : cell(static_cast<int>(direction < 0 ? std::ceil(start) - 1 : std::floor(start))),
        step(direction < 0 ? -1 : 1) {
    if (direction == 0) return;
    spacing = 1 / std::abs(direction);
    nextBorder = (direction < 0 ? start - cell : cell + 1 - start) * spacing;
  }

  /// Goes into the next cell. @return The distance at which that happens.
  double cross() {
    const double distance = nextBorder;
    cell += step;
    nextBorder += spacing;
    return distance;
  }
};

/// Where a walk has stopped.
struct cStop {
  double distance;
  int column, row;
  cCompass side;
};

/// Walks until the ray is in a wall, or has entered a cell at `reach` or later. Each step crosses just one
/// border, even at a corner, which is why nothing slips between two walls that touch there.
cStop walk(const cGridMap& map, const cGridPoint& start, double alongX, double alongZ, double reach) {
  cAxisWalk x{start.x, alongX};
  cAxisWalk z{start.z, alongZ};
  double distance = 0;
  bool crossedX = std::abs(alongX) > std::abs(alongZ);
  while (!map.isSolid(x.cell, z.cell) && distance < reach) {
    crossedX = x.nextBorder < z.nextBorder;
    distance = crossedX ? x.cross() : z.cross();
  }
  const cCompass sideX = alongX < 0 ? cCompass::west : cCompass::east;
  const cCompass sideZ = alongZ < 0 ? cCompass::north : cCompass::south;
  return {distance, x.cell, z.cell, crossedX ? sideX : sideZ};
}

/// Whether `place` is in the map or on its rim. One that is not a number is neither.
bool isOnMap(const cGridMap& map, const cGridPoint& place) {
  return place.x >= 0 && place.x <= static_cast<float>(map.columns()) && place.z >= 0 &&
         place.z <= static_cast<float>(map.rows());
}

}  // namespace

cWallHit castRay(const cGridMap& map, const cGridPoint& start, const cGridPoint& direction) {
  if (!isOnMap(map, start)) return {.column = -1, .row = -1};
  const bool hasDirection =
      std::isfinite(direction.x) && std::isfinite(direction.z) && direction != cGridPoint{};
  if (!hasDirection) return {.distance = infinity, .column = -1, .row = -1};

  const auto [distance, column, row, side] = walk(map, start, direction.x, direction.z, infinity);
  const bool runsNorthToSouth = side == cCompass::east || side == cCompass::west;
  const double inCell =
      runsNorthToSouth ? start.z + direction.z * distance - row : start.x + direction.x * distance - column;
  // Looking north or east, x or z grows to the right. Looking the other ways, it grows to the left.
  const double across = side == cCompass::north || side == cCompass::east ? inCell : 1 - inCell;
  return {static_cast<float>(distance), column, row,
          map.at(column, row),          side,   static_cast<float>(std::clamp(across, 0.0, 1.0))};
}

bool hasLineOfSight(const cGridMap& map, const cGridPoint& from, const cGridPoint& to) {
  if (!isOnMap(map, from) || !isOnMap(map, to)) return false;
  // Always walking the same way makes a line that grazes a corner round the same way too.
  const bool isForward = std::tie(from.x, from.z) < std::tie(to.x, to.z);
  const cGridPoint& start = isForward ? from : to;
  const cGridPoint& end = isForward ? to : from;
  // Short of 1 by more than the walk's rounding, so that a place on the face of a wall can be seen.
  constexpr double reach = 1 - 1e-11;
  return walk(map, start, double{end.x} - start.x, double{end.z} - start.z, reach).distance >= reach;
}

}  // namespace raywick
