#include "scenes.hpp"

#include <array>
#include <cmath>
#include <cstdint>

#include "raywick/io/load_scene.hpp"

namespace raywick::bench {
namespace {

cStage paintedStage(cStageDice& dice) {
  cStage stage;
  for (std::uint32_t index = 0; index < paletteSize; ++index) {
    stage.palette.push_back({dice.between(0.1F, 0.9F), dice.between(0.1F, 0.9F), dice.between(0.1F, 0.9F)});
  }
  return stage;
}

cStage fieldWithLampsAmid() {
  cStage stage = field(24, 24);
  // At corners of the grid, where no sphere reaches, and lower than the tallest ones.
  stage.lamps = {cLight::point({-4, 0.8F, 3}, {1.0F, 0.8F, 0.6F}),
                 cLight::point({5, 0.8F, -2}, {0.6F, 0.8F, 1.0F})};
  return stage;
}

/// Adds `sphere` and, on the side of it that `outward` points to, nine smaller copies of the whole.
void addFlake(cGeometry& flake, const cSphere& sphere, const cVector& outward, int levels, cStageDice& dice) {
  flake.spheres.push_back({sphere, dice.material()});
  if (levels == 0) return;
  const auto [across, upward] = perpendiculars(outward);
  for (int child = 0; child < 9; ++child) {
    // Six go around the equator, and three sit above the gaps between them.
    const bool onEquator = child < 6;
    const float longitude = radians(static_cast<float>(onEquator ? 60 * child : 30 + 120 * child));
    const float latitude = radians(onEquator ? 0 : 55);
    const cVector level = across * std::cos(longitude) + upward * std::sin(longitude);
    const cVector toChild = level * std::cos(latitude) + outward * std::sin(latitude);
    const float radius = sphere.radius / 3;
    addFlake(flake, {sphere.center + toChild * (sphere.radius + radius), radius}, toChild, levels - 1, dice);
  }
}

cStage sphereflake() {
  cStageDice dice;
  cStage stage = paintedStage(dice);
  const cSphere trunk{{0, 0.5F, 0}, 0.5F};
  addFlake(stage.geometry, trunk, cVector::Y, 4, dice);
  stage.floorReach = 12;
  for (const cVector& place : {cVector{4, 2.5F, -3}, cVector{1, 4.5F, 4}, cVector{-3, 5.5F, -1}}) {
    stage.lamps.push_back(cLight::point(place, cColor::gray(0.45F)));
  }
  stage.view = {.eye = {2.1F, 2.2F, -1.3F}, .at = trunk.center, .fov = radians(45)};
  return stage;
}

/// A ribbed tube tied in a trefoil knot, above a square floor.
cStage knot() {
  constexpr std::uint32_t rings = 730;
  constexpr std::uint32_t sides = 48;
  const auto spine = [](float angle) {
    const float out = 2 + std::cos(3 * angle);
    return cVector{out * std::cos(2 * angle), 1.7F + std::sin(3 * angle), out * std::sin(2 * angle)};
  };
  cStage stage;
  cMesh& mesh = stage.geometry.mesh;
  const auto vertex = [](std::uint32_t ring, std::uint32_t side) {
    return ring % rings * sides + side % sides;
  };
  for (std::uint32_t ring = 0; ring < rings; ++ring) {
    const float along = 2 * pi * static_cast<float>(ring) / rings;
    const cVector forward = normalize(spine(along + 0.01F) - spine(along - 0.01F));
    const cVector across = normalize(cross(forward, cVector::Y));
    for (std::uint32_t side = 0; side < sides; ++side) {
      const float around = 2 * pi * static_cast<float>(side) / sides;
      const float thickness = 0.6F + 0.04F * std::sin(60 * along + 4 * around);
      const cVector out = across * std::cos(around) + cross(forward, across) * std::sin(around);
      mesh.vertices.push_back(spine(along) + out * thickness);
      mesh.addFace(std::array{vertex(ring, side), vertex(ring, side + 1), vertex(ring + 1, side + 1)});
      mesh.addFace(std::array{vertex(ring, side), vertex(ring + 1, side + 1), vertex(ring + 1, side)});
    }
  }
  stage.palette = {{0.85F, 0.45F, 0.20F}};
  stage.floorReach = 20;
  stage.lamps = {cLight::point({-8, 14, 9})};
  stage.view = {.eye = {0, 7, 8}, .at = {0, 1.2F, 0}};
  return stage;
}

}  // namespace

cStage field(int columns, int rows) {
  cStageDice dice;
  cStage stage = paintedStage(dice);
  const cVector gridSize{static_cast<float>(columns), 0, static_cast<float>(rows)};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const float radius = dice.between(0.2F, 0.42F);
      const cVector place{static_cast<float>(column) + dice.between(radius, 1 - radius), radius,
                          static_cast<float>(row) + dice.between(radius, 1 - radius)};
      stage.geometry.spheres.push_back({{place - gridSize / 2, radius}, dice.material()});
    }
  }
  stage.floorReach = infinity;
  stage.lamps = {cLight::point(cVector{-0.7F, 1.2F, 0.8F} * gridSize.x)};
  stage.view = {.eye = cVector{0, 0.4F, 0.9F} * gridSize.x, .at = {0, 0.3F, 0}};
  return stage;
}

