#include "common/sketch.hpp"

#include <algorithm>

using namespace raywick;

namespace {

constexpr cPixel paperColor = packPixel(22, 27, 40);
constexpr cPixel gridColor = packPixel(36, 44, 62);
constexpr cPixel axisColor = packPixel(62, 74, 100);
constexpr cPixel gapColor = packPixel(8, 10, 16);
constexpr int textScale = 2;
constexpr float textRow = lineHeight * textScale;
constexpr float boldLine = 2.5F;

}  // namespace

cSketch::cSketch(cImage& picture, std::string_view title, const cVector& middle, float span)
    : paper(picture),
      center(middle),
      pixelsPerUnit(static_cast<float>(std::min(picture.width(), picture.height())) / span) {
  paper.fill(paperColor);
  const float reach = static_cast<float>(std::max(paper.width(), paper.height())) / pixelsPerUnit;
  const int lines = static_cast<int>(reach + magnitude(middle));
  const auto end = static_cast<float>(lines);
  for (int index = -lines; index <= lines; ++index) {
    const auto at = static_cast<float>(index);
    line({at, -end, 0}, {at, end, 0}, gridColor, 1);
    line({-end, at, 0}, {end, at, 0}, gridColor, 1);
  }
  line({0, -end, 0}, {0, end, 0}, axisColor);
  line({-end, 0, 0}, {end, 0, 0}, axisColor);
  write({static_cast<float>(paper.width()) / 2, 0.8F * textRow}, title, ink::white);
}

void cSketch::line(const cVector& from, const cVector& to, cPixel color, float thickness) {
  drawStroke(paper, pixelOf(from), pixelOf(to), color, thickness);
}

void cSketch::arrow(const cVector& from, const cVector& to, cPixel color) {
  constexpr float headPixels = 10;
  const cVector back = normalize(from - to) * (headPixels / pixelsPerUnit);
  const cVector aside = cross(back, cVector::Z) / 2;
  for (const cVector& end : {from, to + back + aside, to + back - aside}) line(end, to, color, boldLine);
}

void cSketch::outline(std::span<const cVector> corners, cPixel color) {
  for (std::size_t index = 0; index < corners.size(); ++index) {
    line(corners[index], corners[(index + 1) % corners.size()], color, boldLine);
  }
}

void cSketch::dot(const cVector& place, cPixel color, float radius) {
  drawDot(paper, pixelOf(place), radius, color);
}

void cSketch::label(const cVector& place, std::string_view text, cPixel color) {
  write(pixelOf(place), text, color);
}

void cSketch::caption(std::string_view text, cPixel color) {
  write({static_cast<float>(paper.width()) / 2, static_cast<float>(paper.height()) - 0.8F * textRow}, text,
        color);
}

cPicturePoint cSketch::pixelOf(const cVector& place) const {
  const cVector offset = (place - center) * pixelsPerUnit;
  return {static_cast<float>(paper.width()) / 2 + offset.x,
          static_cast<float>(paper.height()) / 2 - offset.y};
}

void cSketch::write(const cPicturePoint& middle, std::string_view text, cPixel color) {
  const int left = static_cast<int>(middle.x) - measureText(text).columns * characterWidth * textScale / 2;
  drawText(paper, left, static_cast<int>(middle.y - textRow / 2), text, color, textScale);
}

void drawPanels(cImage& picture, int columns, std::initializer_list<std::function<void(cImage&)>> drawers) {
  constexpr int gap = 2;
  const int rows = (static_cast<int>(drawers.size()) + columns - 1) / columns;
  const int stepX = (picture.width() + gap) / columns;
  const int stepY = (picture.height() + gap) / rows;
  picture.fill(gapColor);
  if (stepX <= gap || stepY <= gap) return;
  int index = 0;
  for (const auto& draw : drawers) {
    cImage panel(stepX - gap, stepY - gap);
    draw(panel);
    for (int y = 0; y < panel.height(); ++y) {
      std::copy_n(&panel.at(0, y), panel.width(),
                  &picture.at(index % columns * stepX, index / columns * stepY + y));
    }
    ++index;
  }
}
