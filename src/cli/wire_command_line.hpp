/// @file
/// From what the viewer shows back to a command line.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "raywick/window/viewer.hpp"

namespace raywick::cli {

/// What a command must say of a scene, besides how it is shown.
struct cSubject {
  std::optional<std::filesystem::path> file;  ///< With none, the built-in scene.
  cVectorD origin;                            ///< Its cScene::origin.
  std::optional<cVector> up;                  ///< Its cScene::up, if that is not the file's.
  bool isSticks = false;                      ///< Whether molecules are drawn as sticks.
};

/// The `raywick wire` command that draws @p subject with @p settings, quoted for a POSIX shell.
std::string wireCommandLine(const cSubject& subject, const cViewerSettings& settings);

}  // namespace raywick::cli
