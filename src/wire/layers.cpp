// A pen has one color, so gradients become steps, and colors that are much alike share a pen.
#include <map>

#include "image/canvas.hpp"
#include "wire/strokes.hpp"

namespace raywick {
namespace {

/// A gradient is cut into steps of about this many levels,
constexpr int levelsPerStep = 16;
/// but into none that is shorter than this many pixels.
constexpr double shortestStep = 2;

/// Colors whose levels are closer than this look the same in a thin line, and are not worth a change of pens.
constexpr double leastDifference = 8;

/// Calls `visit(from, to, color)` for each step of `piece`.
template <class Visit>
void forEachStep(const cPiece& piece, const Visit& visit) {
  if (piece.fromColor == piece.toColor) return visit(piece.from, piece.to, piece.fromColor);
  const auto change = [&](auto levelOf) {
    return std::abs(levelOf(piece.toColor) - levelOf(piece.fromColor));
  };
  const int wanted = std::max({change(redOf), change(greenOf), change(blueOf)}) / levelsPerStep + 1;
  const int steps =
      std::clamp(static_cast<int>(distanceBetween(piece.from, piece.to) / shortestStep), 1, wanted);
  for (int step = 0; step < steps; ++step) {
    // The first and the last step show the ends' own colors.
    visit(between(piece.from, piece.to, 1.0 * step / steps),
          between(piece.from, piece.to, (step + 1.0) / steps),
          mixLevels(piece.fromColor, piece.toColor, steps == 1 ? 0.5 : step / (steps - 1.0)));
  }
}

cVectorD levelsOf(cPixel color) {
  return tVector<int>{redOf(color), greenOf(color), blueOf(color)}.as<double>();
}

/// Sets the pen of each color in `penOf`. The first is the darkest color, and each further one is the color
/// that is farthest from all pens so far.
void choosePens(std::map<cPixel, cPixel>& penOf, int pens) {
  const auto brightness = [](const auto& entry) { return brightnessOf(entry.first); };
  const auto error = [](const auto& entry) { return length(levelsOf(entry.first) - levelsOf(entry.second)); };
  const cPixel darkest = std::ranges::min_element(penOf, {}, brightness)->first;
  for (auto& [color, pen] : penOf) pen = darkest;
  for (int count = 1; count < pens; ++count) {
    const auto worst = *std::ranges::max_element(penOf, {}, error);
    if (error(worst) < leastDifference) return;
    const cPixel next = worst.first;
    for (auto& entry : penOf) {
      if (error(std::pair{entry.first, next}) < error(entry)) entry.second = next;
    }
  }
}

}  // namespace

std::vector<cLayer> layersOf(std::span<const cPiece> pieces, int pens) {
  if (pieces.empty()) return {};
  std::map<cPixel, cPixel> penOf;
  for (const cPiece& piece : pieces) {
    forEachStep(piece,
                [&](const auto& /*from*/, const auto& /*to*/, cPixel color) { penOf.try_emplace(color); });
  }
  choosePens(penOf, pens);

  std::map<std::pair<bool, cPixel>, std::vector<cPiece>> steps;
  for (const cPiece& piece : pieces) {
    forEachStep(piece, [&](const cPicturePointD& from, const cPicturePointD& to, cPixel color) {
      steps[{!piece.isHidden, penOf[color]}].push_back({from, to, color, color, piece.isHidden});
    });
  }
  std::vector<cLayer> layers;
  layers.reserve(steps.size());
  for (const auto& [key, ofLayer] : steps) layers.push_back({key.second, !key.first, joined(ofLayer)});
  return layers;
}

}  // namespace raywick
