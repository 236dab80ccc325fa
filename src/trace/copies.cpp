#include "trace/copies.hpp"

#include <algorithm>
#include <unordered_map>

#include "trace/placing.hpp"

namespace raywick {
namespace {

/// How many primitives a scene may repeat in all: about 25 MB of them, or 200 MB. A copy slows the tree only
/// a little, but a picture that can use bins is many times as fast.
std::size_t mostRepeatedFor(cPurpose purpose) { return purpose == cPurpose::tree ? 1U << 17 : 1U << 20; }

/// A copy takes as much memory as this many primitives.
constexpr std::size_t partsPerCopy = 2;

cModel modelFrom(const cObject& object, std::size_t index, std::size_t materialCount) {
  checkObject({object.shape, {}, object.material}, index, materialCount);
  const cGeometry& geometry = *object.geometry();
  std::uint32_t last = 0;
  for (const std::uint32_t material : geometry.mesh.faceMaterials) last = std::max(last, material);
  for (const tPainted<cSphere>& sphere : geometry.spheres) last = std::max(last, sphere.material);
  for (const tPainted<cCone>& cone : geometry.cones) last = std::max(last, cone.material);
  return {std::get<std::shared_ptr<const cGeometry>>(object.shape), geometry.bounds(), last};
}

}  // namespace

std::size_t partCountOf(const cGeometry& geometry) {
  // A face of n corners becomes n - 2 triangles.
  const std::size_t corners = geometry.mesh.corners.size();
  return geometry.primitiveCount() + corners - std::min(3 * geometry.mesh.faceCount(), corners);
}

cCopies::cCopies(const cScene& scene, cPurpose purpose) {
  struct cUse {
    std::size_t objects = 0;
    std::optional<std::uint32_t> model;  ///< Once it is decided.
  };
  std::unordered_map<const cGeometry*, cUse> uses;
  // A plane has no box to put around a copy, and no ray can follow a transform that flattens space.
  const auto couldBeCopy = [](const cObject& object) {
    const cGeometry* geometry = object.geometry();
    return geometry != nullptr && geometry->planes.empty() && partCountOf(*geometry) > partsPerCopy &&
           object.transform.inverse();
  };
  for (const cObject& object : scene.objects) {
    if (couldBeCopy(object)) ++uses[object.geometry()].objects;
  }

  std::size_t repeated = 0;
  for (std::size_t index = 0; index < scene.objects.size(); ++index) {
    const cObject& object = scene.objects[index];
    if (!couldBeCopy(object)) continue;
    cUse& use = uses[object.geometry()];
    if (!use.model) {
      const std::size_t repeats = (use.objects - 1) * partCountOf(*object.geometry());
      const bool isCheap = repeated + repeats <= mostRepeatedFor(purpose);
      use.model = isCheap ? noModel : static_cast<std::uint32_t>(models.size());
      if (isCheap) {
        repeated += repeats;
      } else {
        models.push_back(modelFrom(object, index, scene.materials.size()));
        modelOf.resize(scene.objects.size(), noModel);
      }
    }
    if (!empty()) modelOf[index] = *use.model;
  }
}

}  // namespace raywick