cStage cloud(int count) {
  cStageDice dice;
  cStage stage = paintedStage(dice);
  const cVector reach{1.6F, 0.8F, 1};
  const float roomForEach = 8 * reach.x * reach.y * reach.z / static_cast<float>(count);
  const float typicalRadius = std::cbrt(0.1F * roomForEach * 3 / (4 * pi));
  for (int index = 0; index < count; ++index) {
    const cVector place{dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1)};
    stage.geometry.spheres.push_back(
        {{place * reach, typicalRadius * dice.between(0.7F, 1.3F)}, dice.material()});
  }
  stage.lamps = {cLight::point({-2, 6, 7})};
  stage.view = {.eye = {0, 1.4F, 3.8F}};
  return stage;
}

cStage stageFromFile(const std::string& path) {
  const cScene scene = loadScene(path);
  const cGeometry* geometry = scene.objects.at(0).geometry();
  if (geometry == nullptr) throw std::runtime_error(path + " is neither a mesh nor a molecule");
  cStageDice dice;
  cStage stage = paintedStage(dice);
  if (geometry->mesh.faceCount() == 0) {
    for (const auto& [sphere, material] : geometry->spheres)
      stage.geometry.spheres.push_back({sphere, material % paletteSize});
  } else {
    stage.geometry.mesh.vertices = geometry->mesh.vertices;
    const std::vector<std::uint32_t>& vertexAt = geometry->mesh.corners;
    for (const auto& [corners, face] : triangulate(geometry->mesh)) {
      stage.geometry.mesh.addFace(
          std::array{vertexAt[corners[0]], vertexAt[corners[1]], vertexAt[corners[2]]});
    }
  }
  stage.view = viewOf(scene, 16.0F / 9);
  const cVector toEye = stage.view.eye - stage.view.at;
  stage.lamps = {cLight::point(stage.view.eye + cross(toEye, scene.up) + scene.up * length(toEye))};
  return stage;
}

cView turned(cView view, int frame) {
  const cTransform turn = cTransform::rotate(view.up, radians(10 + 5 * static_cast<float>(frame)));
  view.eye = view.at + turn.direction(view.eye - view.at);
  return view;
}

cScene cStage::scene() const {
  cScene made{.lights = lamps, .view = view, .ambient = ambient, .sky = cSky::plain(skyColor)};
  std::vector<cMaterial> materials;
  materials.reserve(palette.size());
  for (const cColor& color : palette) materials.push_back(cMaterial::matte(color));
  made.add(geometry, materials);
  if (floorReach == infinity) {
    made.add(cPlane{}, cMaterial::matte(floorColor));
  } else if (floorReach > 0) {
    const cVector x = cVector::X * floorReach;
    const cVector z = cVector::Z * floorReach;
    cMesh floor;
    floor.addPolygon(std::array{x + z, x - z, -x - z, z - x});
    made.add(floor, cMaterial::matte(floorColor));
  }
  return made;
}

cCamera2 cStage::camera(int index, int width, int height) const {
  return turned(view, index).camera(width, height);
}

std::vector<cRow> allRows() {
  return {{"12-spheres", [] { return field(4, 3); }},
          {"576-spheres", [] { return field(24, 24); }},
          {"lights-amid", fieldWithLampsAmid},
          {"sphereflake", sphereflake},
          {"120k-spheres", [] { return cloud(120'000); }},
          {"70k-triangles", knot},
          {"1M-spheres", [] { return cloud(1'000'000); }, false}};
}

}  // namespace raywick::bench
