/// @file
/// What the readers of pictures refuse in the same words.
#pragma once

#include <string>
#include <string_view>

#include "raywick/base/error.hpp"
#include "raywick/image/image.hpp"

namespace raywick {

/// The error that the file at @p path is no picture, to throw.
inline cError unreadable(const std::filesystem::path& path, std::string_view why) {
  return {path, 0, std::string{"cannot read it as a picture: "}.append(why)};
}

/// A header alone says whether the picture is too large, or has more than the @p mostPixels that its file
/// could hold, before any memory is spent on it.
inline void checkSize(const std::filesystem::path& path, int width, int height, std::size_t mostPixels) {
  std::size_t pixels = 0;
  try {
    pixels = checkedPixelCount(width, height);
  } catch (const cError& error) {
    throw cError(path, 0, error.cause);
  }
  if (pixels > mostPixels) throw unreadable(path, "it is cut short");
}

}  // namespace raywick
