#include "raywick/scene/material.hpp"

namespace raywick {

cMaterial cMaterial::matte(const cColor& tint) { return {.color = tint}; }

cMaterial cMaterial::plastic(const cColor& tint) { return {.color = tint, .highlight = 0.5F, .shine = 60}; }

cMaterial cMaterial::metal(const cColor& tint, float blur) {
  // A trace of matte lets the metal keep its color where it has only darkness to mirror.
  return {.color = tint * 0.08F, .highlight = 0.9F, .shine = 300, .mirror = tint * 0.9F, .roughness = blur};
}

cMaterial cMaterial::glass(float index) {
  return {.color = {},
          .highlight = 0.9F,
          .shine = 400,
          .transmission = cColor::gray(0.98F),
          .refractiveIndex = index,
          .fresnel = true};
}

cMaterial cMaterial::glowing(const cColor& light) { return {.color = {}, .glow = light}; }

cMaterial cMaterial::textured(const cTexture& pattern) {
  return {.color = cColor::gray(1), .texture = std::make_shared<const cTexture>(pattern)};
}

}  // namespace raywick
