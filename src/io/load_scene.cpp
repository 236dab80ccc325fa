#include "raywick/io/load_scene.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "io/readers.hpp"
#include "raywick/base/file.hpp"

namespace raywick {
namespace {

struct cSceneFormat {
  std::string_view extension;
  cSceneFile (*read)(const std::filesystem::path&, const cLoadOptions&);
};

/// For the formats that no option bears on.
template <auto Read>
cSceneFile plain(const std::filesystem::path& path, const cLoadOptions& options) {
  cSceneFile file = Read(path);
  if (options.onInput) std::ranges::for_each(file.inputs, options.onInput);
  return file;
}

constexpr std::array<cSceneFormat, 10> formats{{{"fdf", plain<readFdf>},
                                                {"obj", readObj},
                                                {"sff", plain<readSff>},
                                                {"stl", readStl},
                                                {"cub", plain<readCub>},
                                                {"nff", plain<readNff>},
                                                {"pdb", readPdb},
                                                {"txt", readCourseScene},
                                                {"xyz", readXyz},
                                                {"toml", readTomlScene}}};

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
                     const std::filesystem::path& path, const cLoadOptions& options) {
  const std::string extension = extensionOf(path);
  for (const cSceneFormat& format : choices) {
    if (format.extension != extension) continue;
    if (options.onInput) options.onInput(path);
    cSceneFile file = format.read(path, options);
    file.format = extension;
    file.inputs.insert(file.inputs.begin(), path);
    return file;
  }
  throw cError(path, 0, "the name of a " + kind + " must end in " + extensionsOf(choices));
}

}  // namespace

std::string sceneExtensions() { return extensionsOf(formats); }

cSceneFile readSceneFile(const std::filesystem::path& path, const cLoadOptions& options) {
  return readOneOf(formats, "scene", path, options);
}

cSceneFile readMeshFile(const std::filesystem::path& path, const cLoadOptions& options) {
  return readOneOf(meshFormats, "mesh", path, options);
}

cSceneFile readModelFile(const std::filesystem::path& path, const cLoadOptions& options) {
  if (extensionOf(path) == formats.back().extension)
    throw cError(path, 0, "a scene cannot hold itself or another scene");
  return readOneOf(std::span{formats}.first(formats.size() - 1), "mesh", path, options);
}

cScene loadScene(const std::filesystem::path& path, const cLoadOptions& options) {
  return readSceneFile(path, options).scene;
}

}  // namespace raywick
