#include "wire/occluders.hpp"

#include <algorithm>

#include "wire/median.hpp"

namespace raywick {
namespace {

/// Cuts off what is outside of `wall` from the convex `polygon`.
void clipPolygon(std::vector<cVectorD>& polygon, const cLevel& wall) {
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

cBox boxOf(const cOccluders::cFacet& facet, std::span<const cPicturePointD> places, double nearest) {
  cBoxD box;
  for (const std::uint32_t corner : facet.corners)
    box.grow(cVectorD{places[corner].x, places[corner].y, nearest});
  return boxAround(box, 0);
}

}  // namespace

cSeenSolids::cSeenSolids(const cSolids& source, const cSight& camera)
    : solids(source), sight(camera), vertices(source.vertices) {
  for (cVectorD& vertex : vertices) vertex = sight.toCamera.point(vertex);
  for (const cRound& round : solids.rounds) {
    const double slack = solids.slackAt(round.place.offset) + roundingShare * scaleOf(round.place);
    if (const std::optional<cSeenRound> shown = cSeenRound::of(round, sight, slack)) rounds.push_back(*shown);
  }
}

cOccluders::cOccluders(const cSeenSolids& seen) : places(seen.vertices.size()) {
  const cProjectorD& projector = seen.sight.projector;
  std::vector<std::uint8_t> outcodes(places.size());
  for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
    const cClipPointD point = projector.toClip(seen.vertices[vertex]);
    outcodes[vertex] = static_cast<std::uint8_t>(outcode(point, projector.depths));
    places[vertex] = projector.placeOf(point);
  }

  const std::vector<cSolidTriangle>& triangles = seen.solids.triangles;
  std::vector<cBox> boxes;
  boxes.reserve(triangles.size() + seen.rounds.size());
  facets.reserve(triangles.size());
  for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle) {
    const auto [a, b, c] = triangles[triangle].corners;
    if ((outcodes[a] | outcodes[b] | outcodes[c]) == 0) {
      facets.push_back({{a, b, c}, triangle});
      boxes.push_back(
          boxOf(facets.back(), places, -cornersOf(triangles[triangle], seen.vertices).bounds().max.z));
    } else if ((outcodes[a] & outcodes[b] & outcodes[c]) == 0) {
      addClipped(seen, triangle, boxes);
    }
  }
  for (const cSeenRound& round : seen.rounds)
    boxes.push_back(boxAround(seen.sight.pictureBoxOf(round.bounds), 0));
  // With depth counted too, the front of a model and its back part early. Then a visible line never looks at
  // the back, and a hidden one is gone before it gets there.
  const double depth = medianOf(boxes, [](const cBox& box) { return double{box.min.z}; });
  constexpr double mostWeight = 1e18;  // An eye that is inside most shapes would make it infinite.
  tree = cBoxTree{boxes, static_cast<float>(limited(seen.sight.pixelsPerUnit(depth) / 2, 0, mostWeight))};
}

void cOccluders::addClipped(const cSeenSolids& seen, std::uint32_t triangle, std::vector<cBox>& boxes) {
  const auto [a, b, c] = cornersOf(seen.solids.triangles[triangle], seen.vertices);
  std::vector<cVectorD> polygon{a, b, c};
  for (const cLevel& wall : seen.sight.walls) clipPolygon(polygon, wall);

  const cProjectorD& projector = seen.sight.projector;
  const auto first = static_cast<std::uint32_t>(places.size());
  double nearest = infinity;
  for (const cVectorD& corner : polygon) {
    const cClipPointD point = projector.toClip(corner);
    if (!(point.w > 0)) return;  // It passes through the eye, so it is seen edge on.
    const cPicturePointD place = projector.placeOf(point);
    places.push_back({limited(place.x, 0, projector.width), limited(place.y, 0, projector.height)});
    nearest = minimum(nearest, point.depth);
  }
  for (std::uint32_t corner = first + 2; corner < places.size(); ++corner) {
    facets.push_back({{first, corner - 1, corner}, triangle});
    boxes.push_back(boxOf(facets.back(), places, nearest));
  }
}

}  // namespace raywick
