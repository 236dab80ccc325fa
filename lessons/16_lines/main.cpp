// Lesson 16: four ways to turn a line into pixels, magnified and at their true size.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <iostream>

#include "common/lesson.hpp"
#include "common/sketch.hpp"

using namespace raywick;

namespace {

/// One end of a line: a pixel, and the color that the line has there.
struct cEnd {
  int x;
  int y;
  cPixel color;
};

using cLineDrawer = void (*)(cImage& picture, const cEnd& from, const cEnd& to);

/// Lays `color` over the share `coverage` of a pixel, if the picture has that pixel.
void plot(cImage& picture, int x, int y, cPixel color, float coverage = 1) {
  if (!picture.contains(x, y)) return;
  picture.at(x, y) = toPixel(mix(toColor(picture.at(x, y)), toColor(color), coverage));
}

int nearest(float value) { return static_cast<int>(std::floor(value + 0.5F)); }

float between(int from, int to, float share) {
  return static_cast<float>(from) + static_cast<float>(to - from) * share;
}

/// Calls `visit` with the share of the way at each pixel along the line's longer side, both ends included.
void walk(const cEnd& from, const cEnd& to, const auto& visit) {
  const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
  for (int step = 0; step <= steps; ++step) {
    visit(steps == 0 ? 0 : static_cast<float>(step) / static_cast<float>(steps));
  }
}

void drawDda(cImage& picture, const cEnd& from, const cEnd& to) {
  walk(from, to, [&](float share) {
    plot(picture, nearest(between(from.x, to.x, share)), nearest(between(from.y, to.y, share)), from.color);
  });
}

void drawBresenham(cImage& picture, const cEnd& from, const cEnd& to) {
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  const int steps = std::max(across, down);
  int x = from.x;
  int y = from.y;
  // How far the true line is ahead of the pixel along each axis, in 1 / steps of a pixel.
  int errorX = 0;
  int errorY = 0;
  for (int step = 0; step <= steps; ++step) {
    plot(picture, x, y, from.color);
    errorX += across;
    errorY += down;
    if (2 * errorX >= steps) {
      x += to.x < from.x ? -1 : 1;
      errorX -= steps;
    }
    if (2 * errorY >= steps) {
      y += to.y < from.y ? -1 : 1;
      errorY -= steps;
    }
  }
}

/// Shares one pixel's worth of `color` between the two pixels that the line passes between.
void plotPair(cImage& picture, const cEnd& from, const cEnd& to, float share, cPixel color) {
  const bool isSteep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
  const float x = between(from.x, to.x, share);
  const float y = between(from.y, to.y, share);
  const int along = nearest(isSteep ? y : x);
  const float aside = isSteep ? x : y;
  const int before = static_cast<int>(std::floor(aside));
  const float past = aside - std::floor(aside);
  plot(picture, isSteep ? before : along, isSteep ? along : before, color, 1 - past);
  plot(picture, isSteep ? before + 1 : along, isSteep ? along : before + 1, color, past);
}

void drawWu(cImage& picture, const cEnd& from, const cEnd& to) {
  walk(from, to, [&](float share) { plotPair(picture, from, to, share, from.color); });
}

cPixel colorBetween(cPixel from, cPixel to, float share) {
  const auto level = [&](auto levelOf) { return nearest(between(levelOf(from), levelOf(to), share)); };
  return packPixel(level(redOf), level(greenOf), level(blueOf));
}

void drawGradient(cImage& picture, const cEnd& from, const cEnd& to) {
  walk(from, to,
       [&](float share) { plotPair(picture, from, to, share, colorBetween(from.color, to.color, share)); });
}

constexpr cPixel paper = packPixel(22, 27, 38);

/// Two short lines, with each pixel shown as a tile and the true lines over them.
void drawMagnified(cImage& panel, int top, cLineDrawer draw) {
  constexpr int tiles = 14;
  const int tile = std::max(std::min(panel.width(), panel.height() / 2) / (tiles + 1), 2);
  const int left = (panel.width() - tiles * tile) / 2;
  const cEnd start{1, 1, ink::gold};
  const std::array<cEnd, 2> ends{{{12, 5, ink::blue}, {4, 12, ink::red}}};
  cImage small(tiles, tiles, packPixel(36, 44, 60));
  for (const cEnd& end : ends) draw(small, start, end);
  for (int y = 0; y < tiles * tile; ++y) {
    for (int x = 0; x < tiles * tile; ++x) {
      const bool isGap = x % tile == 0 || y % tile == 0;
      if (!isGap) plot(panel, left + x, top + y, small.at(x / tile, y / tile));
    }
  }
  const auto middleOf = [&](const cEnd& end) -> cPicturePoint {
    return {between(left, left + tile, static_cast<float>(end.x) + 0.55F),
            between(top, top + tile, static_cast<float>(end.y) + 0.55F)};
  };
  for (const cEnd& end : ends) drawLine(panel, middleOf(start), middleOf(end), ink::white);
}

/// Spokes in every direction, so that a slip in any of the eight cases shows.
void drawWheel(cImage& panel, cLineDrawer draw) {
  constexpr int spokes = 28;
  const float radius = 0.46F * static_cast<float>(std::min(panel.width(), panel.height() / 2));
  for (int spoke = 0; spoke < spokes; ++spoke) {
    const float angle = 2 * pi * static_cast<float>(spoke) / spokes;
    const auto endAt = [&](float distance, cPixel color) -> cEnd {
      return {panel.width() / 2 + nearest(distance * std::cos(angle)),
              panel.height() * 3 / 4 + nearest(distance * std::sin(angle)), color};
    };
    draw(panel, endAt(radius / 5, ink::gold), endAt(radius, spoke % 2 == 0 ? ink::blue : ink::red));
  }
}

void drawPanel(cImage& panel, std::string_view title, cLineDrawer draw) {
  panel.fill(paper);
  drawText(panel, panel.width() / 2 - measureText(title).columns * characterWidth, 8, title, ink::white, 2);
  drawMagnified(panel, 3 * lineHeight + 4, draw);
  drawWheel(panel, draw);
}

void drawAllFour(cImage& picture) {
  drawPanels(picture, 4,
             {[](cImage& panel) { drawPanel(panel, "DDA", drawDda); },
              [](cImage& panel) { drawPanel(panel, "Bresenham", drawBresenham); },
              [](cImage& panel) { drawPanel(panel, "Wu", drawWu); },
              [](cImage& panel) { drawPanel(panel, "gradient", drawGradient); }});
}

}  // namespace

int main(int argc, char** argv) {
  cImage grid(8, 4);
  drawBresenham(grid, {0, 0, ink::white}, {7, 3, ink::white});
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) std::cout << (grid.at(x, y) == 0 ? '.' : '#');
    std::cout << '\n';
  }
  return showPicture(argc, argv, drawAllFour);
}
