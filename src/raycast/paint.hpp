// What the ray caster works out once for each column, row and sprite, and the painters that turn it into
// pixels.
#pragma once

#include <cstdint>
#include <vector>

#include "raywick/image/image.hpp"
#include "raywick/scene/grid_map.hpp"

namespace raywick {

/// The light that leaves a color as it is. A power of two, so that dimming needs no division.
inline constexpr int fullLight = 256;

/// The most lanes that any instruction set has. Arrays that lanes load from are longer by this much.
inline constexpr int mostLanes = 16;

/// The wall in each column of the picture, as one array for each field, which is how lanes load them.
struct cColumns {
  std::vector<float> depth;               ///< Along the view.
  std::vector<float> rayX, rayZ;          ///< How far the column's ray goes for each unit of depth.
  std::vector<std::int32_t> top, bottom;  ///< The wall's first row, and the row after its last.
  std::vector<std::int32_t> firstTexel;  ///< Where its column of the texture begins, among all walls' texels.
  std::vector<std::int32_t> textureWidth;
  std::vector<float> lastTextureRow;
  std::vector<float> textureRowAtHorizon;
  std::vector<float> textureRowsPerPixel;
  std::vector<std::int32_t> light;

  void resize(std::size_t count) {
    for (auto* field : {&depth, &rayX, &rayZ, &lastTextureRow, &textureRowAtHorizon, &textureRowsPerPixel}) {
      field->resize(count + mostLanes);
    }
    for (auto* field : {&top, &bottom, &firstTexel, &textureWidth, &light}) field->resize(count + mostLanes);
  }
};

/// One row of the picture. All of the floor, or of the ceiling, that it shows is at one depth.
struct cRow {
  int y;
  float belowHorizon;    ///< In pixels, from the middle of the picture to the middle of the row.
  float depth;           ///< Of the floor or ceiling.
  cGridPoint eyeInCell;  ///< The eye, from the corner of its cell. Far from zero, floats would be too coarse.
  const cImage* texture;  ///< Of the floor or ceiling. With no pixels, it is all #color.
  cPixel color;
  int light;
};

/// Paints walls, floor and ceiling over all of one row of `picture`.
void paintRow(cImage& picture, const cRow& row, const cColumns& columns, const cPixel* wallTexels);

/// A sprite as the screen shows it.
struct cSeenSprite {
  const cImage* texture;
  float depth;
  int light;
  float left, top;                      ///< The corner of its whole picture, in pixels.
  float columnsPerPixel, rowsPerPixel;  ///< How many texels a pixel spans.
  int beginX, endX, beginY, endY;       ///< The pixels to paint.
};

/// Blends `sprite` into those columns of `picture` whose wall is behind it. `line` is room to work in.
void paintSprite(cImage& picture, const cSeenSprite& sprite, const cColumns& columns,
                 std::vector<std::int32_t>& line);

}  // namespace raywick
