/// @file
/// Marking up a picture with lines, dots and text. Whatever falls outside the picture is left out.
#pragma once

#include <cstdint>
#include <string_view>

#include "raywick/image/image.hpp"
#include "raywick/math/projection.hpp"

namespace raywick {

/// How a line one pixel wide meets the grid of pixels.
enum class cLineStyle : std::uint8_t {
  sharp,   ///< One whole pixel at each step, from the pixel that holds one end to that which holds the other.
  smooth,  ///< The two pixels nearest to the line share each step, as in Xiaolin Wu's method.
};

/// A line whose sRGB levels change evenly from one end to the other.
struct cColoredLine {
  cPicturePoint from{};  ///< Where it begins.
  cPicturePoint to{};    ///< Where it ends.
  cPixel fromColor = 0;  ///< Its color at #from.
  cPixel toColor = 0;    ///< Its color at #to.
};

/// Draws @p line one pixel wide, both ends included, as a wireframe does. Only its visible part takes time.
/// It draws nothing if a number is not finite.
void drawLine(cImage& picture, const cColoredLine& line, cLineStyle style = cLineStyle::smooth);

/// Draws a smooth line one pixel wide in one @p color.
inline void drawLine(cImage& picture, const cPicturePoint& from, const cPicturePoint& to, cPixel color) {
  drawLine(picture, {from, to, color, color});
}

/// Draws all that a round pen @p thickness pixels wide covers on its way, with smooth edges.
/// It draws nothing if a number is not finite.
void drawStroke(cImage& picture, const cPicturePoint& from, const cPicturePoint& to, cPixel color,
                float thickness = 1);

/// Draws a filled circle with a smooth edge.
inline void drawDot(cImage& picture, const cPicturePoint& center, float radius, cPixel color) {
  drawStroke(picture, center, center, color, 2 * radius);
}

inline constexpr int characterWidth = 6;  ///< The pixels from one character to the next, at scale 1.
inline constexpr int lineHeight = 11;     ///< The pixels from one line of text to the next, at scale 1.

/// How much room a text takes.
struct cTextSize {
  int columns = 0;  ///< The characters in its longest line. Each takes ::characterWidth.
  int lines = 0;    ///< Its lines. Each takes ::lineHeight.
};

/// How much room drawText() takes for @p text.
cTextSize measureText(std::string_view text);

/// Writes @p text with its top left corner at pixel (@p x, @p y), each dot of the font @p scale pixels wide.
/// `\n` starts a new line. A UTF-8 character that is not printable ASCII shows as a box.
void drawText(cImage& picture, int x, int y, std::string_view text, cPixel color, int scale = 1);

}  // namespace raywick
