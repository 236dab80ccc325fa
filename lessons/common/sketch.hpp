// Graph paper, for the lessons that draw flat figures.
#pragma once

#include <functional>
#include <initializer_list>
#include <span>
#include <string_view>

#include "raywick/image/draw.hpp"
#include "raywick/math/vector.hpp"

/// Colors that show well on the paper.
namespace ink {
inline constexpr raywick::cPixel white = raywick::packPixel(232, 236, 244);
inline constexpr raywick::cPixel gray = raywick::packPixel(112, 124, 148);
inline constexpr raywick::cPixel red = raywick::packPixel(255, 112, 98);
inline constexpr raywick::cPixel green = raywick::packPixel(104, 214, 138);
inline constexpr raywick::cPixel blue = raywick::packPixel(92, 172, 255);
inline constexpr raywick::cPixel gold = raywick::packPixel(255, 202, 82);
}  // namespace ink

/// Draws on a picture with x to the right and y up, and a grid line at each unit. It ignores z.
class cSketch {
 public:
  using cVector = raywick::cVector;
  using cPixel = raywick::cPixel;

  /// Turns `picture` into graph paper that shows at least `span` units each way, around `middle`.
  cSketch(raywick::cImage& picture, std::string_view title, const cVector& middle, float span);

  void line(const cVector& from, const cVector& to, cPixel color, float thickness = 1.5F);
  void arrow(const cVector& from, const cVector& to, cPixel color);
  void outline(std::span<const cVector> corners, cPixel color);
  void dot(const cVector& place, cPixel color, float radius = 3);

  /// Writes `text` with its middle at `place`.
  void label(const cVector& place, std::string_view text, cPixel color);

  /// Writes `text` along the bottom of the paper.
  void caption(std::string_view text, cPixel color);

 private:
  raywick::cPicturePoint pixelOf(const cVector& place) const;
  void write(const raywick::cPicturePoint& middle, std::string_view text, cPixel color);

  raywick::cImage& paper;
  cVector center;
  float pixelsPerUnit;
};

/// Splits `picture` into rows of `columns` panels, and has each of `drawers` fill one.
void drawPanels(raywick::cImage& picture, int columns,
                std::initializer_list<std::function<void(raywick::cImage&)>> drawers);
