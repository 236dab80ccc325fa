// One line, through the painter that draws a wireframe's millions.
#include <cmath>

#include "image/canvas.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/draw_line.cpp"
#include <hwy/foreach_target.h>

#include "image/line_painter-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

RAYWICK_KERNEL void paintLine(const cCanvas& canvas, const cColoredLine& line) {
  paintLines(canvas, [&](auto& painter) HWY_ATTR {
    painter.draw({line.from.x, line.from.y, line.fromColor}, {line.to.x, line.to.y, line.toColor},
                 firstLanes(1));
  });
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {

HWY_EXPORT(paintLine);

cPixel mixLevels(cPixel from, cPixel to, double share) {
  const auto mixed = [&](auto levelOf) {
    return static_cast<int>(std::lrint(levelOf(from) + (levelOf(to) - levelOf(from)) * share));
  };
  return packPixel(mixed(redOf), mixed(greenOf), mixed(blueOf));
}

std::optional<cColoredLine> visiblePart(const cProjectorD& projector, const cVectorD& from,
                                        const cVectorD& to, cPixel fromColor, cPixel toColor) {
  const std::optional<cPictureLine> line = projector.lineOf(from, to);
  if (!line) return std::nullopt;
  const auto inFloats = [](const cPicturePointD& place) {
    return cPicturePoint{static_cast<float>(place.x), static_cast<float>(place.y)};
  };
  return cColoredLine{inFloats(line->from), inFloats(line->to),
                      mixLevels(fromColor, toColor, line->fromAlong),
                      mixLevels(fromColor, toColor, line->toAlong)};
}

void drawLine(cImage& picture, const cColoredLine& line, cLineStyle style) {
  if (picture.pixels().empty()) return;
  const std::optional<cColoredLine> part =
      visiblePart(flatProjector(picture), {line.from.x, line.from.y, 0}, {line.to.x, line.to.y, 0},
                  line.fromColor, line.toColor);
  if (!part) return;
  // A line is taken to stand out from what is behind it.
  const float boldness = boldnessOn(~mixLevels(line.fromColor, line.toColor, 0.5));
  HWY_DYNAMIC_DISPATCH(paintLine)(cCanvas{picture, 0, picture.height(), style, boldness}, *part);
}

}  // namespace raywick
#endif
