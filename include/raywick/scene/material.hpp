/// @file
/// What surfaces are made of.
#pragma once

#include <memory>

#include "raywick/image/color.hpp"
#include "raywick/scene/texture.hpp"

namespace raywick {

/// How a surface treats light. What it shows is the sum of five parts: matte, highlight, mirror, what
/// comes through it, and its own glow. It starts as matte light gray.
struct cMaterial {
  cColor color = cColor::gray(0.8F);  ///< The share of light that it scatters evenly: its matte color.
  std::shared_ptr<const cTexture> texture{};  ///< If there is one, #color is multiplied by it.
  float highlight = 0;                        ///< How bright the glints of lights are.
  float shine = 40;                           ///< The exponent of the glints: higher makes them smaller.
  cColor mirror{};                            ///< The weight of the mirror ray.
  cColor transmission{};                      ///< The weight of the refracted ray.
  float refractiveIndex = 1.5F;               ///< Of what is behind the surface's front side.
  bool fresnel = false;  ///< Whether some #transmission turns into #mirror at flat angles, as in real glass.
  /// How much the mirror ray is scattered: 0 is polished, and 1 nearly matte. Only path tracing shows it.
  float roughness = 0;
  cColor glow{};            ///< The light that it gives off. In path tracing, that lights other things.
  bool glowsOnBack = true;  ///< Whether its back side gives off #glow too.

  /// Chalk: the same from every side.
  static cMaterial matte(const cColor& tint);

  /// Matte, with a white highlight.
  static cMaterial plastic(const cColor& tint);

  /// Metal: a mirror that tints what it shows, and blurs it by @p blur, which becomes its #roughness.
  static cMaterial metal(const cColor& tint = cColor::gray(0.9F), float blur = 0);

  /// Clear glass. Water's @p index is 1.33, and diamond's 2.42.
  static cMaterial glass(float index = 1.5F);

  /// A lamp that gives off @p light and reflects none. A small one needs channels far above 1.
  static cMaterial glowing(const cColor& light);

  /// Matte, in the colors of @p pattern.
  static cMaterial textured(const cTexture& pattern);

  /// Whether all fields are equal.
  bool operator==(const cMaterial&) const = default;
};

}  // namespace raywick
