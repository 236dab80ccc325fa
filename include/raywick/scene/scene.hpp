/// @file
/// Everything that a picture is made from.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "raywick/math/triangle.hpp"
#include "raywick/scene/geometry.hpp"
#include "raywick/scene/light.hpp"
#include "raywick/scene/material.hpp"
#include "raywick/scene/view.hpp"

namespace raywick {

/// What a file or a user gives for a coordinate must be smaller than this, once cScene::origin is taken out.
/// Tracing squares distances, which must then fit in a float even for an eye that stands well back.
inline constexpr double maxInputCoordinate = 1e15;

/// One shape, or many that are shared. Shared geometry must not change: to change it, put in a new one.
using cShape = std::variant<cSphere, cTriangle, cCone, cPlane, std::shared_ptr<const cGeometry>>;

/// Something in a scene: a shape under a transform.
struct cObject {
  cShape shape{};          ///< What it is, in its own coordinates.
  cTransform transform{};  ///< From its own coordinates to the scene's. Its textures move with it.
  /// Its place in cScene::materials. The primitives of a cGeometry count their materials on from here.
  std::uint32_t material = 0;

  /// Its geometry, or null if it is a single shape.
  const cGeometry* geometry() const {
    const auto* shared = std::get_if<std::shared_ptr<const cGeometry>>(&shape);
    return shared != nullptr ? shared->get() : nullptr;
  }

  /// Whether both have the same shape, or share one geometry, with the same transform and material.
  bool operator==(const cObject&) const = default;
};

/// Objects, materials, lights and a view. It is plain data: change any of it between frames.
struct cScene {
  std::vector<cObject> objects{};      ///< What there is to see. A hit names its object by its place here.
  std::vector<cMaterial> materials{};  ///< What the objects are made of.
  std::vector<cLight> lights{};        ///< With none, lightsOf() chooses some.
  std::optional<cView> view{};         ///< With none, viewOf() chooses one.
  /// Light from everywhere, which keeps shadows from being black.
  cColor ambient = cColor::gray(0.1F);
  cSky sky = cSky::backdrop({0.020F, 0.023F, 0.032F});  ///< The background: dark slate, to begin with.
  cVector up{0, 1, 0};  ///< Which way is up, for the sky and for a chosen view.
  /// Add this to any place in the scene to get the file's own coordinates. It is zero unless the model is
  /// so far from zero that floats would lose its detail.
  cVectorD origin{};

  /// Adds @p shape, made of @p material and placed by @p transform. @return Its place in #objects.
  std::size_t add(const cShape& shape, const cMaterial& material = {}, const cTransform& transform = {});

  /// Adds @p box as a mesh of six faces. @return Its place in #objects.
  std::size_t add(const cBox& box, const cMaterial& material = {}, const cTransform& transform = {});

  /// Adds @p mesh, all of one material. @return Its place in #objects.
  std::size_t add(cMesh mesh, const cMaterial& material = {}, const cTransform& transform = {});

  /// Adds @p geometry, whose primitives number their materials within @p palette. For many thousands of
  /// shapes, this takes far less memory than an object for each. @return Its place in #objects.
  std::size_t add(cGeometry geometry, std::span<const cMaterial> palette, const cTransform& transform = {});

  /// Adds @p map in its own colors, with @p level at y = 0. The object's transform is
  /// `cTransform::scale({1, map.readableScale(), 1})`: change that to make the map higher or lower.
  /// @return Its place in #objects.
  std::size_t add(cHeightMap map, double level = 0);

  /// Adds @p light.
  void add(const cLight& light) { lights.push_back(light); }

  /// A box around all objects. Planes have no bounds, and are left out.
  cBox bounds() const;
};

/// The material for @p mesh if it comes with none: white if its vertices have colors, so that they show as
/// they are, and otherwise light gray.
cMaterial plainMaterialFor(const cMesh& mesh);

/// Whether @p scene has anything that a ray could hit. A model of only lines and points has not.
bool hasSurfaces(const cScene& scene);

/// The view of @p scene. If it has none, one from above and to one side that shows all of it in a picture
/// whose width over height is @p aspect.
cView viewOf(const cScene& scene, float aspect);

/// How far from its `at` the eye of @p view must be, on its line of sight, to show all of @p scene with a
/// small margin in a picture whose width over height is @p aspect.
float framingDistance(const cScene& scene, const cView& view, float aspect);

/// The lights of @p scene. If it has none, a photographer's three, placed to suit its view. A height map
/// gets a low sun.
std::vector<cLight> lightsOf(const cScene& scene);

}  // namespace raywick
