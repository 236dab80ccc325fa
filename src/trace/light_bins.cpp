#include "trace/light_bins.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace raywick {
namespace {

/// A light this many radii from the middle of the geometry sees all of it within 42° of one direction.
constexpr float farEnoughForOneFace = 1.5F;

/// Finer cells make shorter lists, but take longer to fill, and the rays of a packet want more different
/// ones.
struct cFineness {
  float cellsPerPrimitive;
  float fewestCells;
};
constexpr cFineness forSpheres{0.15F, 56 * 56};
constexpr cFineness forAnyShapes{0.25F, 96 * 96};

cSphere ballOf(const cPrimitives& primitives, cId id) {
  if (id >= primitives.firstPlane()) return {cVector::O, infinity};
  return id < primitives.firstTriangle() ? primitives.spheres[id] : ballAround(primitives.boundsOf(id));
}

void addSpheresAround(const cLight& light, const cPrimitives& primitives, bool ofMoved,
                      std::vector<cId>& ids) {
  for (const cCluster& cluster : primitives.clusters) {
    if (cluster.first >= primitives.firstTriangle() || cluster.hasMoved != ofMoved) continue;
    for (cId id = cluster.first; id < cluster.first + cluster.count; ++id) {
      if (holdsLight(primitives.spheres[id], light)) ids.push_back(id);
    }
  }
}

/// From outside, measured from the middle of `ball` so that the floats are as fine as the geometry's.
cProjection projectionToward(const cSphere& ball, const cLight& light) {
  const cVector away = light.isDirectional ? -light.position : ball.center - light.position;
  const cVector forward = normalize(away);
  const auto [across, upward] = perpendiculars(forward);
  const cVector wPerUnit = light.isDirectional ? cVector::O : forward / length(away);
  // Near the light, w is as small as a third, and errors on the screen grow as it shrinks.
  return {ball.center, cTransform::fromRows(across, upward, wPerUnit, cVector::Z), forward,
          8 * roundingOf(ball.radius)};
}

/// Through one face of a cube around `lamp`, which spans -1 to 1 on the screen.
cProjection projectionThroughFace(std::size_t face, const cVector& lamp) {
  const auto axis = [](std::size_t index) {
    return cTransform::identity().column(static_cast<int>(index % 3));
  };
  const cVector forward = face % 2 == 0 ? axis(face / 2) : -axis(face / 2);
  return {lamp, cTransform::fromRows(axis(face / 2 + 1), axis(face / 2 + 2), forward), forward,
          2 * roundingOf(1.0F)};
}

}  // namespace

cLightBins::cLightBins(const cPrimitives& primitives, const cCasters& casters, const cLight& source)
    : light(source), apart(casters.giants) {
  const cSphere ball = ballAround(casters.bounds);
  const bool isOutside = light.isDirectional || casters.bounds.empty() ||
                         length(light.position - ball.center) > farEnoughForOneFace * ball.radius;
  if (!isOutside) addSpheresAround(light, primitives, casters.ofMoved, apart);
  std::ranges::sort(apart);
  apart.erase(std::ranges::unique(apart).begin(), apart.end());
  for (const cId id : apart) ballsOfApart.push_back(ballOf(primitives, id));
  if (casters.bounds.empty()) return;

  // From outside, nothing appears farther out than radius / cos(42°).
  // The faces of a cube overlap a little, so that rounding leaves no ray between them.
  const float reach = isOutside ? 2 * ball.radius : 1 + roundingOf(1.0F);
  faces.resize(isOutside ? 1 : 6);
  const cFineness fineness = casters.restAreSpheres ? forSpheres : forAnyShapes;
  const cListing listing{.primitives = primitives,
                         .apart = apart,
                         .ofMoved = casters.ofMoved,
                         .needsCovers = !casters.restAreSpheres,
                         .cellsPerPrimitive = fineness.cellsPerPrimitive,
                         .fewestCells = fineness.fewestCells / static_cast<float>(faces.size())};
  parallelFor(faces.size(), [&](std::size_t index) {
    faces[index] = {isOutside ? projectionToward(ball, light) : projectionThroughFace(index, light.position),
                    reach, listing};
  });
}

}  // namespace raywick
