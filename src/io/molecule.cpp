#include "io/molecule.hpp"

#include <map>
#include <utility>

namespace raywick {
namespace {

cMaterial materialOf(const cElement& element) {
  // Short of full brightness, so that white hydrogen still shows its shape and its highlight.
  constexpr float brightness = 0.9F;
  cMaterial material = cMaterial::plastic(toColor(element.color) * brightness);
  material.highlight = 0.35F;  // Thousands of glints at full strength would drown the colors.
  return material;
}

}  // namespace

std::string unknownElementWarning(std::string_view name) {
  return inQuotes(name) + " is no known element, so such atoms are drawn in pink";
}

cSceneFile moleculeScene(std::span<const cAtom> atoms, const cExtent& extent, const cLineReader& reader) {
  if (atoms.empty()) throw reader.errorOn(0, "there is nothing to draw: the file has no atoms");
  cSceneFile file{.warnings = reader.warnings()};
  file.scene.origin = extent.origin();

  cGeometry geometry;
  geometry.spheres.reserve(atoms.size());
  std::vector<cMaterial> palette;
  std::map<const cElement*, std::uint32_t> placeInPalette;
  for (const auto& [center, element] : atoms) {
    const auto [entry, isNew] =
        placeInPalette.try_emplace(element, static_cast<std::uint32_t>(palette.size()));
    if (isNew) palette.push_back(materialOf(*element));
    geometry.spheres.push_back({{(center - file.scene.origin).as<float>(), element->radius}, entry->second});
  }
  file.scene.add(std::move(geometry), palette);
  return file;
}

}  // namespace raywick
