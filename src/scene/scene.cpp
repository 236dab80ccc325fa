#include "raywick/scene/scene.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>
#include <utility>

#include "raywick/base/error.hpp"

namespace raywick {
namespace {

/// The corners of each side of a box, as cBox::corner() numbers them, counterclockwise from outside.
constexpr std::array<std::array<std::uint32_t, 4>, 6> boxSides{
    {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};

void checkMaterials(const cGeometry& geometry, std::size_t paletteSize) {
  const auto check = [paletteSize](std::uint32_t material) {
    if (material < paletteSize) return;
    throw cError("a shape uses material " + std::to_string(material) + " of a palette that has only " +
                 std::to_string(paletteSize));
  };
  std::ranges::for_each(geometry.mesh.faceMaterials, check);
  std::ranges::for_each(geometry.spheres, check, &tPainted<cSphere>::material);
  std::ranges::for_each(geometry.cones, check, &tPainted<cCone>::material);
  std::ranges::for_each(geometry.planes, check, &tPainted<cPlane>::material);
}

/// The box around a cShape. It measures each geometry once, however many objects share it.
class cShapeBounds {
 public:
  template <class Shape>
  cBox operator()(const Shape& shape) const {
    return shape.bounds();
  }

  cBox operator()(const cPlane& /*endless*/) const { return {}; }

  cBox operator()(const std::shared_ptr<const cGeometry>& geometry) {
    const auto [entry, isNew] = known.try_emplace(geometry.get());
    if (isNew && geometry) entry->second = geometry->bounds();
    return entry->second;
  }

 private:
  std::unordered_map<const cGeometry*, cBox> known;
};

}  // namespace

std::size_t cScene::add(const cShape& shape, const cMaterial& material, const cTransform& transform) {
  objects.push_back({shape, transform, static_cast<std::uint32_t>(materials.size())});
  materials.push_back(material);
  return objects.size() - 1;
}

std::size_t cScene::add(const cBox& box, const cMaterial& material, const cTransform& transform) {
  if (box.empty()) throw cError("a box is empty: its min must not be past its max");
  cMesh mesh;
  for (int corner = 0; corner < 8; ++corner) mesh.vertices.push_back(box.corner(corner));
  for (const std::array<std::uint32_t, 4>& side : boxSides) mesh.addFace(side);
  return add(std::move(mesh), material, transform);
}

std::size_t cScene::add(cMesh mesh, const cMaterial& material, const cTransform& transform) {
  mesh.faceMaterials.assign(mesh.faceCount(), 0);
  return add(cGeometry{.mesh = std::move(mesh)}, std::span{&material, 1}, transform);
}

std::size_t cScene::add(cGeometry geometry, std::span<const cMaterial> palette, const cTransform& transform) {
  geometry.mesh.check();
  checkMaterials(geometry, palette.size());
  // The palette may be a part of `materials`, which moves as it grows.
  const std::vector<cMaterial> added(palette.begin(), palette.end());
  objects.push_back({std::make_shared<const cGeometry>(std::move(geometry)), transform,
                     static_cast<std::uint32_t>(materials.size())});
  materials.insert(materials.end(), added.begin(), added.end());
  return objects.size() - 1;
}

std::size_t cScene::add(cHeightMap map, double level) {
  const cTransform stretch = cTransform::scale({1, map.readableScale(), 1});
  cMesh mesh = map.toMesh(level);
  const std::array palette{plainMaterialFor(mesh)};
  return add(cGeometry{.mesh = std::move(mesh), .heightMap = std::move(map)}, palette, stretch);
}

cBox cScene::bounds() const {
  cShapeBounds boundsOf;
  cBox box;
  for (const cObject& object : objects) {
    box.grow(std::visit(boundsOf, object.shape).transformed(object.transform));
  }
  return box;
}

cMaterial plainMaterialFor(const cMesh& mesh) {
  return mesh.vertexColors.empty() ? cMaterial{} : cMaterial::matte(cColor::gray(1));
}

bool hasSurfaces(const cScene& scene) {
  return std::ranges::any_of(scene.objects, [](const cObject& object) {
    return object.geometry() == nullptr || object.geometry()->primitiveCount() > 0;
  });
}

}  // namespace raywick
