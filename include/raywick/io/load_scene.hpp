/// @file
/// Reading a scene from a file of any format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "raywick/base/error.hpp"
#include "raywick/scene/scene.hpp"

namespace raywick {

/// How a molecule is drawn.
enum class cMoleculeStyle : std::uint8_t {
  spheres,  ///< Each atom fills the space that it takes up.
  sticks,   ///< Each atom is a small ball, and each bond a stick in the colors of its atoms.
};

/// How to read a scene.
struct cLoadOptions {
  cMoleculeStyle style = cMoleculeStyle::spheres;  ///< For the molecules in it.
  /// Whether curved meshes that come without normals are given some. Counting and wireframes need none.
  bool smooths = true;
  bool readsPictures = true;  ///< Whether textures and panoramas are read, or only looked for.
  int threads = 0;            ///< The most threads that smooth a mesh. 0 is all cores.
  /// If there is one, it is told each of cSceneFile::inputs as it comes up, even if reading then fails.
  std::function<void(const std::filesystem::path& input)> onInput{};
};

/// A scene, and what else there is to know from reading its file.
struct cSceneFile {
  cScene scene{};                    ///< What the file holds.
  std::string format{};              ///< The format's usual extension, such as "nff".
  std::vector<cMessage> warnings{};  ///< What was skipped or assumed.
  /// The scene's own file, and then those that it names, even if missing. No output should replace one.
  std::vector<std::filesystem::path> inputs{};
};

/// The extensions that readSceneFile() knows, as a list for people to read.
std::string sceneExtensions();

/// Reads the file at @p path. Its extension, in any letter case, picks the format.
/// @throws cError with the file, the line and the cause, if it cannot be read or holds nothing to draw.
cSceneFile readSceneFile(const std::filesystem::path& path, const cLoadOptions& options = {});

/// The scene of readSceneFile(), for when the warnings do not matter.
cScene loadScene(const std::filesystem::path& path, const cLoadOptions& options = {});

}  // namespace raywick
