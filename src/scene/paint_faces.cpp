/// @file
/// From colors at the vertices, which wires show, to materials on the faces, which rays see.

#include "raywick/scene/scene.hpp"

namespace raywick {
namespace {

/// Colors that agree in this many leading bits of each level share a material.
constexpr int keptBits = 5;

std::size_t binOf(cPixel color) {
  constexpr int dropped = 8 - keptBits;
  return static_cast<std::size_t>((redOf(color) >> dropped << 2 * keptBits) |
                                  (greenOf(color) >> dropped << keptBits) | (blueOf(color) >> dropped));
}

cColor averageColor(const cMesh& mesh, std::span<const std::uint32_t> face) {
  cColor sum;
  for (const std::uint32_t vertex : face) sum += toColor(mesh.vertexColors[vertex]);
  return face.empty() ? sum : sum * (1 / static_cast<float>(face.size()));
}

}  // namespace

std::vector<cMaterial> paintFaces(cMesh& mesh) {
  mesh.faceMaterials.assign(mesh.faceCount(), 0);
  std::vector<cMaterial> palette(1);
  if (mesh.vertexColors.empty()) return palette;

  mesh.check();
  std::vector<std::uint32_t> materialOfBin(std::size_t{1} << 3 * keptBits);  // 0 while it has none.
  for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
    const cColor color = averageColor(mesh, mesh.face(face));
    std::uint32_t& material = materialOfBin[binOf(toPixel(color))];
    if (material == 0) {
      material = static_cast<std::uint32_t>(palette.size());
      palette.push_back(cMaterial::matte(color));
    }
    mesh.faceMaterials[face] = material;
  }
  return palette;
}

}  // namespace raywick
