// A stroke is all the pixels whose middles are near enough to a segment. That is slower than stepping along
// it, but it gives any thickness, round ends and smooth edges from one rule.
#include <cmath>

#include "raywick/image/draw.hpp"
#include "raywick/math/vector.hpp"

namespace raywick {
namespace {

/// In doubles, so that ends far outside the picture still place the visible part well.
struct cStretch {
  cVectorD start;
  cVectorD step;

  double distanceTo(const cVectorD& point) const {
    const double along = step == cVectorD::O ? 0 : dot(point - start, step) / dot(step, step);
    return length(start + step * limited(along, 0, 1) - point);
  }

  /// The x of its point at height `y`, or of the end that is nearest to that height. It must not be level.
  double xAt(double y) const { return start.x + step.x * limited((y - start.y) / step.y, 0, 1); }
};

/// A run of columns or rows, without its `end`.
struct cRun {
  int begin;
  int end;
};

/// Those of `count` columns or rows that come within `reach` of the stretch from `a` to `b`.
cRun clippedRun(double a, double b, double reach, int count) {
  return {static_cast<int>(limited(minimum(a, b) - reach, 0, count)),
          static_cast<int>(limited(maximum(a, b) + reach + 1, 0, count))};
}

void paint(cPixel& pixel, cPixel color, float cover) {
  if (cover <= 0) return;
  pixel = cover >= 1 ? color : toPixel(mix(toColor(pixel), toColor(color), cover));
}

}  // namespace

void drawStroke(cImage& picture, const cPicturePoint& from, const cPicturePoint& to, cPixel color,
                float thickness) {
  const cVectorD start{from.x, from.y, 0};
  const cVectorD end{to.x, to.y, 0};
  if (!isFinite(start) || !isFinite(end) || !std::isfinite(thickness)) return;
  const cStretch segment{start, end - start};
  // The edge fades over one pixel, half of it inside the line and half outside.
  const double reach = thickness / 2 + 0.5;

  const cRun rows = clippedRun(start.y, end.y, reach, picture.height());
  for (int y = rows.begin; y < rows.end; ++y) {
    const double middle = y + 0.5;
    const cRun columns = start.y == end.y ? clippedRun(start.x, end.x, reach, picture.width())
                                          : clippedRun(segment.xAt(middle - reach),
                                                       segment.xAt(middle + reach), reach, picture.width());
    for (int x = columns.begin; x < columns.end; ++x) {
      const double cover = minimum(reach - segment.distanceTo({x + 0.5, middle, 0}), thickness);
      paint(picture.at(x, y), color, static_cast<float>(cover));
    }
  }
}

}  // namespace raywick
