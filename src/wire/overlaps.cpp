// Edges fall on each other wherever faces touch, and all over a view along an axis. A pen that goes over a
// line twice leaves it darker.
#include "image/canvas.hpp"
#include "wire/gather.hpp"
#include "wire/strokes.hpp"

namespace raywick {
namespace {

/// The part of `line` that `other` runs along.
cSpan sharedSpan(const cFlatLine& line, const cPiece& other) {
  if (line.isDot()) {
    const cFlatLine cover{other.from, other.to};
    const double along = limited(cover.along(line.from), 0, cover.pixels);
    const cVectorD nearest = flat(cover.from) + flat(cover.way) * along;
    return {0, length(nearest - flat(line.from)) <= speck ? 1.0 : 0.0};
  }
  const double from = line.along(other.from);
  const double to = line.along(other.to);
  const double first = maximum(minimum(from, to), 0.0);
  const double last = minimum(maximum(from, to), line.pixels);
  const double slope = (line.aside(other.to) - line.aside(other.from)) / (to - from);
  const auto gapAt = [&](double along) { return abs(line.aside(other.from) + slope * (along - from)); };
  // Lines that merely cross are that close too, but only for a few specks.
  constexpr double steepest = 0.05;
  const bool runsAlong =
      maximum(maximum(gapAt(first), gapAt(last)), abs(slope) * (speck / steepest)) <= speck;
  return runsAlong ? line.spanOf(first, last) : cSpan{0, 0};
}

cPiece partOf(const cPiece& piece, const cSpan& span) {
  if (span.begin == 0 && span.end == 1) return piece;
  return {between(piece.from, piece.to, span.begin), between(piece.from, piece.to, span.end),
          mixLevels(piece.fromColor, piece.toColor, span.begin),
          mixLevels(piece.fromColor, piece.toColor, span.end), piece.isHidden};
}

}  // namespace

std::vector<cPiece> withoutOverlaps(std::span<const cSegment> segments) {
  // Each piece gives way to those before it.
  std::vector<cPiece> pieces;
  pieces.reserve(segments.size());
  for (const auto& [from, to, isHidden] : segments) {
    pieces.push_back({from.place, to.place, from.color, to.color, isHidden});
  }
  const auto isLine = [](const cPiece& piece) { return !cFlatLine{piece.from, piece.to}.isDot(); };
  const auto hidden = std::ranges::stable_partition(pieces, std::logical_not{}, &cPiece::isHidden);
  std::stable_partition(pieces.begin(), hidden.begin(), isLine);
  std::ranges::stable_partition(hidden, isLine);

  // With its number as z, the search for a piece passes over all that come after it.
  std::vector<cBox> boxes(pieces.size());
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    boxes[index] = boxAround(boundsOf(flat(pieces[index].from), flat(pieces[index].to)), 0);
    boxes[index].min.z = boxes[index].max.z = static_cast<float>(index);
  }
  const cBoxTree tree{boxes, 0};
  return gather<cPiece>(pieces.size(), [&](std::size_t begin, std::size_t end) {
    std::vector<cPiece> kept;
    kept.reserve(end - begin);
    cRemainder rest;
    for (std::size_t index = begin; index < end; ++index) {
      const cFlatLine line{pieces[index].from, pieces[index].to};
      rest.reset(line.pixels);
      tree.search(line.reachesBoxesUpTo(static_cast<double>(index)), [&](std::size_t other) {
        if (other < index) rest.remove(sharedSpan(line, pieces[other]));
        return !rest.empty();
      });
      rest.forEachPiece([&](const cSpan& span, bool isLeft) {
        if (isLeft) kept.push_back(partOf(pieces[index], span));
      });
    }
    return kept;
  });
}

}  // namespace raywick
