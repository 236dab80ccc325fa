#include "raywick/io/load_scene.hpp"

#include <array>
#include <span>
#include <string_view>

#include "io/readers.hpp"
#include "raywick/base/file.hpp"

namespace raywick {
namespace {

struct cSceneFormat {
  std::string_view extension;
  cSceneFile (*read)(const std::filesystem::path&);
};

constexpr std::array<cSceneFormat, 9> formats{{{"fdf", readFdf},
                                               {"obj", readObj},
                                               {"sff", readSff},
                                               {"stl", readStl},
                                               {"cub", readCub},
                                               {"nff", readNff},
                                               {"pdb", readPdb},
                                               {"txt", readCourseScene},
                                               {"xyz", readXyz}}};

/// Those that hold one mesh and nothing else come first.
constexpr std::span<const cSceneFormat> meshFormats = std::span{formats}.first(4);

std::string extensionsOf(std::span<const cSceneFormat> choices) {
  std::string list;
  for (const cSceneFormat& format : choices) {
    if (!list.empty()) list += &format == &choices.back() ? " or " : ", ";
    list.append(".").append(format.extension);
  }
  return list;
}

cSceneFile readOneOf(std::span<const cSceneFormat> choices, const std::string& kind,
                     const std::filesystem::path& path) {
  const std::string extension = extensionOf(path);
  for (const cSceneFormat& format : choices) {
    if (format.extension != extension) continue;
    cSceneFile file = format.read(path);
    file.format = extension;
    file.inputs.insert(file.inputs.begin(), path);
    return file;
  }
  throw cError(path, 0, "the name of a " + kind + " must end in " + extensionsOf(choices));
}

}  // namespace

std::string sceneExtensions() { return extensionsOf(formats); }

cSceneFile readSceneFile(const std::filesystem::path& path) { return readOneOf(formats, "scene", path); }

cSceneFile readMeshFile(const std::filesystem::path& path) { return readOneOf(meshFormats, "mesh", path); }

cScene loadScene(const std::filesystem::path& path) { return readSceneFile(path).scene; }

}  // namespace raywick
