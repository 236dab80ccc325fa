/// @file
/// Wavefront MTL: the materials of an OBJ file.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/line_reader.hpp"
#include "raywick/io/load_scene.hpp"

namespace raywick {

/// The keywords of OBJ and MTL that a name follows. A `#` may be part of it, as in "Material #25".
inline constexpr std::array<std::string_view, 4> namingKeywords{"mtllib", "usemtl", "newmtl", "map_"};

/// Colors run from 0 to 1, unless one is above this: then they run to 255.
inline constexpr float brightestFraction = 2;

/// Reads the rest of the line as a name. A `#` ends it only if it has blanks on both sides.
std::string readName(cLineReader& reader);

/// @p name if any `#` in it starts a comment after all.
std::string beforeComment(std::string_view name);

/// A `map_Kd` line.
struct cMtlTexture {
  std::filesystem::path path{};
  cMessage place{};  ///< The line itself.
  cUv scale{1, 1};
  cUv offset{};
};

/// What a file says of one material.
struct cMtl {
  std::string name{};
  std::optional<cColor> diffuse{};                ///< `Kd`
  cColor specular{};                              ///< `Ks`
  std::optional<float> shine{};                   ///< `Ns`
  cColor glow{};                                  ///< `Ke`
  std::optional<float> index{};                   ///< `Ni`
  std::optional<float> dissolve{};                ///< `d`
  float transparency = 0;                         ///< `Tr`
  std::int64_t model = 2;                         ///< `illum`
  std::optional<cMtlTexture> texture{};           ///< `map_Kd`
  std::vector<std::filesystem::path> pictures{};  ///< Of all its maps, drawn or not.

  /// What it looks like with @p picture for its texture. That is null if it has none that can be read.
  cMaterial material(const std::shared_ptr<const cTexture>& picture) const;
};

/// The materials that @p reader has, in order. @throws cError for a value that is wrong.
std::vector<cMtl> readMtl(cLineReader& reader);

}  // namespace raywick
