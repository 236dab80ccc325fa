#include "trace/primitives.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "base/parallel.hpp"
#include "raywick/base/error.hpp"
#include "trace/clustering.hpp"
#include "trace/placing.hpp"

namespace raywick {
namespace {

/// How many primitives a thread takes at a time.
constexpr std::size_t primitivesPerRun = 8192;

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

/// Puts `values[order[i].id - firstId]` at place i, for each i.
template <class Value>
void reorder(std::span<Value> values, std::span<const cPlacedId> order, cId firstId) {
  const std::vector<Value> before(values.begin(), values.end());
  for (std::size_t i = 0; i < order.size(); ++i) values[i] = before[order[i].id - firstId];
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
  toLocal.reserve(objects.size());
  for (const cObject& object : objects) toLocal.push_back(inverseOrIdentity(object.transform));
  listSources();
  materials.resize(count());
  anchors.resize(count());
  placeAll();
  if (purpose == cPurpose::binsAndTree && copies.empty()) sortIntoClusters();
  indexByObject();
  freshClusterArea = clusterArea = totalClusterArea();
}

void cPrimitives::listSources() {
  std::vector<cSource> ofSpheres;
  std::vector<cSource> ofTriangles;
  std::vector<cSource> ofCones;
  std::vector<cSource> ofStretched;
  std::vector<cSource> ofPlanes;
  for (std::uint32_t index = 0; index < objects.size(); ++index) {
    if (copies.modelFor(index) != nullptr) continue;
    const cObject& object = objects[index];
    const bool isRound = keepsRound(object.transform);
    std::uint32_t primitive = 0;
    const auto list = [&](std::vector<cSource>& kind, std::size_t howMany) {
      for (std::size_t i = 0; i < howMany; ++i) kind.push_back({index, primitive++});
    };
    const cGeometry* geometry = object.geometry();
    if (geometry != nullptr) {
      for (const cFaceTriangle& triangle : triangulate(geometry->mesh)) {
        ofTriangles.push_back({index, triangle.face});
        meshCorners.push_back(triangle.corners);
      }
      primitive = static_cast<std::uint32_t>(geometry->mesh.faceCount());
      list(isRound ? ofSpheres : ofStretched, geometry->spheres.size());
      list(isRound ? ofCones : ofStretched, geometry->cones.size());
      list(ofPlanes, geometry->planes.size());
    } else if (std::holds_alternative<cTriangle>(object.shape)) {
      list(ofTriangles, 1);
      meshCorners.emplace_back();
    } else if (std::holds_alternative<cPlane>(object.shape)) {
      list(ofPlanes, 1);
    } else if (!isRound) {
      list(ofStretched, 1);
    } else {
      list(std::holds_alternative<cSphere>(object.shape) ? ofSpheres : ofCones, 1);
    }
  }

  spheres.resize(ofSpheres.size());
  triangles.resize(ofTriangles.size());
  const auto countIfAnyHas = [&](auto cMesh::* values) {
    const auto has = [&](const cObject& object) {
      return object.geometry() != nullptr && !(object.geometry()->mesh.*values).empty();
    };
    return std::ranges::any_of(objects, has) ? triangles.size() : 0;
  };
  cornerNormals.resize(countIfAnyHas(&cMesh::cornerNormals));
  cornerUvs.resize(countIfAnyHas(&cMesh::cornerUvs));
  cornerColors.resize(countIfAnyHas(&cMesh::vertexColors));
  cones.resize(ofCones.size());
  stretched.resize(ofStretched.size());
  planes.resize(ofPlanes.size());
  std::ranges::transform(std::array{spheres.size(), triangles.size(), cones.size(), stretched.size()},
                         kindEnds.begin(),
                         [end = cId{0}](std::size_t size) mutable { return end += static_cast<cId>(size); });
  sources.reserve(firstPlane() + planes.size());
  for (const std::vector<cSource>* kind : {&ofSpheres, &ofTriangles, &ofCones, &ofStretched, &ofPlanes}) {
    sources.insert(sources.end(), kind->begin(), kind->end());
  }
}

void cPrimitives::placeAll() {
  parallelForRuns(count(), primitivesPerRun, [&](std::size_t begin, std::size_t end) {
    for (std::size_t id = begin; id < end; ++id) place(static_cast<cId>(id));
  });
}

void cPrimitives::sortIntoClusters() {
  const std::array<cId, 5> kindStarts{0, firstTriangle(), firstCone(), firstStretched(), firstPlane()};
  for (std::size_t kind = 0; kind + 1 < kindStarts.size(); ++kind) {
    const cId first = kindStarts[kind];
    const cId end = kindStarts[kind + 1];
    std::vector<cPlacedId> order;
    order.reserve(end - first);
    for (cId id = first; id < end; ++id) order.push_back({boundsOf(id).center(), id});
    sortIntoRuns(order);
    reorder(std::span{sources}.subspan(first, order.size()), order, first);
    if (first == firstTriangle() && end == firstCone()) reorder(std::span{meshCorners}, order, first);
    for (cId id = first; id < end; id += cCluster::capacity) {
      clusters.push_back({id, std::min(cCluster::capacity, end - id)});
    }
  }
  placeAll();

  clusterBoxes.resize(clusters.size());
  parallelForRuns(clusters.size(), primitivesPerRun / cCluster::capacity,
                  [&](std::size_t begin, std::size_t end) {
                    for (std::size_t cluster = begin; cluster < end; ++cluster) fitCluster(cluster);
                  });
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

void cPrimitives::place(cId id) {
  const cSource source = sources[id];
  const cObject& object = objects[source.object];
  const cTransform& toWorld = object.transform;
  const cSingleShape local = localShapeOf(id);
  materials[id] = object.material + materialSlotOf(object, source.primitive);
  if (id < firstTriangle()) {
    spheres[id] = placed(std::get<cSphere>(local), toWorld);
  } else if (id < firstCone()) {
    triangles[id - firstTriangle()] = placed(std::get<cTriangle>(local), toWorld);
    placeCorners(id);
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
  anchors[id] = visit(id, [&](const auto& shape) { return anchorOf(shape, toWorld); });
}

void cPrimitives::placeCorners(cId id) {
  const cId triangle = id - firstTriangle();
  const cMesh* mesh = meshOf(id);
  const auto fill = [&]<class Value>(std::vector<tAtCorners<Value>>& table, auto cMesh::* values,
                                     const tAtCorners<Value>& otherwise, const auto& valueAt) {
    if (table.empty()) return;
    const auto [a, b, c] = meshCorners[triangle];
    const bool hasOwn = mesh != nullptr && !(mesh->*values).empty();
    table[triangle] = hasOwn ? tAtCorners<Value>{valueAt(a), valueAt(b), valueAt(c)} : otherwise;
  };
  const cTransform& toWorld = objects[sources[id].object].transform;
  const cColor white = cColor::gray(1);
  fill(cornerNormals, &cMesh::cornerNormals, {},
       [&](std::uint32_t corner) { return toWorld.normal(mesh->cornerNormals[corner]); });
  fill(cornerUvs, &cMesh::cornerUvs, {{0, 0}, {1, 0}, {0, 1}},
       [&](std::uint32_t corner) { return mesh->cornerUvs[corner]; });
  fill(cornerColors, &cMesh::vertexColors, {white, white, white},
       [&](std::uint32_t corner) { return toColor(mesh->vertexColors[mesh->corners[corner]]); });
}

void cPrimitives::fitCluster(std::size_t cluster) {
  const auto [first, size] = clusters[cluster];
  cBox box;
  for (cId id = first; id < first + size; ++id) box.grow(boundsOf(id));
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
  std::vector<cId> moved;
  for (const std::size_t index : changed) {
    objects[index] = scene.objects[index];
    toLocal[index] = inverseOrIdentity(objects[index].transform);
    moved.insert(moved.end(), idsOf(index).begin(), idsOf(index).end());
  }
  parallelForRuns(moved.size(), primitivesPerRun, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) place(moved[i]);
  });

  std::vector<bool> isStale(clusters.size());
  for (const cId id : moved) {
    if (id >= firstPlane() || clusters.empty()) continue;
    const auto after = std::ranges::upper_bound(clusters, id, {}, &cCluster::first);
    const auto cluster = static_cast<std::size_t>(after - clusters.begin()) - 1;
    if (!isStale[cluster]) fitCluster(cluster);
    isStale[cluster] = true;
  }
  if (!moved.empty()) clusterArea = totalClusterArea();
  for (const std::size_t index : changed) {
    if (copies.modelFor(index) != nullptr) moved.push_back(count() + static_cast<cId>(index));
  }
  return moved;
}

}  // namespace raywick
