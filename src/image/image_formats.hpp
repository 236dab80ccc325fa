/// @file
/// The bytes of a picture in each format that is written.
#pragma once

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

}  // namespace raywick
