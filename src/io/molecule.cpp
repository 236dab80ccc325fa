#include "io/molecule.hpp"

#include <map>
#include <utility>

#include "io/bonds.hpp"

namespace raywick {
namespace {

cMaterial materialOf(const cElement& element) {
  // Short of full brightness, so that white hydrogen still shows its shape and its highlight.
  constexpr float brightness = 0.9F;
  cMaterial material = cMaterial::plastic(toColor(element.color) * brightness);
  material.highlight = 0.35F;  // Thousands of glints at full strength would drown the colors.
  return material;
}

/// Shrinks the spheres of @p geometry to balls, and joins them by @p bonds.
void addSticks(cGeometry& geometry, std::span<const cMeshEdge> bonds) {
  constexpr float ballShare = 0.23F;    // Two carbons then leave half of their bond in sight.
  constexpr float stickRadius = 0.13F;  // In angstroms: half as thick as the ball of hydrogen.
  for (auto& [sphere, material] : geometry.spheres) sphere.radius *= ballShare;
  geometry.cones.reserve(2 * bonds.size());
  for (const auto& [from, to] : bonds) {
    const auto& [a, ofA] = geometry.spheres[from];
    const auto& [b, ofB] = geometry.spheres[to];
    // The color changes halfway between the balls' surfaces.
    const cVector change = (a.center + b.center + normalize(b.center - a.center) * (a.radius - b.radius)) / 2;
    geometry.cones.push_back({{a.center, stickRadius, ofA == ofB ? b.center : change, stickRadius}, ofA});
    if (ofA != ofB) geometry.cones.push_back({{change, stickRadius, b.center, stickRadius}, ofB});
  }
}

}  // namespace

std::string unknownElementWarning(std::string_view name) {
  return inQuotes(name) + " is no known element, so such atoms are drawn in pink";
}

cSceneFile moleculeScene(std::span<const cAtom> atoms, const cExtent& extent, const cLineReader& reader,
                         cMoleculeStyle style) {
  if (atoms.empty()) throw reader.errorOn(0, "there is nothing to draw: the file has no atoms");
  cSceneFile file{.warnings = reader.warnings()};
  file.scene.origin = extent.origin();

  cGeometry geometry;
  geometry.spheres.reserve(atoms.size());
  std::vector<cMaterial> palette;
  std::map<const cElement*, std::uint32_t> placeInPalette;
  for (const auto& [center, element, alternative] : atoms) {
    const auto [entry, isNew] =
        placeInPalette.try_emplace(element, static_cast<std::uint32_t>(palette.size()));
    if (isNew) palette.push_back(materialOf(*element));
    geometry.spheres.push_back({{(center - file.scene.origin).as<float>(), element->radius}, entry->second});
  }
  if (style == cMoleculeStyle::sticks) addSticks(geometry, bondsOf(atoms, reader));
  file.scene.add(std::move(geometry), palette);
  return file;
}

}  // namespace raywick
