// Colors for vertices, other than their own.
#pragma once

#include <span>

#include "raywick/wire/wire_renderer.hpp"

namespace raywick {

/// `color`, darkened if it would be hard to see on `background`.
cPixel legibleOn(cPixel background, cPixel color);

/// Nearly black on a light `background`, and white on a dark one.
cPixel inkOn(cPixel background);

/// Keeps the colors that were asked for last, so that only a moving rainbow costs anything in each frame.
class cColorCache {
 public:
  /// A color for each vertex of `wires`, which must be the same at every call.
  std::span<const cPixel> colorsOf(const cWires& wires, const cWireOptions& options, cPixel background);

  /// Whether own colors that would vanish on the background are replaced. A scene's were not chosen for it.
  bool replacesFaintColors = false;

 private:
  cColoring coloring = cColoring::file;
  float phase = 0;
  std::vector<std::uint16_t> shades;  ///< For each vertex, its place in the palette.
  std::vector<cPixel> colors;
  std::vector<cPixel> inks;  ///< In place of the own colors of the wires, unless it is empty.
  std::optional<cPixel> inksBackground;
};

}  // namespace raywick
