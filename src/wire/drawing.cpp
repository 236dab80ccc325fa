#include <cmath>

#include "wire/strokes.hpp"

namespace raywick {
namespace {

double lengthOf(const cPolyline& stroke) {
  double sum = 0;
  for (std::size_t point = 1; point < stroke.size(); ++point)
    sum += distanceBetween(stroke[point - 1], stroke[point]);
  return sum;
}

}  // namespace

double cDrawing::drawnLength() const {
  double sum = 0;
  for (const cLayer& layer : layers) {
    for (const cPolyline& stroke : layer.strokes) sum += lengthOf(stroke);
  }
  return sum;
}

double cDrawing::travel() const {
  double sum = 0;
  for (const cLayer& layer : layers) {
    for (std::size_t stroke = 1; stroke < layer.strokes.size(); ++stroke) {
      sum += distanceBetween(layer.strokes[stroke - 1].back(), layer.strokes[stroke].front());
    }
  }
  return sum;
}

std::vector<cPolyline> dashesOf(std::span<const cPolyline> strokes, double scale) {
  std::vector<cPolyline> dashes;
  for (const cPolyline& stroke : strokes) {
    if (stroke.empty()) continue;
    // The pattern is stretched a little, so that the stroke begins and ends with a whole dash.
    const double whole = lengthOf(stroke);
    const double gaps = std::round(maximum(whole / scale - dashLength, 0.0) / (dashLength + gapLength));
    const double unit = whole / (gaps * (dashLength + gapLength) + dashLength);
    bool isDown = true;
    double change = gaps > 0 ? dashLength * unit : infinity;  // How far ahead the pen goes up or down.
    dashes.push_back({stroke.front()});
    for (std::size_t point = 1; point < stroke.size(); ++point) {
      const double step = distanceBetween(stroke[point - 1], stroke[point]);
      while (change < step - speck) {
        if (!isDown) dashes.emplace_back();
        dashes.back().push_back(
            between(stroke[point - 1], stroke[point], maximum(change, 0.0) / maximum(step, speck)));
        isDown = !isDown;
        change += (isDown ? dashLength : gapLength) * unit;
      }
      change -= step;
      if (isDown) dashes.back().push_back(stroke[point]);
    }
  }
  return dashes;
}

}  // namespace raywick
