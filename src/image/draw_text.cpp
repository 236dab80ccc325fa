#include <algorithm>
#include <cstdint>

#include "image/font.hpp"
#include "raywick/image/draw.hpp"

namespace raywick {
namespace {

/// Calls `visit(character, column, line)` for each character of `text` that takes up room.
template <class Visit>
void layOut(std::string_view text, const Visit& visit) {
  int column = 0;
  int line = 0;
  for (const char byte : text) {
    const auto character = static_cast<unsigned char>(byte);
    const bool continuesUtf8 = (character & 0xC0) == 0x80;
    if (character == '\n') {
      column = 0;
      ++line;
    } else if (!continuesUtf8) {
      visit(character, column++, line);
    }
  }
}

/// Its corner is in 64 bits, because text may start at any `int` and run on from there.
void fillSquare(cImage& picture, std::int64_t left, std::int64_t top, int side, cPixel color) {
  const auto clip = [](std::int64_t at, int count) {
    return static_cast<int>(std::clamp<std::int64_t>(at, 0, count));
  };
  const int right = clip(left + side, picture.width());
  const int bottom = clip(top + side, picture.height());
  for (int y = clip(top, picture.height()); y < bottom; ++y) {
    for (int x = clip(left, picture.width()); x < right; ++x) picture.at(x, y) = color;
  }
}

}  // namespace

cTextSize measureText(std::string_view text) {
  cTextSize size;
  layOut(text, [&](unsigned char /*character*/, int column, int line) {
    size = {std::max(size.columns, column + 1), line + 1};
  });
  return size;
}

void drawText(cImage& picture, int x, int y, std::string_view text, cPixel color, int scale) {
  constexpr int roomAbove = (lineHeight - font::glyphHeight) / 2;
  layOut(text, [&](unsigned char character, std::int64_t column, std::int64_t line) {
    for (int dotY = 0; dotY < font::glyphHeight; ++dotY) {
      for (int dotX = 0; dotX < font::glyphWidth; ++dotX) {
        if (!font::hasDot(character, dotX, dotY)) continue;
        fillSquare(picture, x + (column * characterWidth + dotX) * scale,
                   y + (line * lineHeight + roomAbove + dotY) * scale, scale, color);
      }
    }
  });
}

}  // namespace raywick
