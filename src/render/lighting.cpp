#include "render/lighting.hpp"

#include <algorithm>
#include <string>

#include "base/parallel.hpp"
#include "raywick/base/error.hpp"
#include "scene/reach.hpp"

namespace raywick {
namespace {

bool isFinite(const cColor& color) { return isFinite(cVector{color.r, color.g, color.b}); }

void check(const cMaterial& material, std::size_t index) {
  const auto require = [&](bool holds, const char* problem) {
    if (!holds) throw cError("material " + std::to_string(index) + " has " + problem);
  };
  require(isFinite(material.color) && isFinite(material.mirror) && isFinite(material.transmission) &&
              isFinite(material.glow) && std::isfinite(material.roughness) &&
              isFinite(cVector{material.highlight, material.shine, material.refractiveIndex}),
          "a number that is not finite");
  require(material.shine >= 0, "a negative shine");
  require(material.refractiveIndex > 0 || material.transmission == cColor{},
          "a refractive index that is not positive");
}

cLight checked(const cLight& light, std::size_t index) {
  const bool isPlaced = isFinite(light.position) && magnitude(light.position) <= largestTraceable;
  if (!isPlaced || !isFinite(light.color) ||
      (light.isDirectional && normalize(light.position) == cVector::O)) {
    throw cError("light " + std::to_string(index) + " has no direction, or a number that is out of range");
  }
  cLight ready = light;
  if (light.isDirectional) ready.position = normalize(light.position);
  return ready;
}

/// With Y up, the middle of a panorama is where a default camera looks.
cTransform skyAxesFor(const cVector& up) {
  const cVector middle = normalize(cross(up, axisAwayFrom(up)));
  return cTransform::fromColumns(cross(middle, up), middle, up);
}

}  // namespace

cMaterialTable::cMaterialTable(std::span<const cMaterial> materials) {
  rows.reserve(materials.size());
  for (const cMaterial& material : materials) {
    check(material, rows.size());
    rows.push_back({.color = material.color,
                    .highlight = material.highlight,
                    .shine = material.shine,
                    .texture = material.texture ? static_cast<float>(textures.size()) : -1,
                    .refractiveIndex = material.refractiveIndex > 0 ? material.refractiveIndex : 1,
                    .fresnel = material.fresnel ? 1.0F : 0.0F,
                    .mirror = material.mirror,
                    .transmission = material.transmission,
                    .roughness = material.roughness,
                    .glow = material.glow,
                    .glowsOnBack = material.glowsOnBack ? 1.0F : 0.0F});
    hasGlow = hasGlow || brightest(material.glow) > 0;
    if (material.texture) textures.push_back(material.texture);
    hasHighlights = hasHighlights || material.highlight != 0;
    hasBounces = hasBounces || brightest(material.mirror) > 0 || brightest(material.transmission) > 0;
  }
}

cLighting::cLighting(const cScene& scene)
    : materials(scene.materials),
      lightsAreChosen(scene.lights.empty()),
      ambient(scene.ambient),
      sky(scene.sky),
      skyAxes(skyAxesFor(upOf(scene))) {
  if (sky.environment && sky.environment->pixels().empty()) throw cError("the sky's panorama has no pixels");
  if (!isFinite(ambient) || !isFinite(sky.horizon) || !isFinite(sky.zenith) || !isFinite(scene.up)) {
    throw cError("the scene's ambient light, sky or up has a number that is not finite");
  }
  for (const cLight& light : lightsOf(scene)) lights.push_back(checked(light, lights.size()));
}

void cShadowCache::prepare(const cPrimitives& primitives, std::span<const cLight> lights) {
  layers[0].prepare(primitives, false, lights);
  layers[1].prepare(primitives, true, lights);
}

void cShadowCache::cLayer::prepare(const cPrimitives& primitives, bool ofMoved,
                                   std::span<const cLight> lights) {
  binsByLight.resize(lights.size());
  std::vector<std::size_t> stale;
  for (std::size_t index = 0; index < lights.size(); ++index) {
    const cLightBins* bins = binsByLight[index].get();
    const bool fits = bins != nullptr && bins->light.position == lights[index].position &&
                      bins->light.isDirectional == lights[index].isDirectional;
    if (!fits && lights[index].castsShadows) stale.push_back(index);
  }
  if (stale.empty()) return;
  const cCasters& sorted = casters ? *casters : casters.emplace(primitives, ofMoved);
  parallelFor(stale.size(), [&](std::size_t job) {
    binsByLight[stale[job]] = std::make_unique<const cLightBins>(primitives, sorted, lights[stale[job]]);
  });
}

}  // namespace raywick
