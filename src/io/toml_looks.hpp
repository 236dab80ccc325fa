/// @file
/// The parts of a TOML scene that say how things look: colors, materials and the sky.
#pragma once

#include <map>

#include "io/toml_value.hpp"
#include "raywick/io/load_scene.hpp"

namespace raywick {

/// @p value as `"#RRGGBB"` in sRGB, or in linear light as `[r, g, b]` or one number, from 0 to 1.
cColor colorOf(const cTomlValue& value);

/// The `color` of @p table, or white, times its `strength`.
cColor lightOf(const cTomlValue& table);

/// The file that @p value names.
std::filesystem::path pathOf(const cTomlValue& value);

/// If @p path is missing and a file beside it has nearly that name, words that suggest it.
std::string nearestFileTo(const std::filesystem::path& path);

/// What @p read makes of the file that @p value names. An error for which no line of that file is to blame
/// gets the line of @p value.
template <class Read>
auto readNamed(const cTomlValue& value, const Read& read) {
  const std::filesystem::path path = pathOf(value);
  try {
    return read(path);
  } catch (const cError& error) {
    if (error.line != 0) throw;
    throw value.error(error.text() + nearestFileTo(path));
  }
}

/// Reads materials and the sky for one scene, and each picture that they name only once.
class cTomlLooks {
 public:
  /// It lists those pictures among the inputs of @p filled.
  cTomlLooks(cSceneFile& filled, const cLoadOptions& chosen) : file(filled), options(chosen) {}

  /// The material that @p table describes.
  cMaterial materialOf(const cTomlValue& table);

  /// The sky that @p table describes.
  cSky skyOf(const cTomlValue& table);

 private:
  cMaterial paint(const cTomlValue& table);
  std::shared_ptr<const cTexture> pictureOf(const cTomlValue& name);
  bool needs(const std::filesystem::path& picture);

  cSceneFile& file;
  const cLoadOptions& options;
  std::map<std::filesystem::path, std::shared_ptr<const cTexture>> pictures;
};

}  // namespace raywick
