#include "raywick/io/load_scene.hpp"

#include <array>
#include <string_view>

#include "io/readers.hpp"
#include "raywick/base/file.hpp"

namespace raywick {
namespace {

struct cSceneFormat {
  std::string_view extension;
  cSceneFile (*read)(const std::filesystem::path&);
};

constexpr std::array<cSceneFormat, 3> formats{{{"nff", readNff}, {"pdb", readPdb}, {"xyz", readXyz}}};

}  // namespace

std::string sceneExtensions() {
  std::string list;
  for (const cSceneFormat& format : formats) {
    if (!list.empty()) list += &format == &formats.back() ? " or " : ", ";
    list.append(".").append(format.extension);
  }
  return list;
}

cSceneFile readSceneFile(const std::filesystem::path& path) {
  const std::string extension = extensionOf(path);
  for (const cSceneFormat& format : formats) {
    if (format.extension != extension) continue;
    cSceneFile file = format.read(path);
    file.format = extension;
    file.inputs.insert(file.inputs.begin(), path);
    return file;
  }
  throw cError(path, 0, "the name of a scene must end in " + sceneExtensions());
}

cScene loadScene(const std::filesystem::path& path) { return readSceneFile(path).scene; }

}  // namespace raywick
