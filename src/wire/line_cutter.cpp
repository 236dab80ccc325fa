#include "wire/line_cutter.hpp"

#include "image/canvas.hpp"

namespace raywick {

void cLineCutter::cut(const cLine& line) {
  const cProjectorD& projector = sight.projector;
  tClippedLine<double> part{{projector.toClip(line.at(line.span.begin)), 0},
                            {projector.toClip(line.at(line.span.end)), 1}};
  const cClipPointD& from = part.from.point;
  const cClipPointD& to = part.to.point;
  if ((outcode(from, projector.depths) | outcode(to, projector.depths)) != 0) {
    const std::optional<tClippedLine<double>> inView = clip(from, to, projector.depths);
    if (!inView) return;
    part = *inView;
  }
  const double length = line.span.end - line.span.begin;
  const cSpan shown{line.span.begin + length * part.from.along, line.span.begin + length * part.to.along};
  const double snap = minimum(line.slack * sight.pixelsPerUnit(minimum(from.depth, to.depth)), speck / 4);
  const cSeenLine seenLine{{sight.placeOf(from), sight.placeOf(to)},
                           line,
                           line.at(shown.begin),
                           line.at(shown.end),
                           from.w,
                           to.w,
                           snap};

  visible.reset(seenLine.pixels);
  if (const auto* occluders = std::get_if<cOccluders>(&hider)) occluders->hide(seenLine, visible, lastCover);
  if (const auto* depthTest = std::get_if<cDepthTest>(&hider)) depthTest->hide(seenLine, visible);

  const cPixel fromColor = colors[line.paint.from];
  const cPixel toColor = colors[line.paint.to];
  const auto endAt = [&](double share) {
    const double along = shown.begin + (shown.end - shown.begin) * seenLine.inSpace(share);
    return cSegmentEnd{between(seenLine.from, seenLine.to, share),
                       sight.toWorld.point(line.at(along)).as<float>(),
                       fromColor == toColor ? fromColor : mixLevels(fromColor, toColor, along)};
  };
  visible.forEachPiece([&](const cSpan& piece, bool isVisible) {
    if (isVisible || keepsHidden) segments.push_back({endAt(piece.begin), endAt(piece.end), !isVisible});
  });
}

}  // namespace raywick
