#include "wire/facets.hpp"

namespace raywick {
namespace {

/// Cuts off what is outside of `wall` from the convex `polygon`.
void clipPolygon(std::vector<cVectorD>& polygon, const cPlaneEquation& wall) {
  std::vector<cVectorD> kept;
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
    cVectorD from = polygon[corner];
    cVectorD to = polygon[(corner + 1) % polygon.size()];
    if (wall.times(from) >= 0) kept.push_back(from);
    if ((wall.times(from) >= 0) == (wall.times(to) >= 0)) continue;
    // Starting from the nearer end is more exact, and gives both neighbors of a side the same point.
    if (abs(wall.times(to)) < abs(wall.times(from))) std::swap(from, to);
    kept.push_back(from + (to - from) * (wall.times(from) / (wall.times(from) - wall.times(to))));
  }
  polygon = std::move(kept);
}

}  // namespace

cSeenSolids::cSeenSolids(const cSolids& source, const cSight& camera, bool hasFileColors)
    : solids(source), sight(camera), isByMaterial(hasFileColors), vertices(source.vertices) {
  for (cVectorD& vertex : vertices) vertex = sight.toCamera.point(vertex);
  for (const cRound& round : solids.rounds) {
    const double slack = solids.slackAt(round.place.offset) + roundingShare * scaleOf(round.place);
    if (const std::optional<cSeenRound> shown = cSeenRound::of(round, sight, slack)) rounds.push_back(*shown);
  }
}

cFacets::cFacets(const cSeenSolids& seen) : places(seen.vertices.size()), depths(places.size()) {
  const cProjectorD& projector = seen.sight.projector;
  std::vector<std::uint8_t> outcodes(places.size());
  for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
    const cClipPointD point = projector.toClip(seen.vertices[vertex]);
    outcodes[vertex] = static_cast<std::uint8_t>(outcode(point, projector.depths));
    places[vertex] = seen.sight.placeOf(point);
    depths[vertex] = point.depth;
  }

  const std::vector<cSolidTriangle>& triangles = seen.solids.triangles;
  all.reserve(triangles.size());
  for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle) {
    const auto [a, b, c] = triangles[triangle].corners;
    if ((outcodes[a] | outcodes[b] | outcodes[c]) == 0) {
      all.push_back({{a, b, c}, triangle});
    } else if ((outcodes[a] & outcodes[b] & outcodes[c]) == 0) {
      addClipped(seen, triangle);
    }
  }
}

void cFacets::addClipped(const cSeenSolids& seen, std::uint32_t triangle) {
  const auto [a, b, c] = cornersOf(seen.solids.triangles[triangle], seen.vertices);
  std::vector<cVectorD> polygon{a, b, c};
  for (const cPlaneEquation& wall : seen.sight.walls) clipPolygon(polygon, wall);

  const auto first = static_cast<std::uint32_t>(places.size());
  for (const cVectorD& corner : polygon) {
    const cClipPointD point = seen.sight.projector.toClip(corner);
    if (!(point.w > 0)) return;  // It passes through the eye, so it is seen edge on.
    places.push_back(seen.sight.placeOf(point));
    depths.push_back(point.depth);
  }
  for (std::uint32_t corner = first + 2; corner < places.size(); ++corner) {
    all.push_back({{first, corner - 1, corner}, triangle});
  }
}

}  // namespace raywick
