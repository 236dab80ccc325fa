/// @file
/// Pictures in memory.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "raywick/image/color.hpp"

namespace raywick {

/// The longest side that a picture may have.
inline constexpr int maxImageSide = 65535;

/// The most pixels that a picture may have: 16384 × 16384.
inline constexpr std::size_t maxImagePixels = std::size_t{1} << 28;

/// The number of pixels in a picture of @p width × @p height.
/// @throws cError if a side is under 1, or the size is past ::maxImageSide or ::maxImagePixels.
std::size_t checkedPixelCount(int width, int height);

/// A rectangle of square pixels, stored row by row from the top.
template <class Pixel>
class tImage {
 public:
  /// A picture with no pixels.
  tImage() = default;

  /// A picture of @p width × @p height, all @p background. @throws cError as checkedPixelCount() does.
  tImage(int width, int height, const Pixel& background = {})
      : columns(width), rows(height), values(checkedPixelCount(width, height), background) {}

  /// How many pixels there are in a row.
  int width() const { return columns; }

  /// How many rows there are.
  int height() const { return rows; }

  /// The width over the height, as a camera needs it.
  float aspect() const { return static_cast<float>(columns) / static_cast<float>(rows); }

  /// Whether (@p x, @p y) is a pixel of this picture.
  bool contains(int x, int y) const { return x >= 0 && x < columns && y >= 0 && y < rows; }

  /// The pixel in column @p x of row @p y, which the picture must contain.
  Pixel& at(int x, int y) { return values[indexOf(x, y)]; }

  /// The pixel in column @p x of row @p y, which the picture must contain.
  const Pixel& at(int x, int y) const { return values[indexOf(x, y)]; }

  /// All pixels, row by row.
  std::span<Pixel> pixels() { return values; }

  /// All pixels, row by row.
  std::span<const Pixel> pixels() const { return values; }

  /// Sets every pixel to @p value.
  void fill(const Pixel& value) { values.assign(values.size(), value); }

  /// Whether size and pixels are equal.
  bool operator==(const tImage&) const = default;

 private:
  std::size_t indexOf(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(columns) + static_cast<std::size_t>(x);
  }

  int columns = 0;
  int rows = 0;
  std::vector<Pixel> values;
};

using cImage = tImage<cPixel>;       ///< A picture in 8-bit sRGB, for windows, PNG and PPM.
using cFloatImage = tImage<cColor>;  ///< A picture in linear light, for PFM and for adding up samples.
using cDepthImage = tImage<float>;   ///< One distance for each pixel, and infinity where there is nothing.

/// @p depths for the eye: white where nearest, dark gray where farthest, and black where there is nothing.
/// It goes by the logarithm, so that a floor which runs to the horizon leaves some shades for what is on it.
cImage shownAsGray(const cDepthImage& depths);

}  // namespace raywick
