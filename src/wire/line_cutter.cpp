// A triangle hides one stretch of a line at most: where the picture shows the line inside it, and the line is
// behind its plane. Taking away the stretch of each triangle leaves what is visible.
#include "image/canvas.hpp"
#include "wire/occluders.hpp"

namespace raywick {

/// The part of a line that is in view. Its spans are shares of its length in the picture.
struct cLineCutter::cSeenLine : cFlatLine {
  const cLine& whole;
  cVectorD start, end;  ///< In camera space.
  double startW, endW;  ///< What perspective divides them by.
  double snap;          ///< A corner within this many pixels of the line is on it.

  /// Perspective shortens the far half of a line, so shares in space and in the picture differ.
  double inPicture(double share) const { return share * endW / (share * endW + (1 - share) * startW); }
  double inSpace(double share) const { return share * startW / (share * startW + (1 - share) * endW); }
};

/// Each corner is left of the line, right of it or on it, whichever triangle asks. So two neighbors agree on
/// where the line crosses their shared side, and nothing shows between them.
inline cSpan cLineCutter::coveredBy(const cOccluders::cFacet& facet, const cSeenLine& line) const {
  const auto placeOf = [&](int corner) -> const cPicturePointD& {
    return occluders.places[facet.corners[static_cast<std::size_t>(corner)]];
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

void cLineCutter::hideBehind(std::uint32_t occluder, const cSeenLine& line) {
  if (occluder >= occluders.facets.size()) {
    behindRound.clear();
    seen.rounds[occluder - occluders.facets.size()].hide(line.whole, line.start, line.end, behindRound);
    for (const cSpan& span : behindRound)
      visible.remove({line.inPicture(span.begin), line.inPicture(span.end)});
    return;
  }
  const cOccluders::cFacet& facet = occluders.facets[occluder];
  cSpan span = coveredBy(facet, line);
  if (span.empty()) return;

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
  if (wellBehind.empty() || slack == 0) return;
  span.keepPositive(atStart, atEnd);
  visible.remove(span);
}

void cLineCutter::cut(const cLine& line) {
  const cProjectorD& projector = seen.sight.projector;
  cClipPointD from = projector.toClip(line.at(line.span.begin));
  cClipPointD to = projector.toClip(line.at(line.span.end));
  const std::optional<tClippedLine<double>> part = clip(from, to, projector.depths);
  if (!part) return;
  from = part->from.point;
  to = part->to.point;
  const auto placeOf = [&](const cClipPointD& point) {
    const cPicturePointD place = projector.placeOf(point);
    return cPicturePointD{limited(place.x, 0, projector.width), limited(place.y, 0, projector.height)};
  };
  const double length = line.span.end - line.span.begin;
  const cSpan shown{line.span.begin + length * part->from.along, line.span.begin + length * part->to.along};
  const double snap =
      minimum(line.slack * seen.sight.pixelsPerUnit(minimum(from.depth, to.depth)), speck / 4);
  const cSeenLine seenLine{
      {placeOf(from), placeOf(to)}, line, line.at(shown.begin), line.at(shown.end), from.w, to.w, snap};

  visible.reset(seenLine.pixels);
  const auto leavesAny = [&](std::uint32_t occluder) {
    hideBehind(occluder, seenLine);
    if (visible.empty()) lastCover = occluder;
    return !visible.empty();
  };
  // The chords of a curve follow each other, so what hid one is likely to hide the next.
  if (!line.isChord || !lastCover || leavesAny(*lastCover)) {
    occluders.tree.search(seenLine.reachesBoxesUpTo(maximum(from.depth, to.depth)), leavesAny);
  }

  const cPixel fromColor = colors[line.paint.from];
  const cPixel toColor = colors[line.paint.to];
  const auto endAt = [&](double share) {
    const double along = shown.begin + (shown.end - shown.begin) * seenLine.inSpace(share);
    return cSegmentEnd{between(seenLine.from, seenLine.to, share),
                       seen.sight.toWorld.point(line.at(along)).as<float>(),
                       fromColor == toColor ? fromColor : mixLevels(fromColor, toColor, along)};
  };
  visible.forEachPiece([&](const cSpan& piece, bool isVisible) {
    if (isVisible || keepsHidden) segments.push_back({endAt(piece.begin), endAt(piece.end), !isVisible});
  });
}

}  // namespace raywick
