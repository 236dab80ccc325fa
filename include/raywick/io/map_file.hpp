/// @file
/// Reading a grid map from a `.cub` file.
#pragma once

#include <filesystem>
#include <vector>

#include "raywick/base/error.hpp"
#include "raywick/scene/grid_look.hpp"

namespace raywick {

/// All that a `.cub` file holds.
struct cMapFile {
  cGridMap map{};  ///< Its `1` is cGridMap::wall, and a space is cGridMap::outside.
  /// One kind of wall, and a floor and ceiling in exactly the file's colors. Built-in pictures stand in for
  /// those that cannot be read.
  cGridLook look{};
  cGridEye start{};                   ///< In the middle of the cell marked `N`, `S`, `E` or `W`.
  std::vector<cGridPoint> sprites{};  ///< The middle of each cell marked `2`. Those cells are open.
  cImage spritePicture{};             ///< What stands there.
  int width = 0;                      ///< The width of the picture that an `R` line asks for, or 0.
  int height = 0;                     ///< Its height, or 0.
  std::vector<cMessage> warnings{};   ///< What was skipped or assumed.
  /// The map, and then each picture that it names. No output should replace one.
  std::vector<std::filesystem::path> inputs{};
};

/// Reads the `.cub` file at @p path.
/// @throws cError with the file, the line and the cause, as for a gap in the walls, no start or two starts.
cMapFile readMapFile(const std::filesystem::path& path);

}  // namespace raywick
