/// @file
/// Reading PPM, PGM and PFM: a few words of header, and then the values.
///
/// stb_image has no PFM and no PPM in text. It treats levels as 0 to 255 whatever the header says, and
/// reads past the end of its memory if they have 16 bits.
#pragma once

#include <filesystem>
#include <string_view>

#include "raywick/image/image.hpp"

namespace raywick {

/// Whether @p bytes begin as a PPM or a PGM does, in text or in binary.
bool isPnm(std::string_view bytes);

/// The picture in @p bytes, for which isPnm() holds. @throws cError that names @p path.
cImage decodePnm(const std::filesystem::path& path, std::string_view bytes);

/// The picture in the PFM @p bytes. @throws cError that names @p path.
cFloatImage decodePfm(const std::filesystem::path& path, std::string_view bytes);

}  // namespace raywick
