#include "trace/parts.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "base/parallel.hpp"
#include "raywick/base/error.hpp"
#include "scene/ear_clipper.hpp"
#include "trace/placing.hpp"

namespace raywick {
namespace {

/// In the order of cId.
enum class cKind : std::uint8_t { sphere, triangle, cone, stretched, plane, count };

/// Some of one object's primitives, of one kind and numbered in turn: a job for a thread.
struct cRun {
  cKind kind;
  cSource first;
  std::uint32_t count;
  const cMesh* mesh = nullptr;  ///< If they are its faces, which become `triangles`.
  std::vector<cFaceTriangle> triangles{};
  bool isPlain = true;  ///< Whether those are all where cornersOfPlainFace() says.
  std::size_t firstId = 0;
};

cKind kindOf(const cShape& single, bool staysRound) {
  if (std::holds_alternative<cTriangle>(single)) return cKind::triangle;
  if (std::holds_alternative<cPlane>(single)) return cKind::plane;
  if (!staysRound) return cKind::stretched;
  return std::holds_alternative<cSphere>(single) ? cKind::sphere : cKind::cone;
}

void addRunsOf(const cObject& object, std::uint32_t index, std::vector<cRun>& runs) {
  std::uint32_t primitive = 0;
  const auto list = [&](cKind kind, std::size_t count, const cMesh* mesh = nullptr) {
    for (std::size_t left = count; left > 0; left -= runs.back().count) {
      runs.push_back(
          {kind, {index, primitive}, static_cast<std::uint32_t>(std::min(left, primitivesPerRun)), mesh});
      primitive += runs.back().count;
    }
  };
  const bool staysRound = keepsRound(object.transform);
  const cGeometry* geometry = object.geometry();
  if (geometry == nullptr) return list(kindOf(object.shape, staysRound), 1);
  list(cKind::triangle, geometry->mesh.faceCount(), &geometry->mesh);
  list(staysRound ? cKind::sphere : cKind::stretched, geometry->spheres.size());
  list(staysRound ? cKind::cone : cKind::stretched, geometry->cones.size());
  list(cKind::plane, geometry->planes.size());
}

}  // namespace

void cParts::listParts(std::span<const cObject> objects, const cCopies& copies) {
  std::vector<cRun> runs;
  runs.reserve(objects.size());
  for (std::uint32_t index = 0; index < objects.size(); ++index) {
    if (copies.modelFor(index) == nullptr) addRunsOf(objects[index], index, runs);
  }
  constexpr std::size_t mostJobs = 256;  // With many small objects, a job takes many runs.
  const std::size_t runsPerJob = 1 + runs.size() / mostJobs;
  parallelForEach(runs.size(), runsPerJob, [&](std::size_t index) {
    cRun& run = runs[index];
    if (run.mesh == nullptr) return;
    run.triangles = cutFaces(*run.mesh, run.first.primitive, run.count);
    run.count = static_cast<std::uint32_t>(run.triangles.size());
    run.isPlain = std::ranges::all_of(
        run.triangles, [](const cFaceTriangle& one) { return one.corners == cornersOfPlainFace(one.face); });
  });

  // Count each kind to learn where it begins, and then give each run the next numbers of its kind.
  std::array<std::size_t, static_cast<std::size_t>(cKind::count) + 1> next{};
  for (const cRun& run : runs) next[static_cast<std::size_t>(run.kind) + 1] += run.count;
  std::inclusive_scan(next.begin(), next.end(), next.begin());
  for (std::size_t kind = 0; kind < kindEnds.size(); ++kind)
    kindEnds[kind] = static_cast<cId>(next[kind + 1]);
  for (cRun& run : runs) {
    run.firstId = next[static_cast<std::size_t>(run.kind)];
    next[static_cast<std::size_t>(run.kind)] += run.count;
  }

  sources.resize(next.back());
  if (!std::ranges::all_of(runs, &cRun::isPlain)) meshCorners.resize(firstCone() - firstTriangle());
  parallelForEach(runs.size(), runsPerJob, [&](std::size_t index) {
    const cRun& run = runs[index];
    for (std::uint32_t place = 0; place < run.count; ++place) {
      const std::size_t id = run.firstId + place;
      sources[id] = {run.first.object,
                     run.mesh != nullptr ? run.triangles[place].face : run.first.primitive + place};
      if (run.mesh != nullptr && !meshCorners.empty())
        meshCorners[id - firstTriangle()] = run.triangles[place].corners;
    }
  });
}

void checkPartCount(std::span<const cObject> objects, const cCopies& copies) {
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

bool hasSameParts(const cObject& before, const cObject& after) {
  return before.shape.index() == after.shape.index() && before.geometry() == after.geometry() &&
         keepsRound(before.transform) == keepsRound(after.transform);
}

}  // namespace raywick
