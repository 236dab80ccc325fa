/// @file
/// What the walls, floor and ceiling of a cGridMap look like.
#pragma once

#include <array>
#include <vector>

#include "raywick/image/image.hpp"
#include "raywick/scene/grid_map.hpp"

namespace raywick {

/// The pictures on one kind of wall. Each has any size, and is stretched over one side of a cell.
struct cWallLook {
  /// In the order of cCompass, by the way that one looks to see it: the first is on a room's north wall.
  std::array<cImage, 4> sides{};

  /// A wall with @p picture on every side.
  static cWallLook all(const cImage& picture) { return {{picture, picture, picture, picture}}; }
};

/// A floor or a ceiling.
struct cFlatLook {
  cPixel color = packPixel(96, 96, 96);  ///< Its color, if it has no #picture.
  cImage picture{};  ///< If it has pixels, it covers each cell, with its top to the north.
  bool dims = true;  ///< Whether it darkens with distance. If not, its colors are exact.
};

/// The look of a whole map.
struct cGridLook {
  /// The walls of kind 1, 2 and so on. Any further kind looks like the first, and with none they are bricks.
  std::vector<cWallLook> walls{};
  cFlatLook floor{};    ///< What is at y = 0.
  cFlatLook ceiling{};  ///< What is at y = 1.
  /// The depth, in cells, at which things are half as bright. With infinity, nothing dims.
  float halfLightDepth = 10;
  /// How bright east and west walls are beside the others, from 0 to 1. The difference makes corners show.
  float sideLight = 0.8F;

  /// The place in #walls of the look of the solid cell @p cell.
  std::size_t wallOf(cCell cell) const { return cell <= walls.size() ? cell - std::size_t{1} : 0; }
};

/// A brick wall in shades of @p color, 64 pixels square, that repeats without a seam.
cImage brickPicture(cPixel color = packPixel(170, 84, 62));

/// A stone pillar on a clear background, 64 pixels square, for a sprite.
cImage pillarPicture();

}  // namespace raywick
