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

  scene.add(cSphere{{-3.6F, 1.2F, -0.6F}, 1.2F}, cMaterial::metal());
  scene.add(cSphere{{3.0F, 0.85F, 1.5F}, 0.85F}, cMaterial::glass());
  scene.add(cSphere{{4.0F, 1.0F, -2.2F}, 1.0F}, cMaterial::metal({1.0F, 0.72F, 0.28F}));
  scene.add(cSphere{{-2.3F, 0.45F, 2.5F}, 0.45F}, cMaterial::glass());

  cMaterial floor =
      cMaterial::textured(cTexture::checker({0.62F, 0.58F, 0.52F}, {0.16F, 0.18F, 0.22F}, 0.8F));
  floor.mirror = cColor::gray(0.14F);
  scene.add(cPlane{}, floor, cTransform::rotate('y', radians(30)));

  scene.add(cLight::directional({-0.6F, 0.8F, 0.55F}, {0.95F, 0.86F, 0.72F}));
  scene.add(cLight::point({7, 6, 5}, {0.16F, 0.2F, 0.28F}));
  scene.ambient = {0.11F, 0.13F, 0.18F};
  scene.sky = {{0.80F, 0.74F, 0.68F}, {0.02F, 0.16F, 0.62F}};
  scene.view = cView{.eye = {0, 2.7F, 9.5F}, .at = {0, 1.15F, 0}, .fov = radians(34)};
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
