#include "wire/flat_wires.hpp"

#include "image/canvas.hpp"
#include "wire/strokes.hpp"

namespace raywick {
namespace {

/// How much of its color a hidden line keeps.
constexpr double faintness = 0.5;

void add(cWires& wires, const cPicturePointD& from, const cPicturePointD& to, cPixel fromColor,
         cPixel toColor) {
  const auto first = static_cast<std::uint32_t>(wires.vertices.size());
  wires.vertices.push_back(flat(from).as<float>());
  wires.vertices.push_back(flat(to).as<float>());
  wires.colors.push_back(fromColor);
  wires.colors.push_back(toColor);
  wires.edges.push_back({first, first + 1});
}

/// The dashes that a pen would draw.
void addDashes(cWires& wires, std::span<const cSegment> segments, int pens, cPixel background) {
  std::vector<cPiece> hidden = withoutOverlaps(segments);
  std::erase_if(hidden, [](const cPiece& piece) { return !piece.isHidden; });
  for (const cLayer& layer : layersOf(hidden, pens)) {
    const cPixel faint = mixLevels(background, layer.color, faintness);
    for (const cPolyline& dash : dashesOf(layer.strokes, 1)) {
      for (std::size_t point = 1; point < dash.size(); ++point)
        add(wires, dash[point - 1], dash[point], faint, faint);
    }
  }
}

/// Keeps what lies in stripes across the picture. Neighbors then agree on their dashes without being joined.
void addDraftDashes(cWires& wires, const cSegment& segment, cPixel background) {
  const cPicturePointD& from = segment.from.place;
  const cPicturePointD& to = segment.to.place;
  const bool isSteep = abs(to.y - from.y) > abs(to.x - from.x);
  const double start = isSteep ? from.y : from.x;
  const double end = isSteep ? to.y : to.x;
  constexpr double period = dashLength + gapLength;
  for (auto stripe = static_cast<int>(minimum(start, end) / period); stripe * period < maximum(start, end);
       ++stripe) {
    cSpan dash;
    dash.keepPositive(start - stripe * period, end - stripe * period);
    dash.keepPositive(stripe * period + dashLength - start, stripe * period + dashLength - end);
    if (dash.empty()) continue;
    const cPixel faint = mixLevels(background, segment.from.color, faintness);
    add(wires, between(from, to, dash.begin), between(from, to, dash.end), faint, faint);
  }
}

}  // namespace

cWires flatWiresOf(std::span<const cSegment> segments, const cWireOptions& options, cPixel background) {
  cWires wires;
  if (options.hidden == cHiddenLines::dash && !options.isDraft)
    addDashes(wires, segments, options.pens, background);
  for (const cSegment& segment : segments) {
    if (segment.isHidden && options.isDraft) addDraftDashes(wires, segment, background);
  }
  for (const auto& [from, to, isHidden] : segments) {
    if (!isHidden) add(wires, from.place, to.place, from.color, to.color);
  }
  return wires;
}

}  // namespace raywick
