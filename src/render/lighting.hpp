// A scene's materials and lights, laid out for shading in lanes.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "raywick/scene/scene.hpp"
#include "trace/light_bins.hpp"
#include "trace/world.hpp"

namespace raywick {

/// A cMaterial as plain numbers, which lanes can fetch. They do so four at a time, so what is wanted together
/// stands together.
template <class T>
struct tMaterialRow {
  tColor<T> color;
  T highlight;
  T shine;
  T texture;  ///< Its place in cMaterialTable::textures, or -1.
  T refractiveIndex;
  T fresnel;  ///< 1 or 0.
  tColor<T> mirror;
  tColor<T> transmission;
  T roughness;
  tColor<T> glow;
  T glowsOnBack;  ///< 1 or 0.

  template <class U>
  RAYWICK_INLINE tMaterialRow<U> as() const {
    return {color.template as<U>(),
            U(highlight),
            U(shine),
            U(texture),
            U(refractiveIndex),
            U(fresnel),
            mirror.template as<U>(),
            transmission.template as<U>(),
            U(roughness),
            glow.template as<U>(),
            U(glowsOnBack)};
  }
};

/// A scene's materials, and which steps of shading none of them needs.
struct cMaterialTable {
  /// Throws cError if a material has a number that is not finite, or one that cannot be.
  explicit cMaterialTable(std::span<const cMaterial> materials);

  std::vector<tMaterialRow<float>> rows;
  std::vector<std::shared_ptr<const cTexture>> textures;
  bool hasHighlights = false;
  bool hasBounces = false;
  bool hasGlow = false;
};

/// All that shading needs besides the geometry.
struct cLighting {
  /// Throws cError as cMaterialTable does, and for such a light or sky.
  explicit cLighting(const cScene& scene);

  cMaterialTable materials;
  std::vector<cLight> lights;
  bool lightsAreChosen;  ///< Whether the scene had none of its own.
  cColor ambient;
  cSky sky;
  cTransform skyAxes;  ///< To the right of the middle of a panorama, toward that middle, and up.
};

/// The bins of each light. They last from frame to frame until that light or the geometry moves. What has
/// moved gets bins of its own, so that a ball can roll through a large scene for what the ball costs.
class cShadowCache {
 public:
  /// Drops the bins that `change` has made wrong.
  void forget(cChange change) {
    if (change != cChange::none) layers[1] = {};
    if (change == cChange::everywhere) layers[0] = {};
  }

  /// Makes the bins that `lights` need and lack.
  void prepare(const cPrimitives& primitives, std::span<const cLight> lights);

  /// The bins of light number `index`, which casts shadows.
  std::array<const cLightBins*, 2> of(std::size_t index) const {
    return {layers[0].binsByLight[index].get(), layers[1].binsByLight[index].get()};
  }

 private:
  struct cLayer {
    std::optional<cCasters> casters;
    std::vector<std::unique_ptr<const cLightBins>> binsByLight;

    void prepare(const cPrimitives& primitives, bool ofMoved, std::span<const cLight> lights);
  };

  std::array<cLayer, 2> layers;  ///< Of what has never moved, and of what has.
};

}  // namespace raywick
