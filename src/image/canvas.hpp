// What single lines and wireframes share, apart from the painter itself.
#pragma once

#include <optional>

#include "raywick/image/draw.hpp"
#include "raywick/math/projector.hpp"

namespace raywick {

/// The opaque color whose sRGB levels are `share` of the way from those of `from` to those of `to`.
cPixel mixLevels(cPixel from, cPixel to, double share);

/// What the picture of `projector` shows of a line between two colored points, if anything.
std::optional<cColoredLine> visiblePart(const cProjectorD& projector, const cVectorD& from,
                                        const cVectorD& to, cPixel fromColor, cPixel toColor);

/// The projector that takes each place in `picture` to itself, so that all it does is clip.
inline cProjectorD flatProjector(const cImage& picture) {
  const double width = picture.width();
  const double height = picture.height();
  return {{.x = {{2 / width, 0, 0}, -1}, .y = {{0, -2 / height, 0}, 1}}, {}, {}, width, height};
}

/// The part of a picture that one thread draws lines into.
struct cCanvas {
  cImage& picture;
  int beginRow;  ///< Only the rows from here,
  int endRow;    ///< and before this one, are touched.
  cLineStyle style;
  /// How a partly covered pixel leans toward the line's color. See boldnessOn().
  float boldness;
};

/// The mean of its levels: 0 for black and 1 for white.
inline float brightnessOf(cPixel color) {
  return static_cast<float>(redOf(color) + greenOf(color) + blueOf(color)) / (3 * 255);
}

/// Smooth lines mix sRGB levels, which is fast. But half of white's light is level 188, not 128, so a plain
/// mix makes light lines look twisted like a rope, and dark ones too heavy. Adding `boldness * c * (1 - c)`
/// to each cover `c` makes up for that: this is 0.9 on black, and -0.9 on white.
inline float boldnessOn(cPixel background) { return 0.9F * (1 - 2 * brightnessOf(background)); }

}  // namespace raywick
