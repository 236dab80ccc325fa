// How primitives follow objects that move, without being made anew.
#include <numeric>

#include "base/parallel.hpp"
#include "trace/placing.hpp"
#include "trace/primitives.hpp"

namespace raywick {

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
  parallelForEach(moved.size(), primitivesPerRun, [&](std::size_t index) {
    paint(moved[index]);
    placeShape(moved[index], localShapeOf(moved[index]));
    placeDetails(moved[index]);
  });

  std::vector<bool> isStale(clusters.size());
  for (const cId id : moved) {
    if (id < firstPlane() && !clusters.empty())
      isStale[clusterOf(id)] = clusters[clusterOf(id)].hasMoved = true;
  }
  parallelForEach(clusters.size(), clustersPerRun, [&](std::size_t cluster) {
    if (isStale[cluster]) fitCluster(cluster);
  });
  if (!moved.empty()) clusterArea = totalClusterArea();
  for (const std::size_t index : changed) {
    if (copies.modelFor(index) != nullptr) moved.push_back(count() + static_cast<cId>(index));
  }
  return moved;
}

}  // namespace raywick
