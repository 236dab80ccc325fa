// Objects that share their primitives, where each having its own would take too much memory: instances.
#pragma once

#include <vector>

#include "raywick/scene/scene.hpp"

namespace raywick {

/// What primitives are kept for. Only bins need clusters, and sorting into them takes time.
enum class cPurpose : std::uint8_t { tree, binsAndTree };

/// Geometry that is kept once, in its own coordinates. Rays go there to meet a *copy* of it.
struct cModel {
  std::shared_ptr<const cGeometry> geometry;
  cBox bounds;
  std::uint32_t lastMaterial = 0;  ///< The highest that any of its primitives names.
};

/// Which objects of a scene are copies, and of what.
///
/// Bins are much faster than the tree, but list only primitives in world space. So objects get their own
/// primitives for as long as that stays cheap, and only the rest become copies.
struct cCopies {
  static constexpr std::uint32_t noModel = ~0U;

  /// Throws cError if a model is unfit to be traced.
  cCopies(const cScene& scene, cPurpose purpose);

  bool empty() const { return models.empty(); }

  /// The model that scene object `object` is a copy of, or null.
  const cModel* modelFor(std::size_t object) const {
    return object < modelOf.size() && modelOf[object] != noModel ? &models[modelOf[object]] : nullptr;
  }

  std::vector<cModel> models;
  std::vector<std::uint32_t> modelOf;  ///< For each object, a place in `models`. It is empty if that is.
};

/// About how many primitives `geometry` comes apart into.
std::size_t partCountOf(const cGeometry& geometry);

}  // namespace raywick
