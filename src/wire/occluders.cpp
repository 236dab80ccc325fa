// A triangle hides one stretch of a line at most: where the picture shows the line inside it, and the line is
// behind its plane. Taking away the stretch of each triangle leaves what is visible.
#include "wire/occluders.hpp"

#include "wire/typical.hpp"

namespace raywick {

cOccluders::cOccluders(const cSeenSolids& solids) : seen(solids), facets(solids) {
  std::vector<cBox> boxes;
  boxes.reserve(facets.all.size() + seen.rounds.size());
  for (const cFacet& facet : facets.all) {
    cBoxD box;
    for (const std::uint32_t corner : facet.corners) {
      box.grow(cVectorD{facets.places[corner].x, facets.places[corner].y, facets.depths[corner]});
    }
    boxes.push_back(boxAround(box, 0));
  }
  for (const cSeenRound& round : seen.rounds)
    boxes.push_back(boxAround(seen.sight.pictureBoxOf(round.bounds), 0));
  // With depth counted too, the front of a model and its back part early. Then a visible line never looks at
  // the back, and a hidden one is gone before it gets there.
  const double depth = typicalOf(boxes, [](const cBox& box) { return double{box.min.z}; });
  constexpr double mostWeight = 1e18;  // An eye that is inside most shapes would make it infinite.
  tree = cBoxTree{boxes, static_cast<float>(limited(seen.sight.pixelsPerUnit(depth) / 2, 0, mostWeight))};
}

/// Each corner is left of the line, right of it or on it, whichever triangle asks. So two neighbors agree on
/// where the line crosses their shared side, and nothing shows between them.
inline cSpan cOccluders::coveredBy(const cFacet& facet, const cSeenLine& line) const {
  const auto placeOf = [&](int corner) -> const cPicturePointD& {
    return facets.places[facet.corners[static_cast<std::size_t>(corner)]];
  };
  unsigned left = 0;  // A bit for each corner.
  unsigned right = 0;
  for (int corner = 0; corner < 3; ++corner) {
    left |= unsigned{line.aside(placeOf(corner)) < -line.snap} << corner;
    right |= unsigned{line.aside(placeOf(corner)) > line.snap} << corner;
  }
  // The line crosses the two sides at a corner that is alone on its side of it. With none, it is outside.
  static constexpr std::array<int, 8> loneCornerOf{-1, 0, 1, -1, 2, -1, -1, -1};
  const int lone = std::max(loneCornerOf[left], loneCornerOf[right]);
  if (lone < 0) return {0, 0};
  const double tipAside = line.aside(placeOf(lone));
  const double tipAlong = line.along(placeOf(lone));
  const auto crossingTo = [&](int corner) {
    const double aside = line.aside(placeOf(corner)) * ((left | right) >> corner & 1);
    return (tipAlong * aside - line.along(placeOf(corner)) * tipAside) / (aside - tipAside);
  };
  const double one = crossingTo((lone + 1) % 3);
  const double other = crossingTo((lone + 2) % 3);
  const double first = minimum(one, other);
  const double last = maximum(one, other);
  // Most triangles that get this far only touch an end of the line.
  if (minimum(last, line.pixels - first) <= line.snap && !line.isDot()) return {0, 0};
  return line.spanOf(first, last);
}

cSpan cOccluders::hiddenBy(const cFacet& facet, const cSeenLine& line) const {
  cSpan span = coveredBy(facet, line);
  if (span.empty()) return span;

  const cSolidTriangle& triangle = seen.solids.triangles[facet.triangle];
  const auto [a, b, c] = cornersOf(triangle, seen.vertices);
  cVectorD inward = cross(b - a, c - a);
  if (dot(inward, seen.sight.towardEye(a)) > 0) inward = -inward;
  // Divided by w, how far the line is behind the plane changes evenly across the picture.
  const double atStart = dot(inward, line.start - a) / line.startW;
  const double atEnd = dot(inward, line.end - a) / line.endW;
  // A line that lies in the plane, give or take rounding, is drawn on the surface and not hidden by it.
  const double slack = (line.whole.slack + triangle.thickness * seen.sight.modelScale) * length(inward);
  cSpan wellBehind = span;
  wellBehind.keepPositive(atStart - slack / line.startW, atEnd - slack / line.endW);
  if (wellBehind.empty() || slack == 0) return {0, 0};
  span.keepPositive(atStart, atEnd);
  return span;
}

void cOccluders::hide(const cSeenLine& line, cRemainder& visible,
                      std::optional<std::uint32_t>& lastCover) const {
  const auto leavesAny = [&](std::uint32_t occluder) {
    if (occluder < facets.all.size()) {
      visible.remove(hiddenBy(facets.all[occluder], line));
    } else {
      seen.rounds[occluder - facets.all.size()].hide(line, visible);
    }
    if (visible.empty()) lastCover = occluder;
    return !visible.empty();
  };
  // The chords of a curve follow each other, so what hid one is likely to hide the next.
  if (line.whole.isChord && lastCover && !leavesAny(*lastCover)) return;
  tree.search(line.reachesBoxesUpTo(-minimum(line.start.z, line.end.z)), leavesAny);
}

}  // namespace raywick
