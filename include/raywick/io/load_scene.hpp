/// @file
/// Reading a scene from a file of any format.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "raywick/base/error.hpp"
#include "raywick/scene/scene.hpp"

namespace raywick {

/// A scene, and what else there is to know from reading its file.
struct cSceneFile {
  cScene scene{};                    ///< What the file holds.
  std::string format{};              ///< The format's usual extension, such as "nff".
  std::vector<cMessage> warnings{};  ///< What was skipped or assumed.
  /// Every file that was read: the scene's own, and then those that it names. No output should replace one.
  std::vector<std::filesystem::path> inputs{};
};

/// The extensions that readSceneFile() knows, as a list for people to read.
std::string sceneExtensions();

/// Reads the file at @p path. Its extension, in any letter case, picks the format.
/// @throws cError with the file, the line and the cause, if it cannot be read or holds nothing to draw.
cSceneFile readSceneFile(const std::filesystem::path& path);

/// The scene of readSceneFile(), for when the warnings do not matter.
cScene loadScene(const std::filesystem::path& path);

}  // namespace raywick
