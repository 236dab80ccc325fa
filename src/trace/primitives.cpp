#include "trace/primitives.hpp"

#include <algorithm>
#include <numeric>

#include "base/parallel.hpp"
#include "trace/clustering.hpp"
#include "trace/placing.hpp"

namespace raywick {
namespace {

/// Calls `work(shape, material)` for the primitive of `geometry` with this number, which is not a face.
template <class Work>
auto visitShape(const cGeometry& geometry, std::size_t primitive, const Work& work) {
  std::size_t index = primitive - geometry.mesh.faceCount();
  if (index < geometry.spheres.size()) {
    return work(geometry.spheres[index].shape, geometry.spheres[index].material);
  }
  index -= geometry.spheres.size();
  if (index < geometry.cones.size()) return work(geometry.cones[index].shape, geometry.cones[index].material);
  index -= geometry.cones.size();
  return work(geometry.planes[index].shape, geometry.planes[index].material);
}

std::uint32_t materialSlotOf(const cObject& object, std::size_t primitive) {
  const cGeometry* geometry = object.geometry();
  if (geometry == nullptr) return 0;
  if (primitive < geometry->mesh.faceCount()) return geometry->mesh.faceMaterials[primitive];
  return visitShape(*geometry, primitive, [](const auto& /*shape*/, std::uint32_t slot) { return slot; });
}

/// `values` are those of the primitives from `firstId` on. Gives each the value of the one that `order`
/// names.
template <class Value>
void reorder(tRoom<Value>& values, std::span<const cPlacedId> order, cId firstId) {
  tRoom<Value> after(values.size());
  parallelForEach(values.size(), primitivesPerRun, [&](std::size_t index) {
    after[index] = values[firstId + index < order.size() ? order[firstId + index].id - firstId : index];
  });
  values.swap(after);
}

}  // namespace

cPrimitives::cPrimitives(const cScene& scene, cPurpose purpose)
    : copies(scene, purpose), materialCount(scene.materials.size()) {
  objects.reserve(scene.objects.size() + copies.models.size());
  objects.assign(scene.objects.begin(), scene.objects.end());
  for (const cModel& model : copies.models) objects.push_back({model.geometry});
  checkPartCount(objects, copies);
  for (std::size_t index = 0; index < scene.objects.size(); ++index) {
    checkObject(objects[index], index, materialCount, copies.modelFor(index));
  }
  toLocal.resize(objects.size());
  for (std::size_t index = 0; index < objects.size(); ++index) invert(index);
  listParts(objects, copies);
  if (purpose == cPurpose::binsAndTree && copies.empty()) sortIntoClusters();
  makeRoom();
  parallelForRuns(count(), primitivesPerRun, [&](std::size_t begin, std::size_t end) {
    place(static_cast<cId>(begin), static_cast<cId>(end));
  });
  clusterBoxes.resize(clusters.size());
  parallelForEach(clusters.size(), clustersPerRun, [&](std::size_t cluster) { fitCluster(cluster); });
  if (!copies.empty()) indexByObject();
  freshClusterArea = clusterArea = totalClusterArea();
}

void cPrimitives::invert(std::size_t object) {
  toLocal[object] = inverseOrIdentity(objects[object].transform);
  hasTransforms = hasTransforms || toLocal[object] != cTransform::identity();
}

void cPrimitives::makeRoom() {
  spheres.resize(firstTriangle());
  triangles.resize(firstCone() - firstTriangle());
  cones.resize(firstStretched() - firstCone());
  stretched.resize(firstPlane() - firstStretched());
  planes.resize(count() - firstPlane());
  materials.resize(count());
  anchors.resize(count());
  const auto countIfAnyHas = [&](auto cMesh::* values) {
    const auto has = [&](const cObject& object) {
      return object.geometry() != nullptr && !(object.geometry()->mesh.*values).empty();
    };
    return std::ranges::any_of(objects, has) ? triangles.size() : 0;
  };
  cornerNormals.resize(countIfAnyHas(&cMesh::cornerNormals));
  cornerUvs.resize(countIfAnyHas(&cMesh::cornerUvs));
  cornerColors.resize(countIfAnyHas(&cMesh::vertexColors));
}

void cPrimitives::sortIntoClusters() {
  tRoom<cPlacedId> order(firstPlane());
  parallelForEach(order.size(), primitivesPerRun, [&](std::size_t index) {
    const auto id = static_cast<cId>(index);
    order[id] = {centerOf(id), id};
  });
  cId first = 0;
  for (const cId end : kindEnds) {
    sortIntoRuns(std::span{order}.subspan(first, end - first));
    for (; first < end; first += clusters.back().count)
      clusters.push_back({first, std::min(cCluster::capacity, end - first)});
  }
  reorder(sources, order, 0);
  reorder(meshCorners, order, firstTriangle());
}

const cMesh* cPrimitives::meshOf(cId id) const {
  const cGeometry* geometry = objects[sources[id].object].geometry();
  return geometry != nullptr && isTriangle(id) ? &geometry->mesh : nullptr;
}

cSingleShape cPrimitives::localShapeOf(cId id) const {
  if (const cMesh* mesh = meshOf(id)) {
    const auto [a, b, c] = cornersOf(id);
    return cTriangle{mesh->vertices[mesh->corners[a]], mesh->vertices[mesh->corners[b]],
                     mesh->vertices[mesh->corners[c]]};
  }
  return std::visit(
      [&]<class Shape>(const Shape& shape) -> cSingleShape {
        if constexpr (std::is_constructible_v<cSingleShape, Shape>) {
          return shape;
        } else {
          return visitShape(*shape, sources[id].primitive,
                            [](const auto& part, std::uint32_t /*slot*/) { return cSingleShape{part}; });
        }
      },
      objects[sources[id].object].shape);
}

[[gnu::flatten]] cVector cPrimitives::centerOf(cId id) const {
  const auto centerOfShape = []<class Shape>(const Shape& shape) {
    if constexpr (std::is_same_v<Shape, cPlane>) {
      return shape.point;
    } else {
      return shape.bounds().center();
    }
  };
  return objects[sources[id].object].transform.point(std::visit(centerOfShape, localShapeOf(id)));
}

[[gnu::flatten]] void cPrimitives::place(cId first, cId end) {
  // In the order of the clusters, the scene's shapes lie all over memory. With each step in a short loop of
  // its own, the processor waits for many at once.
  std::array<cSingleShape, cCluster::capacity> locals;
  for (; first < end; first += cCluster::capacity) {
    const cId last = std::min(first + cCluster::capacity, end);
    for (cId id = first; id < last; ++id) paint(id);
    for (cId id = first; id < last; ++id) locals[id - first] = localShapeOf(id);
    for (cId id = first; id < last; ++id) placeShape(id, locals[id - first]);
    for (cId id = first; id < last; ++id) placeDetails(id);
  }
}

void cPrimitives::paint(cId id) {
  const cObject& object = objects[sources[id].object];
  materials[id] = object.material + materialSlotOf(object, sources[id].primitive);
}

void cPrimitives::placeShape(cId id, const cSingleShape& local) {
  const cSource source = sources[id];
  const cTransform& toWorld = objects[source.object].transform;
  if (id < firstTriangle()) {
    spheres[id] = placed(std::get<cSphere>(local), toWorld);
  } else if (id < firstCone()) {
    triangles[id - firstTriangle()] = placed(std::get<cTriangle>(local), toWorld);
  } else if (id < firstStretched()) {
    cones[id - firstCone()] = placed(std::get<cCone>(local), toWorld);
  } else if (id >= firstPlane()) {
    planes[id - firstPlane()] = placed(std::get<cPlane>(local), toWorld);
  } else if (const auto* cone = std::get_if<cCone>(&local)) {
    stretched[id - firstStretched()] = {toLocal[source.object], toWorld, {}, placed(*cone, {}), 1};
  } else {
    stretched[id - firstStretched()] = {
        toLocal[source.object], toWorld, placed(std::get<cSphere>(local), {}), {}, 0};
  }
}

void cPrimitives::placeDetails(cId id) {
  const cTransform& toWorld = objects[sources[id].object].transform;
  anchors[id] = visit(id, [&](const auto& shape) { return anchorOf(shape, toWorld); });
  if (isTriangle(id)) placeCorners(id);
}

void cPrimitives::placeCorners(cId id) {
  const cId triangle = id - firstTriangle();
  const cMesh* mesh = meshOf(id);
  const auto atCorners = [&]<class Value>(auto cMesh::* values, const tAtCorners<Value>& otherwise,
                                          const auto& valueAt) {
    if (mesh == nullptr || (mesh->*values).empty()) return otherwise;
    const auto [a, b, c] = cornersOf(id);
    return tAtCorners<Value>{valueAt(a), valueAt(b), valueAt(c)};
  };
  if (!cornerNormals.empty()) {
    const cTransform& toWorld = objects[sources[id].object].transform;
    const bool isTransformed = toWorld != cTransform::identity();
    cornerNormals[triangle] =
        pack(atCorners(&cMesh::cornerNormals, tCornerNormals<float>{}, [&](std::uint32_t corner) {
          return isTransformed ? toWorld.normal(mesh->cornerNormals[corner])
                               : normalize(mesh->cornerNormals[corner]);
        }));
  }
  if (!cornerUvs.empty()) {
    cornerUvs[triangle] = atCorners(&cMesh::cornerUvs, tCornerUvs<float>{{0, 0}, {1, 0}, {0, 1}},
                                    [&](std::uint32_t corner) { return mesh->cornerUvs[corner]; });
  }
  if (!cornerColors.empty()) {
    const cColor white = cColor::gray(1);
    cornerColors[triangle] =
        atCorners(&cMesh::vertexColors, tCornerColors<float>{white, white, white},
                  [&](std::uint32_t corner) { return toColor(mesh->vertexColors[mesh->corners[corner]]); });
  }
}

[[gnu::flatten]] void cPrimitives::fitCluster(std::size_t cluster) {
  auto& [first, size, hasMoved, largest] = clusters[cluster];
  cBox box;
  largest = 0;
  for (cId id = first; id < first + size; ++id) {
    box.grow(boundsOf(id));
    largest = maximum(largest, sizeOf(id));
  }
  clusterBoxes[cluster] = padded(box);
}

double cPrimitives::totalClusterArea() const {
  return std::transform_reduce(clusterBoxes.begin(), clusterBoxes.end(), 0.0, std::plus{}, halfArea);
}

}  // namespace raywick
