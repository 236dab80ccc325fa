/// @file
/// Many shapes that belong together, such as a molecule or everything in one file.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "raywick/math/cone.hpp"
#include "raywick/math/plane.hpp"
#include "raywick/math/sphere.hpp"
#include "raywick/scene/height_map.hpp"
#include "raywick/scene/mesh.hpp"

namespace raywick {

/// A shape and which material it has.
template <class Shape>
struct tPainted {
  Shape shape{};               ///< Where it is.
  std::uint32_t material = 0;  ///< Its material (see cObject::material).
};

/// Shapes that move as one, and that any number of objects can share.
///
/// Each face and each shape is a *primitive*. A hit numbers them in this order: the faces, the spheres, the
/// cones and the planes.
struct cGeometry {
  cMesh mesh{};                              ///< Its polygons.
  std::vector<tPainted<cSphere>> spheres{};  ///< Its spheres.
  std::vector<tPainted<cCone>> cones{};      ///< Its cones and cylinders.
  std::vector<tPainted<cPlane>> planes{};    ///< Its endless planes.
  /// The map that #mesh was made from by cHeightMap::toMesh(), if it was. Point i of the map is vertex i.
  std::optional<cHeightMap> heightMap{};

  /// How many primitives it has.
  std::size_t primitiveCount() const {
    return mesh.faceCount() + spheres.size() + cones.size() + planes.size();
  }

  /// The box around its vertices, spheres and cones. Planes have no bounds, and are left out.
  cBox bounds() const;
};

}  // namespace raywick
