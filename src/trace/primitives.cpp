#include "trace/primitives.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <string>

#include "base/parallel.hpp"
#include "raywick/base/error.hpp"
#include "trace/clustering.hpp"
#include "trace/placing.hpp"

namespace raywick {
namespace {

/// How many primitives a thread takes at a time.
constexpr std::size_t primitivesPerRun = 8192;
constexpr std::size_t clustersPerRun = primitivesPerRun / cCluster::capacity;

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

/// Whether `after` comes apart into the same primitives, of the same kinds, as `before`.
bool hasSameParts(const cObject& before, const cObject& after) {
  return before.shape.index() == after.shape.index() && before.geometry() == after.geometry() &&
         keepsRound(before.transform) == keepsRound(after.transform);
}

void checkPrimitiveCount(std::span<const cObject> objects, const cCopies& copies) {
  std::size_t total = 0;
  for (std::size_t index = 0; index < objects.size(); ++index) {
    const cGeometry* geometry = objects[index].geometry();
    total += geometry == nullptr || copies.modelFor(index) != nullptr ? 1 : partCountOf(*geometry);
  }
  if (total > maxPrimitives) {
    throw cError("the scene has " + std::to_string(total) + " primitives, and the limit is " +
                 std::to_string(maxPrimitives));
  }
}

/// Primitives of one object and one kind. Those of a mesh are its triangles, and the rest are numbered in
/// turn.
struct cRun {
  cSource first;
  std::size_t count;
  std::vector<cFaceTriangle> ofMesh{};
};

/// In the order of cId.
using cRunsByKind = std::array<std::vector<cRun>, 5>;

void addRunsOf(const cObject& object, std::uint32_t index, cRunsByKind& runs) {
  auto& [spheres, triangles, cones, stretched, planes] = runs;
  const bool isRound = keepsRound(object.transform);
  std::size_t primitive = 0;
  const auto list = [&](std::vector<cRun>& kind, std::size_t howMany) {
    if (howMany > 0) kind.push_back({{index, static_cast<std::uint32_t>(primitive)}, howMany});
    primitive += howMany;
  };
  if (const cGeometry* geometry = object.geometry()) {
    std::vector<cFaceTriangle> ofMesh = triangulate(geometry->mesh);
    triangles.push_back({{index}, ofMesh.size(), std::move(ofMesh)});
    primitive = geometry->mesh.faceCount();
    list(isRound ? spheres : stretched, geometry->spheres.size());
    list(isRound ? cones : stretched, geometry->cones.size());
    list(planes, geometry->planes.size());
  } else if (std::holds_alternative<cTriangle>(object.shape)) {
    list(triangles, 1);
  } else if (std::holds_alternative<cPlane>(object.shape)) {
    list(planes, 1);
  } else if (!isRound) {
    list(stretched, 1);
  } else {
    list(std::holds_alternative<cSphere>(object.shape) ? spheres : cones, 1);
  }
}

/// Calls `work(index)` for each index below `count`, on all threads.
template <class Work>
void forEachIndex(std::size_t count, const Work& work, std::size_t runLength = primitivesPerRun) {
  parallelForRuns(count, runLength, [&](std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; ++index) work(static_cast<cId>(index));
  });
}

/// `values` are those of the primitives from `firstId` on. Gives each the value of the one that `order`
/// names.
template <class Value>
void reorder(tRoom<Value>& values, std::span<const cPlacedId> order, cId firstId) {
  tRoom<Value> after(values.size());
  forEachIndex(values.size(), [&](cId index) {
    after[index] = values[firstId + index < order.size() ? order[firstId + index].id - firstId : index];
  });
  values.swap(after);
}

}  // namespace

cPrimitives::cPrimitives(const cScene& scene, cPurpose purpose)
    : copies(scene), materialCount(scene.materials.size()) {
  objects.reserve(scene.objects.size() + copies.models.size());
  objects.assign(scene.objects.begin(), scene.objects.end());
  for (const cModel& model : copies.models) objects.push_back({model.geometry});
  checkPrimitiveCount(objects, copies);
  for (std::size_t index = 0; index < scene.objects.size(); ++index) {
    checkObject(objects[index], index, materialCount, copies.modelFor(index));
  }
  toLocal.resize(objects.size());
  for (std::size_t index = 0; index < objects.size(); ++index) invert(index);
  listSources();
  makeRoom();
  forEachIndex(count(), [&](cId id) { placeShape(id); });
  if (purpose == cPurpose::binsAndTree && copies.empty()) sortIntoClusters();
  forEachIndex(count(), [&](cId id) { placeDetails(id); });
  clusterBoxes.resize(clusters.size());
  forEachIndex(clusters.size(), [&](cId cluster) { fitCluster(cluster); }, clustersPerRun);
  if (!copies.empty()) indexByObject();
  freshClusterArea = clusterArea = totalClusterArea();
}

void cPrimitives::invert(std::size_t object) {
  toLocal[object] = inverseOrIdentity(objects[object].transform);
  hasTransforms = hasTransforms || toLocal[object] != cTransform::identity();
}

