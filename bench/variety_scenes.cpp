#include "variety_scenes.hpp"

#include <array>

#include "scenes.hpp"

namespace raywick::bench {
namespace {

/// A floor, a lamp and a view for something that stands in a ball of radius 1 around `onFloor`.
cScene studio() {
  cScene scene{.lights = {cLight::point({-4, 8, 5})}, .view = cView{.eye = {0, 2, 4}, .at = {0, 1, 0}}};
  scene.add(cPlane{});
  return scene;
}
constexpr cVector onFloor{0, 1.15F, 0};

/// A bumpy ball of about `count` triangles.
cShoot boulder(double count) {
  const auto rows = static_cast<std::uint32_t>(sqrt(count / 4));
  const std::uint32_t columns = 2 * rows;
  cMesh mesh;
  for (std::uint32_t vertex = 0; vertex < (rows + 1) * columns; ++vertex) {
    const std::uint32_t row = vertex / columns;
    const float down = pi * (static_cast<float>(row) + 0.5F) / static_cast<float>(rows + 1);
    const float round = 2 * pi * static_cast<float>(vertex % columns) / static_cast<float>(columns);
    const float radius = 1 + 0.1F * std::sin(9 * down) * std::sin(7 * round) +
                         0.02F * std::sin(50 * down) * std::cos(61 * round);
    const cVector out{std::sin(down) * std::cos(round), std::cos(down), std::sin(down) * std::sin(round)};
    mesh.vertices.push_back(onFloor + out * radius);
    if (row == rows) continue;
    const std::uint32_t next = row * columns + (vertex + 1) % columns;
    mesh.addFace(std::array{vertex, next, next + columns});
    mesh.addFace(std::array{vertex, next + columns, vertex + columns});
  }
  cShoot shoot{studio()};
  shoot.scene.add(std::move(mesh));
  return shoot;
}

cShoot hair() {
  cStageDice dice;
  cGeometry hairs;
  for (int count = 0; count < 20'000; ++count) {
    const cVector out = dice.direction();
    hairs.cones.push_back(
        {{onFloor + out * 0.5F, 0.002F, onFloor + out * 0.85F + dice.direction() * 0.3F, 0.002F}});
  }
  cShoot shoot{studio()};
  shoot.scene.add(std::move(hairs), std::array{cMaterial{}});
  return shoot;
}

cShoot boulderInHall() {
  cStageDice dice;
  cShoot shoot = boulder(1e5);
  shoot.scene.lights = {cLight::point({-150, 280, 200})};
  shoot.scene.add(cBox{{-500, -1, -500}, {500, 300, 500}});
  for (int count = 0; count < 200; ++count) {
    const cVector corner{dice.between(-490, 490), 0, dice.between(-490, 490)};
    shoot.scene.add(cBox{corner, corner + cVector{5, 8, 5}});
  }
  return shoot;
}

/// A square of boulders, `2 * half` each way, that share their mesh.
cShoot copies(int half) {
  cShoot shoot = boulder(2e4);
  const cShape model = shoot.scene.objects.back().shape;
  shoot.scene.objects.pop_back();
  for (int row = -half; row < half; ++row) {
    for (int column = -half; column < half; ++column) {
      shoot.scene.add(
          model, {},
          cTransform::translate(cVector{static_cast<float>(column), 0, static_cast<float>(row)} * 2.5F));
    }
  }
  shoot.scene.lights = {cLight::directional({-1, 2, 1})};
  shoot.scene.view = cView{.eye = cVector{0, 0.9F, 2} * static_cast<float>(half)};
  return shoot;
}

/// 576 spheres on a floor, after `change(shoot)`.
template <class Change>
std::function<cShoot()> fieldWith(Change change) {
  return [change] {
    cShoot shoot{field(24, 24).scene()};
    change(shoot);
    return shoot;
  };
}

/// A boulder of 100,000 triangles, after `change(shoot)`.
template <class Change>
std::function<cShoot()> boulderWith(Change change) {
  return [change] {
    cShoot shoot = boulder(1e5);
    change(shoot);
    return shoot;
  };
}

void addManyLamps(cShoot& shoot) {
  cStageDice dice;
  shoot.scene.lights.resize(32);
  for (cLight& light : shoot.scene.lights) {
    light = cLight::point(dice.inCube() * cVector{12, 3, 12} + cVector::Y * 5, cColor::gray(0.06F));
  }
}

void addTexture(cShoot& shoot) {
  std::ranges::fill(shoot.scene.materials, cMaterial::textured(cTexture::image(globeMap())));
}

void addRollingBall(cShoot& shoot) {
  shoot.scene.add(cSphere{{-1, 0.3F, 1.2F}, 0.3F});
  shoot.move = [](cScene& scene, float step) {
    scene.objects.back().transform = cTransform::translate(cVector::X * (step / 20));
  };
}

void turnBoulder(cScene& scene, float step) {
  scene.objects.back().transform = cTransform::rotate('y', step / 50);
}
void moveLamp(cScene& scene, float step) { scene.lights[0].position.x = step / 20 - 4; }

}  // namespace

std::vector<cVariety> allVarieties() {
  return {{"thin-cylinders", hair},
          {"dense-in-hall", boulderInHall},
          {"32-lights", fieldWith(addManyLamps)},
          {"textures", fieldWith(addTexture)},
          {"glass", fieldWith([](cShoot& shoot) {
             std::fill_n(shoot.scene.materials.begin(), paletteSize, cMaterial::glass());
           })},
          {"16-samples", fieldWith([](cShoot& shoot) { shoot.samples = 16; })},
          {"36-copies", [] { return copies(3); }},
          {"400-copies", [] { return copies(10); }},
          {"rolling-ball", boulderWith(addRollingBall)},
          {"turning-mesh", boulderWith([](cShoot& shoot) { shoot.move = turnBoulder; })},
          {"moving-light", boulderWith([](cShoot& shoot) { shoot.move = moveLamp; })},
          {"orthographic", boulderWith([](cShoot& shoot) { shoot.isParallel = true; })},
          {"4K", boulderWith([](cShoot& shoot) { shoot.width = 3840, shoot.height = 2160; })},
          {"100k-triangles", [] { return boulder(1e5); }},
          {"1M-triangles", [] { return boulder(1e6); }},
          {"10M-triangles", [] { return boulder(1e7); }, true},
          {"100k-spheres", [] { return cShoot{cloud(100'000).scene()}; }},
          {"1M-spheres", [] { return cShoot{cloud(1'000'000).scene()}; }},
          {"10M-spheres", [] { return cShoot{cloud(10'000'000).scene()}; }, true}};
}

}  // namespace raywick::bench
