/// @file
/// Following a ray through a cGridMap, from cell to cell.
#pragma once

#include "raywick/scene/grid_map.hpp"

namespace raywick {

/// Where a ray meets a wall.
struct cWallHit {
  float distance = 0;               ///< From the ray's start, in multiples of its direction.
  int column = 0;                   ///< The wall's cell, which may be just beyond the map.
  int row = 0;                      ///< The row of that cell.
  cCell cell = cGridMap::outside;   ///< What fills it.
  cCompass side = cCompass::north;  ///< The way that the ray went into it.
  float across = 0;  ///< From 0 at the left edge of that side to 1 at its right, as the ray sees it.
};

/// The first wall of @p map on the ray from @p start along @p direction, which need not be a unit vector.
/// No ray slips between two walls that touch at a corner. The distance is 0 if @p start is in a wall or
/// beyond the map, and infinity if @p direction is zero. A start on the border of two cells belongs to the
/// eastern or southern one, unless the ray leaves that at once.
cWallHit castRay(const cGridMap& map, const cGridPoint& start, const cGridPoint& direction);

/// Whether no wall of @p map lies between @p from and @p to. It is the same both ways, and takes time in
/// proportion to their distance. Two walls that touch at a corner block the line through that corner.
bool hasLineOfSight(const cGridMap& map, const cGridPoint& from, const cGridPoint& to);

}  // namespace raywick
