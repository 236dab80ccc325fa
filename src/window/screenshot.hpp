// Saving what a window shows.
#pragma once

#include <filesystem>

#include "raywick/image/image.hpp"

namespace raywick {

/// Writes `picture` into `folder` under the first free name from `raywick-001.png` on, and returns its path.
/// @throws cError if it cannot.
std::filesystem::path saveScreenshot(const cImage& picture, const std::filesystem::path& folder);

}  // namespace raywick
