/// @file
/// One reader for each format. Each makes one object, and throws cError for a file that it cannot read.
#pragma once

#include <filesystem>

#include "raywick/io/load_scene.hpp"

namespace raywick {

/// Reads Eric Haines's Neutral File Format.
cSceneFile readNff(const std::filesystem::path& path);

/// Reads the first model of a Protein Data Bank file.
cSceneFile readPdb(const std::filesystem::path& path);

/// Reads the first frame of an XYZ molecule.
cSceneFile readXyz(const std::filesystem::path& path);

}  // namespace raywick
