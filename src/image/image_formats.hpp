/// @file
/// The bytes of a picture in each format that is written.
#pragma once

#include <filesystem>
#include <string>

#include "raywick/image/image.hpp"

namespace raywick {

/// @p picture as an 8-bit RGB PNG, packed for speed more than for size.
std::string encodePng(const cImage& picture);

/// @p picture as a binary PPM.
std::string encodePpm(const cImage& picture);

/// @p picture as a PFM with three channels.
std::string encodePfm(const cFloatImage& picture);

/// @p picture as a PFM with one channel.
std::string encodePfm(const cDepthImage& picture);

/// The bytes that writeImage() would write to `path`.
std::string encodeImage(const std::filesystem::path& path, const cImage& picture);
std::string encodeImage(const std::filesystem::path& path, const cFloatImage& picture);
std::string encodeImage(const std::filesystem::path& path, const cDepthImage& picture);

}  // namespace raywick
