#include "raywick/scene/geometry.hpp"

namespace raywick {

cBox cGeometry::bounds() const {
  cBox box;
  for (const cVector& vertex : mesh.vertices) box.grow(vertex);
  for (const tPainted<cSphere>& sphere : spheres) box.grow(sphere.shape.bounds());
  for (const tPainted<cCone>& cone : cones) box.grow(cone.shape.bounds());
  return box;
}

}  // namespace raywick
