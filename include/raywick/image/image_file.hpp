/// @file
/// Pictures in files.
///
/// The extension of a file, in any letter case, picks the format that it is written in: `.png`, `.ppm`
/// (binary, P6) or `.pfm` (linear floats, little-endian). A file is written whole or not at all.
#pragma once

#include <filesystem>

#include "raywick/image/image.hpp"

namespace raywick {

/// Writes @p picture to @p path, without its opacity. @throws cError if it cannot.
void writeImage(const std::filesystem::path& path, const cImage& picture);

/// Writes @p picture to @p path. Only PFM keeps light that is brighter than 1. @throws cError if it cannot.
void writeImage(const std::filesystem::path& path, const cFloatImage& picture);

/// Writes @p picture to @p path. PFM holds the distances themselves, in one channel. PNG and PPM show the
/// nearest as white, the farthest as dark gray, and infinity as black. @throws cError if it cannot.
void writeImage(const std::filesystem::path& path, const cDepthImage& picture);

/// Finds out before long work whether writeImage() knows the extension of @p path. @throws cError if not.
void checkImageExtension(const std::filesystem::path& path);

/// The picture at @p path, with its opacity: a PNG, JPEG, BMP, TGA, GIF, PPM or PGM.
/// @throws cError if it cannot be read, or is larger than checkedPixelCount() allows.
cImage readImage(const std::filesystem::path& path);

/// The picture at @p path in linear light: a Radiance `.hdr`, a PFM, or any that readImage() takes.
/// @throws cError as readImage() does.
cFloatImage readFloatImage(const std::filesystem::path& path);

}  // namespace raywick
