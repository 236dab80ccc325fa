#include "raywick/scene/showcase.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace raywick {
namespace {

// The objects' places in the scene.
constexpr std::size_t globeObject = 0;
constexpr std::size_t moonObject = 1;
constexpr std::size_t firstMarble = 2;
constexpr std::size_t marbleCount = 24;

constexpr cVector globeCenter{0, 1.5F, 0};
constexpr float marbleRadius = 0.2F;
constexpr float ringRadius = 2.1F;
constexpr float boardReach = 5;
constexpr float squaresPerSide = 10;

/// The angle after `seconds` of something that goes around once in `period`. It stays fine however long it
/// runs.
float angleAfter(double seconds, double period) {
  return static_cast<float>(std::fmod(seconds, period) / period * 2 * std::numbers::pi);
}

/// A bright color from around the color wheel.
cColor hue(float angle) {
  const auto wave = [angle](float peak) {
    return 0.03F + 0.85F * std::pow(0.5F + 0.5F * std::cos(angle - peak), 2.5F);
  };
  return {wave(0), wave(2 * pi / 3), wave(4 * pi / 3)};
}

/// A square, with texture coordinates from 0 to 1.
cMesh board() {
  constexpr float reach = boardReach;
  cMesh mesh;
  mesh.addPolygon(std::array<cVector, 4>{
      {{-reach, 0, reach}, {reach, 0, reach}, {reach, 0, -reach}, {-reach, 0, -reach}}});
  mesh.cornerUvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  return mesh;
}

float angleOfMarble(std::size_t marble) { return 2 * pi * static_cast<float>(marble) / marbleCount; }

}  // namespace

cScene showcaseScene() {
  cScene scene;
  cMaterial globe = cMaterial::textured(cTexture::image(globeMap()));
  globe.highlight = 0.25F;
  scene.add(cSphere{{}, 1.3F}, globe);
  scene.add(cSphere{{}, 0.22F}, cMaterial::metal({0.95F, 0.55F, 0.38F}));
  for (std::size_t marble = 0; marble < marbleCount; ++marble) {
    scene.add(cSphere{{}, marbleRadius}, cMaterial::plastic(hue(angleOfMarble(marble))));
  }

  scene.add(cSphere{{-3.5F, 1.15F, -0.6F}, 1.15F}, cMaterial::metal());
  scene.add(cSphere{{2.9F, 0.8F, 1.8F}, 0.8F}, cMaterial::glass());
  scene.add(cSphere{{3.1F, 1.0F, -2.6F}, 1.0F}, cMaterial::metal({1.0F, 0.62F, 0.2F}));
  scene.add(cSphere{{-2.3F, 0.45F, 2.5F}, 0.45F}, cMaterial::glass());

  cMaterial tiles =
      cMaterial::textured(cTexture::checker({0.60F, 0.55F, 0.47F}, {0.025F, 0.03F, 0.04F}, squaresPerSide));
  tiles.mirror = cColor::gray(0.2F);
  const cTransform cornerToFront = cTransform::rotate('y', radians(32));
  scene.add(board(), tiles, cornerToFront);
  constexpr float rim = boardReach + 0.2F;
  scene.add(cBox{{-rim, -0.4F, -rim}, {rim, -0.02F, rim}}, cMaterial::matte({0.16F, 0.06F, 0.025F}),
            cornerToFront);

  scene.add(cLight::directional({-0.6F, 0.8F, 0.55F}, {1.05F, 0.95F, 0.8F}));
  scene.add(cLight::point({8, 5, 4}, {0.14F, 0.2F, 0.32F}));
  scene.ambient = {0.09F, 0.11F, 0.16F};
  scene.sky = {{0.008F, 0.014F, 0.04F}, {0.36F, 0.44F, 0.62F}};
  scene.view = cView{.eye = {0, 3.8F, 9.6F}, .at = {0, 0.8F, 0}, .fov = radians(33)};
  animateShowcase(scene, 0);
  return scene;
}

void animateShowcase(cScene& scene, double seconds) {
  const cTransform tiltedAtGlobe =
      compose({cTransform::rotate('z', radians(-20)), cTransform::rotate('x', radians(18)),
               cTransform::translate(globeCenter)});
  scene.objects.at(globeObject).transform =
      compose({cTransform::rotate('y', angleAfter(seconds, 24)), tiltedAtGlobe});
  scene.objects.at(moonObject).transform =
      compose({cTransform::translate({-1.8F, 0, 0}), cTransform::rotate('y', angleAfter(seconds + 0.6, 9)),
               tiltedAtGlobe});

  for (std::size_t marble = 0; marble < marbleCount; ++marble) {
    // A wave runs around the ring, while the ring itself turns the other way.
    const float wave = std::sin(3 * angleOfMarble(marble) + angleAfter(seconds, 3));
    const float height = marbleRadius + 0.2F * maximum(wave, 0) * wave;
    scene.objects.at(firstMarble + marble).transform =
        compose({cTransform::translate({ringRadius, height, 0}),
                 cTransform::rotate('y', angleOfMarble(marble) - angleAfter(seconds, 40))});
  }
}

}  // namespace raywick
