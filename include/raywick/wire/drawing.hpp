/// @file
/// A line drawing as data, and as an SVG file for print or a pen plotter.
///
/// ```
/// const cDrawing drawing = cWireRenderer{scene}.drawing(shot, 1280, 720, {.hidden = cHiddenLines::remove});
/// for (const cLayer& layer : drawing.layers) {
///   for (const cPolyline& stroke : layer.strokes) plot(layer.color, stroke);
/// }
/// writeFile("part.svg", svgOf(drawing, {.paper = cPaper{297, 210}}));
/// ```
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "raywick/image/draw.hpp"

namespace raywick {

/// One end of a cSegment.
struct cSegmentEnd {
  cPicturePointD place{};  ///< In the picture.
  cVector point{};         ///< In the scene, after cShot::model.
  cPixel color = 0;        ///< The line's color there.
};

/// A straight piece of an edge or a curve that is wholly visible or wholly hidden.
struct cSegment {
  cSegmentEnd from{};     ///< Where it begins.
  cSegmentEnd to{};       ///< Where it ends.
  bool isHidden = false;  ///< Whether a surface is in front of it.
};

/// The places that a pen visits without being lifted, in pixels. A dot is the same place twice.
using cPolyline = std::vector<cPicturePointD>;

/// All that one pen draws in one style.
struct cLayer {
  cPixel color = 0;                  ///< The color of the pen.
  bool isHidden = false;             ///< Whether these are hidden lines, to be dashed.
  std::vector<cPolyline> strokes{};  ///< In an order that keeps the way from each to the next short.
};

/// Strokes, of which none runs along another.
struct cDrawing {
  int width = 0;                       ///< Of the picture, in pixels.
  int height = 0;                      ///< Of the picture, in pixels.
  std::optional<cPixel> background{};  ///< With none, the paper shows.
  std::vector<cLayer> layers{};        ///< One for each color of hidden lines, and then of visible ones.

  /// How many pixels the pen draws, with dashed lines counted whole.
  double drawnLength() const;

  /// How many pixels the lifted pen moves, from the end of each stroke to the next in its layer.
  double travel() const;
};

/// The size of a sheet.
struct cPaper {
  double width = 297;   ///< In millimeters.
  double height = 210;  ///< In millimeters.
  double margin = 10;   ///< What stays blank on each side, in millimeters.
};

/// How a drawing is written as SVG.
struct cSvgOptions {
  /// With a sheet, the file is in millimeters, the picture is as large as fits, and each dash is a stroke of
  /// its own, since plotters ignore dash patterns. With none, it is in pixels.
  std::optional<cPaper> paper{};
  cLineStyle lines = cLineStyle::smooth;  ///< Whether a screen should smooth the strokes.
};

/// The text of an SVG file with a group of `<polyline>` strokes for each layer of @p drawing.
/// @throws cError if the margins of the paper leave no room.
std::string svgOf(const cDrawing& drawing, const cSvgOptions& options = {});

}  // namespace raywick
