// A scene's objects, taken apart into plain shapes in world space.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "trace/parts.hpp"
#include "trace/shapes.hpp"

namespace raywick {

/// The largest coordinate that a scene may have. The ray tests square lengths, and floats end at 3e38.
inline constexpr float largestTraceable = 1e18F;

using cSingleShape = std::variant<cSphere, cTriangle, cCone, cPlane>;

/// A few primitives of one kind that lie close together and have consecutive numbers.
struct cCluster {
  /// Few enough to be hidden or off screen as one, and enough to fill the lanes.
  static constexpr cId capacity = 32;

  cId first = 0;
  cId count = 0;
  bool hasMoved = false;  ///< Ever since it was made.
  float largest = 0;      ///< The greatest cPrimitives::sizeOf() among them.
};

inline constexpr std::size_t clustersPerRun = primitivesPerRun / cCluster::capacity;

/// Every shape of a scene, by kind. They are in world space, except for those of the copies' models.
class cPrimitives : public cParts {
 public:
  /// Throws cError if an object cannot be traced.
  cPrimitives(const cScene& scene, cPurpose purpose);

  /// Follows the objects of `scene` that have moved or have another material, and returns the primitives and
  /// copies that moved. If more than that has changed, it does nothing and returns nothing. If it throws
  /// cError, nothing has changed either.
  std::optional<std::vector<cId>> follow(const cScene& scene);

  /// Whether moves have pulled the clusters so far apart that it pays to start afresh.
  bool isLoose() const { return clusterArea > 2 * freshClusterArea; }

  /// How many of the clusters have never moved.
  std::size_t stillClusterCount() const {
    return static_cast<std::size_t>(std::ranges::count(clusters, false, &cCluster::hasMoved));
  }

  bool isInModel(cId id) const { return sources[id].object >= objectOfModel(0); }

  /// Returns `work(shape)` for the primitive `id`, which must have bounds.
  template <class Work>
  RAYWICK_INLINE decltype(auto) visitBounded(cId id, const Work& work) const {
    if (id < firstTriangle()) return work(spheres[id]);
    if (id < firstCone()) return work(triangles[id - firstTriangle()]);
    if (id < firstStretched()) return work(cones[id - firstCone()]);
    return work(stretched[id - firstStretched()]);
  }

  /// Returns `work(shape)` for any primitive.
  template <class Work>
  RAYWICK_INLINE decltype(auto) visit(cId id, const Work& work) const {
    return id < firstPlane() ? visitBounded(id, work) : work(planes[id - firstPlane()]);
  }

  /// The plane that the flat primitive `id` lies in.
  cPlane planeOf(cId id) const {
    return {id >= firstPlane() ? planes[id - firstPlane()].point : triangles[id - firstTriangle()].a,
            anchors[id].vector};
  }

  /// The box around a primitive that has bounds, or around a copy.
  cBox boundsOf(cId id) const {
    if (id >= count())
      return copies.modelFor(id - count())->bounds.transformed(objects[id - count()].transform);
    return visitBounded(id, [](const auto& shape) { return shape.bounds(); });
  }

  /// How much room a primitive with bounds takes up. A long sliver takes little, so a triangle counts as the
  /// side of the square that it is half of.
  float sizeOf(cId id) const {
    const float longest = magnitude(boundsOf(id).size());
    return isTriangle(id) ? minimum(sqrt(2 * triangles[id - firstTriangle()].area()), longest) : longest;
  }

  /// The place in cScene::materials of what primitive `id` is made of, in the object `copy` if it is a
  /// model's.
  std::uint32_t materialOf(std::size_t id, std::size_t copy) const {
    return materials[id] + (copy < copies.modelOf.size() ? objects[copy].material : 0);
  }

  /// The shape of primitive `id` as its object has it, before the object's transform.
  cSingleShape localShapeOf(cId id) const;

  /// The primitives of one of `objects`. It is only for scenes with copies, and for what moves.
  std::span<const cId> idsOf(std::size_t object) const;

  /// The place in `objects` of what stands in for one of the copies' models.
  std::size_t objectOfModel(std::size_t model) const { return objects.size() - copies.models.size() + model; }

  tRoom<cSphere> spheres;
  tRoom<cTriangle> triangles;
  tRoom<cCone> cones;
  tRoom<cStretched> stretched;
  tRoom<cPlane> planes;

  // For each triangle, or empty if no mesh has any.
  tRoom<tPackedNormals<float>> cornerNormals;  ///< Zero for a flat one.
  tRoom<tCornerUvs<float>> cornerUvs;
  tRoom<tCornerColors<float>> cornerColors;

  // For each primitive.
  tRoom<cAnchor> anchors;
  tRoom<std::uint32_t> materials;  ///< Its place in cScene::materials.

  // For each cluster. If there are any, every primitive with bounds is in one.
  std::vector<cCluster> clusters;
  std::vector<cBox> clusterBoxes;

  cCopies copies;

  // For each of the scene's objects, and after them one for each model.
  std::vector<cObject> objects;
  std::vector<cTransform> toLocal;
  bool hasTransforms = false;  ///< If not, they are all the identity.

 private:
  void invert(std::size_t object);
  void makeRoom();
  void sortIntoClusters();
  void indexByObject();
  const cMesh* meshOf(cId id) const;
  cVector centerOf(cId id) const;
  void place(cId first, cId end);
  void paint(cId id);
  void placeShape(cId id, const cSingleShape& local);
  void placeDetails(cId id);
  void placeCorners(cId id);
  std::size_t clusterOf(cId id) const;
  void fitCluster(std::size_t cluster);
  double totalClusterArea() const;

  std::vector<cId> idsByObject;
  std::vector<std::uint32_t> objectStarts;  ///< Where each object's run of idsByObject begins.
  std::size_t materialCount = 0;
  double clusterArea = 0;
  double freshClusterArea = 0;
};

}  // namespace raywick