void cPrimitives::listSources() {
  cRunsByKind runs;
  for (std::uint32_t index = 0; index < objects.size(); ++index) {
    if (copies.modelFor(index) == nullptr) addRunsOf(objects[index], index, runs);
  }

  std::size_t total = 0;
  for (std::size_t kind = 0; kind < runs.size(); ++kind) {
    for (const cRun& run : runs[kind]) total += run.count;
    if (kind < kindEnds.size()) kindEnds[kind] = static_cast<cId>(total);
  }
  sources.resize(total);
  meshCorners.resize(firstCone() - firstTriangle());
  std::size_t first = 0;
  for (const cRun& run : runs | std::views::join) {
    forEachIndex(run.count, [&](cId index) {
      sources[first + index] = {run.first.object,
                                run.ofMesh.empty() ? run.first.primitive + index : run.ofMesh[index].face};
      if (!run.ofMesh.empty()) meshCorners[first + index - firstTriangle()] = run.ofMesh[index].corners;
    });
    first += run.count;
  }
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
  forEachIndex(order.size(), [&](cId id) { order[id] = {boundsOf(id).center(), id}; });
  cId first = 0;
  for (const cId end : kindEnds) {
    sortIntoRuns(std::span{order}.subspan(first, end - first));
    for (; first < end; first += clusters.back().count)
      clusters.push_back({first, std::min(cCluster::capacity, end - first)});
  }
  reorder(spheres, order, 0);
  reorder(triangles, order, firstTriangle());
  reorder(meshCorners, order, firstTriangle());
  reorder(cones, order, firstCone());
  reorder(stretched, order, firstStretched());
  reorder(sources, order, 0);
  reorder(materials, order, 0);
}

void cPrimitives::indexByObject() {
  objectStarts.assign(objects.size() + 1, 0);
  for (const cSource& source : sources) ++objectStarts[source.object];
  std::inclusive_scan(objectStarts.begin(), objectStarts.end(), objectStarts.begin());
  idsByObject.resize(count());
  for (cId id = count(); id-- > 0;) idsByObject[--objectStarts[sources[id].object]] = id;
}

std::span<const cId> cPrimitives::idsOf(std::size_t object) const {
  return std::span{idsByObject}.subspan(objectStarts[object],
                                        objectStarts[object + 1] - objectStarts[object]);
}

const cMesh* cPrimitives::meshOf(cId id) const {
  const cGeometry* geometry = objects[sources[id].object].geometry();
  return geometry != nullptr && isTriangle(id) ? &geometry->mesh : nullptr;
}

cSingleShape cPrimitives::localShapeOf(cId id) const {
  if (const cMesh* mesh = meshOf(id)) {
    const auto [a, b, c] = meshCorners[id - firstTriangle()];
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

void cPrimitives::placeShape(cId id) {
  const cSource source = sources[id];
  const cObject& object = objects[source.object];
  const cTransform& toWorld = object.transform;
  const cSingleShape local = localShapeOf(id);
  materials[id] = object.material + materialSlotOf(object, source.primitive);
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
    const auto [a, b, c] = meshCorners[triangle];
    return tAtCorners<Value>{valueAt(a), valueAt(b), valueAt(c)};
  };
  if (!cornerNormals.empty()) {
    const cTransform& toWorld = objects[sources[id].object].transform;
    cornerNormals[triangle] =
        pack(atCorners(&cMesh::cornerNormals, tCornerNormals<float>{}, [&](std::uint32_t corner) {
          return toWorld != cTransform::identity() ? toWorld.normal(mesh->cornerNormals[corner])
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

std::size_t cPrimitives::clusterOf(cId id) const {
  // Each kind begins a cluster, and only its last one is short.
  std::size_t before = 0;
  cId first = 0;
  for (const cId end : kindEnds) {
    if (id < end) break;
    before += (end - first + cCluster::capacity - 1) / cCluster::capacity;
    first = end;
  }
  return before + (id - first) / cCluster::capacity;
}

void cPrimitives::fitCluster(std::size_t cluster) {
  auto& [first, size, hasMoved, largest] = clusters[cluster];
  cBox box;
  largest = 0;
  for (cId id = first; id < first + size; ++id) {
    const cBox one = boundsOf(id);
    box.grow(one);
    largest = maximum(largest, magnitude(one.size()));
  }
  clusterBoxes[cluster] = padded(box);
}

double cPrimitives::totalClusterArea() const {
  return std::transform_reduce(clusterBoxes.begin(), clusterBoxes.end(), 0.0, std::plus{}, halfArea);
}

std::optional<std::vector<cId>> cPrimitives::follow(const cScene& scene) {
  if (scene.objects.size() != objectOfModel(0) || scene.materials.size() < materialCount) return std::nullopt;
  std::vector<std::size_t> changed;
  for (std::size_t index = 0; index < scene.objects.size(); ++index) {
    const cObject& object = scene.objects[index];
    if (object == objects[index]) continue;
    const cModel* model = copies.modelFor(index);
    if (!hasSameParts(objects[index], object) || (model != nullptr && !object.transform.inverse())) {
      return std::nullopt;
    }
    checkObject(object, index, scene.materials.size(), model);
    changed.push_back(index);
  }

  materialCount = scene.materials.size();
  if (objectStarts.empty() && !changed.empty()) indexByObject();
  std::vector<cId> moved;
  for (const std::size_t index : changed) {
    objects[index] = scene.objects[index];
    invert(index);
    moved.insert(moved.end(), idsOf(index).begin(), idsOf(index).end());
  }
  forEachIndex(moved.size(), [&](cId index) {
    placeShape(moved[index]);
    placeDetails(moved[index]);
  });

  std::vector<bool> isStale(clusters.size());
  for (const cId id : moved) {
    if (id < firstPlane() && !clusters.empty())
      isStale[clusterOf(id)] = clusters[clusterOf(id)].hasMoved = true;
  }
  forEachIndex(
      clusters.size(),
      [&](cId cluster) {
        if (isStale[cluster]) fitCluster(cluster);
      },
      clustersPerRun);
  if (!moved.empty()) clusterArea = totalClusterArea();
  for (const std::size_t index : changed) {
    if (copies.modelFor(index) != nullptr) moved.push_back(count() + static_cast<cId>(index));
  }
  return moved;
}

}  // namespace raywick
