/// @file
/// Files that other files name.
#pragma once

#include <filesystem>
#include <string_view>

#include "raywick/io/load_scene.hpp"

namespace raywick {

/// What @p name means in the file @p namer: it is relative to that file's folder, and `\` is read as `/`.
std::filesystem::path namedBy(const std::filesystem::path& namer, std::string_view name);

/// As namedBy(), for a name that a modeling program wrote on another computer. If nothing is there, it tries
/// other letter cases, and then the bare name beside @p namer.
std::filesystem::path findExported(const std::filesystem::path& namer, std::string_view name);

/// Lists @p path among the inputs of @p file. Call it before reading from there.
void noteInput(cSceneFile& file, const std::filesystem::path& path, const cLoadOptions& options);

/// Gives @p file the warnings and the inputs of @p part, a file that it names.
void takeNotesOf(const cSceneFile& part, cSceneFile& file);

}  // namespace raywick
