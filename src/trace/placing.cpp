#include "trace/placing.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "raywick/base/error.hpp"
#include "trace/primitives.hpp"

namespace raywick {
namespace {

/// Looks through one object, and says what is wrong with it.
class cInspector {
 public:
  cInspector(const cObject& inspected, std::size_t place, std::size_t materials)
      : object(inspected), index(place), materialCount(materials) {}

  void inspect(const cModel* model) const {
    require(isFinite(object.transform), "has a transform that is not finite");
    checkMaterial(model != nullptr ? model->lastMaterial : 0);
    if (model == nullptr) return std::visit([&](const auto& shape) { check(shape); }, object.shape);
    checkPlaces(model->bounds);
  }

 private:
  void require(bool holds, const char* problem) const {
    if (!holds) throw cError("object " + std::to_string(index) + " " + problem);
  }

  void check(const cVector& point, float radius = 0) const {
    const cVector world = object.transform.point(point);
    const float worldRadius = magnitude(object.transform.direction(cVector{radius, 0, 0}));
    require(isFinite(world) && magnitude(world) + worldRadius <= largestTraceable,
            "has a coordinate that is not a number within 1e18 of zero");
  }

  void checkMaterial(std::size_t slot) const {
    require(object.material + slot < materialCount, "names a material that the scene does not have");
  }

  void checkRoundShapes() const {
    require(keepsRound(object.transform) || object.transform.inverse(),
            "has a transform that squashes a sphere or a cone flat");
  }

  void checkPlaces(const cBox& box) const {
    for (int corner = 0; corner < 8 && !box.empty(); ++corner) check(box.corner(corner));
  }
  void checkPlaces(const cSphere& sphere) const { check(sphere.center, sphere.radius); }
  void checkPlaces(const cPlane& plane) const {
    check(plane.point);
    require(isFinite(plane.normal), "has a plane whose normal is not finite");
  }
  void checkPlaces(const cCone& cone) const {
    check(cone.base, cone.baseRadius);
    check(cone.apex, cone.apexRadius);
  }
  void checkPlaces(const cTriangle& triangle) const {
    for (const cVector& corner : {triangle.a, triangle.b, triangle.c}) check(corner);
  }

  template <class Shape>
  void check(const Shape& shape) const {
    checkPlaces(shape);
    if (std::is_same_v<Shape, cSphere> || std::is_same_v<Shape, cCone>) checkRoundShapes();
  }

  template <class Shape>
  void checkAll(const std::vector<tPainted<Shape>>& shapes) const {
    for (const auto& [shape, material] : shapes) {
      checkPlaces(shape);
      checkMaterial(material);
    }
  }

  void check(const std::shared_ptr<const cGeometry>& geometry) const {
    require(geometry != nullptr, "has no geometry");
    geometry->mesh.check();
    cBox aroundMesh;
    for (const cVector& vertex : geometry->mesh.vertices) aroundMesh.grow(vertex);
    checkPlaces(aroundMesh);
    for (const std::uint32_t material : geometry->mesh.faceMaterials) checkMaterial(material);
    checkAll(geometry->spheres);
    checkAll(geometry->cones);
    checkAll(geometry->planes);
    if (!geometry->spheres.empty() || !geometry->cones.empty()) checkRoundShapes();
  }

  const cObject& object;
  std::size_t index;
  std::size_t materialCount;
};

}  // namespace

void checkObject(const cObject& object, std::size_t index, std::size_t materialCount, const cModel* model) {
  cInspector{object, index, materialCount}.inspect(model);
}

bool keepsRound(const cTransform& t) {
  // A product of a few rotations in floats is off by about this much, and is meant to be round.
  constexpr float rounding = 4e-6F;
  const float squared = dot(t.xAxis, t.xAxis);
  const cVector unequal{0, dot(t.yAxis, t.yAxis) - squared, dot(t.zAxis, t.zAxis) - squared};
  const cVector askew{dot(t.xAxis, t.yAxis), dot(t.yAxis, t.zAxis), dot(t.zAxis, t.xAxis)};
  return maximum(magnitude(unequal), magnitude(askew)) <= rounding * squared;
}

cTransform inverseOrIdentity(const cTransform& t) {
  return t == cTransform::identity() ? t : t.inverse().value_or(cTransform::identity());
}

tPackedNormals<float> pack(const tCornerNormals<float>& normals) {
  std::array<std::uint32_t, 5> pairs{};
  const auto numbers = std::bit_cast<std::array<float, 9>>(normals);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const float number = std::isnan(numbers[index]) ? 0 : limited(numbers[index], -1, 1);
    const auto steps = static_cast<std::int16_t>(number * 32767 + std::copysign(0.5F, number));
    pairs[index / 2] |= std::uint32_t{static_cast<std::uint16_t>(steps)} << (index % 2 == 0 ? 16 : 0);
  }
  return std::bit_cast<tPackedNormals<float>>(pairs);
}

}  // namespace raywick
