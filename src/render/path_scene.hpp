// A scene's materials and lights, as the path tracer needs them.
#pragma once

#include <memory>
#include <vector>

#include "render/alias_table.hpp"
#include "render/lighting.hpp"

namespace raywick {

/// A cMaterial whose parts add up to no more than the light that it gets.
template <class T>
struct tPathMaterial {
  tColor<T> matte;
  T texture;  ///< As in tMaterialRow.
  tColor<T> mirror;
  T slope;  ///< The typical slope of the tiny facets that blur its mirror image, or 0.
  tColor<T> clear;
  T refractiveIndex;  ///< Negated if it has no Fresnel reflection.
};

/// The parts of a material that most scenes have no use for.
template <class T>
struct tPathFinish {
  tColor<T> glow;
  T glowsOnBack;
  T coat;  ///< How much of a varnish it has, from 0 to 1. That is what a highlight is on plastic.
};

/// How to aim at the bright parts of a panorama. It is cut into cells, and each is as likely as it is bright.
struct cSkyCells {
  explicit cSkyCells(std::shared_ptr<const cFloatImage> from);

  std::shared_ptr<const cFloatImage> panorama;
  std::size_t columns;
  std::size_t rows;
  std::vector<float> rises;      ///< The height of a unit vector at the top of each row, and at the bottom.
  std::vector<float> densities;  ///< For each cell, the chance for each unit of solid angle in it.
  cAliasTable table;
};

/// What the path tracer reads, besides the geometry and the cLighting.
struct cPathScene {
  /// `earlier` may have cells for the same panorama.
  cPathScene(const cPrimitives& primitives, const cLighting& lighting,
             std::shared_ptr<const cSkyCells> earlier);

  std::vector<tPathMaterial<float>> materials;
  std::vector<tPathFinish<float>> finishes;
  bool hasFinishes = false;

  /// If set, the light from all round. The sky is then seen only directly, and in mirrors and through glass.
  std::optional<cColor> surround;

  std::vector<cLight> lamps;
  cAliasTable lampTable;  ///< By brightness.

  /// The spheres and triangles that glow, outside copies. Other shapes light only the paths that meet them.
  std::vector<cId> glowing;
  cAliasTable glowTable;  ///< By brightness times area.

  std::shared_ptr<const cSkyCells> skyCells;  ///< Only if a panorama lights the scene.
};

}  // namespace raywick
