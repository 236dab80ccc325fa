// A scene's materials and lights, laid out for shading in lanes.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "raywick/scene/scene.hpp"
#include "trace/light_bins.hpp"

namespace raywick {

/// The part of a cMaterial that makes highlights.
template <class T>
struct tGloss {
  T highlight;
  T shine;

  template <class U>
  RAYWICK_INLINE tGloss<U> as() const {
    return {U(highlight), U(shine)};
  }
};

/// The part of a cMaterial that makes new rays.
template <class T>
struct tOptics {
  tColor<T> mirror;
  tColor<T> transmission;
  T refractiveIndex;
  T fresnel;  ///< 1 or 0.

  template <class U>
  RAYWICK_INLINE tOptics<U> as() const {
    return {mirror.template as<U>(), transmission.template as<U>(), U(refractiveIndex), U(fresnel)};
  }
};

/// A table for each part of the materials. A table is empty if no material has that part, so that a scene
/// pays only for what it uses.
struct cMaterialTables {
  /// Throws cError if a material has a number that is not finite, or one that cannot be.
  explicit cMaterialTables(std::span<const cMaterial> materials);

  std::vector<cColor> colors;
  std::vector<tGloss<float>> gloss;
  std::vector<tOptics<float>> optics;
  std::vector<std::int32_t> textureIndices;  ///< Places in `textures`, or -1.
  std::vector<std::shared_ptr<const cTexture>> textures;
};

/// All that shading needs besides the geometry.
struct cLighting {
  /// Throws cError as cMaterialTables does, and for such a light or sky.
  explicit cLighting(const cScene& scene);

  cMaterialTables materials;
  std::vector<cLight> lights;
  cColor ambient;
  cSky sky;
  cVector up;
};

/// The bins of each light. They last from frame to frame until that light or the geometry moves.
class cShadowCache {
 public:
  void geometryMoved() {
    casters.reset();
    binsByLight.clear();
  }

  /// Makes the bins that `lights` need and lack.
  void prepare(const cPrimitives& primitives, std::span<const cLight> lights);

  /// The bins of light number `index`, which casts shadows.
  const cLightBins& of(std::size_t index) const { return *binsByLight[index]; }

 private:
  std::optional<cCasters> casters;
  std::vector<std::unique_ptr<const cLightBins>> binsByLight;
};

}  // namespace raywick
