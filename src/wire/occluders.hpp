// Cutting lines where they pass behind a surface, or through one.
#pragma once

#include "raywick/wire/drawing.hpp"
#include "wire/flat_line.hpp"
#include "wire/solids.hpp"

namespace raywick {

/// The solids of one frame, in camera space.
struct cSeenSolids {
  cSeenSolids(const cSolids& source, const cSight& camera);

  const cSolids& solids;
  const cSight& sight;
  std::vector<cVectorD> vertices;
  std::vector<cSeenRound> rounds;  ///< Only those that may be in view.

  cLine lineOf(const cWire& edge) const {
    return {vertices[edge.from],
            vertices[edge.to],
            {solids.paints[edge.from], solids.paints[edge.to]},
            solids.slackOf(edge) * sight.modelScale};
  }
};

/// All that can hide a line, sorted by where it is in the picture.
struct cOccluders {
  /// A triangle, or a part of one that reaches out of view.
  struct cFacet {
    std::array<std::uint32_t, 3> corners;  ///< Places in #places.
    std::uint32_t triangle;
  };

  /// Nothing hides.
  cOccluders() = default;
  explicit cOccluders(const cSeenSolids& seen);

  std::vector<cPicturePointD> places;
  std::vector<cFacet> facets;
  cBoxTree tree;  ///< Of the #facets and then the rounds, in pixels and with depth as z.

 private:
  void addClipped(const cSeenSolids& seen, std::uint32_t triangle, std::vector<cBox>& boxes);
};

/// Turns lines into segments. Each thread needs its own.
class cLineCutter {
 public:
  cLineCutter(const cSeenSolids& solids, const cOccluders& hiding, std::span<const cPixel> vertexColors,
              bool withHidden)
      : seen(solids), occluders(hiding), colors(vertexColors), keepsHidden(withHidden) {}

  /// Adds what the picture shows of `line` to #segments.
  void cut(const cLine& line);

  std::vector<cSegment> segments;

 private:
  struct cSeenLine;
  cSpan coveredBy(const cOccluders::cFacet& facet, const cSeenLine& line) const;
  void hideBehind(std::uint32_t occluder, const cSeenLine& line);

  const cSeenSolids& seen;
  const cOccluders& occluders;
  std::span<const cPixel> colors;
  bool keepsHidden;
  cRemainder visible;
  std::vector<cSpan> behindRound;
  std::optional<std::uint32_t> lastCover;  ///< What hid the last of the line before.
};

}  // namespace raywick
