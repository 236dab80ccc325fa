// The steps from segments to the strokes of a pen.
#pragma once

#include "raywick/wire/drawing.hpp"
#include "wire/flat_line.hpp"

namespace raywick {

/// A segment in the picture alone.
struct cPiece {
  cPicturePointD from, to;
  cPixel fromColor, toColor;
  bool isHidden;
};

/// `segments` without the parts that run along another. A visible one is kept before a hidden one.
std::vector<cPiece> withoutOverlaps(std::span<const cSegment> segments);

/// `pieces` in one layer for each color, of which there are `pens` at most. Those that touch are joined.
std::vector<cLayer> layersOf(std::span<const cPiece> pieces, int pens);

/// `pieces` as few polylines, which go as straight on as they can where several meet.
std::vector<cPolyline> joined(std::span<const cPiece> pieces);

/// `strokes`, ordered and turned around so that each begins near the end of the one before.
std::vector<cPolyline> inPenOrder(std::vector<cPolyline> strokes);

/// In pixels: the length of a hidden line's dashes, and of the gaps between them.
inline constexpr double dashLength = 5;
inline constexpr double gapLength = 3;

/// The dashes of `strokes`, with both of those lengths times `scale`.
std::vector<cPolyline> dashesOf(std::span<const cPolyline> strokes, double scale);

}  // namespace raywick
