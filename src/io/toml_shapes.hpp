/// @file
/// The parts of a TOML scene that say where things are: shapes and transforms.
#pragma once

#include <array>
#include <functional>

#include "io/toml_value.hpp"
#include "raywick/scene/scene.hpp"

namespace raywick {

/// A shape that is still in doubles, since the scene's origin is not yet known.
struct cExactShape {
  cBoxD bounds;  ///< For a plane, its point.
  /// The shape in floats, with `anchor` taken out of its places.
  std::function<cShape(const cVectorD& anchor)> around;
  std::optional<cVectorD> normal{};  ///< For a plane.
};

/// The headings that shapeOf() reads.
inline constexpr std::array<std::string_view, 7> shapeKinds{"sphere", "box",      "plane", "cylinder",
                                                            "cone",   "triangle", "quad"};

/// Checks that the object in @p table has no other keys than @p own, a material and those of a transform.
void checkObjectKeys(const cTomlValue& table, cNames own);

/// The shape in @p table, whose key is one of ::shapeKinds.
cExactShape shapeOf(const cTomlValue& table);

/// The transform of the object in @p table: `scale`, `rotate` and then `translate`, or the steps of
/// `transform`.
cTransformD transformOf(const cTomlValue& table);

}  // namespace raywick
