#include "wire/segments.hpp"

#include <cmath>

#include "wire/curves.hpp"
#include "wire/gather.hpp"

namespace raywick {
namespace {

/// Collects the segments of one kind of line after another.
struct cSegmentMaker {
  const cSeenSolids& seen;
  cOccluders occluders;
  std::span<const cPixel> colors;
  bool keepsHidden;
  std::vector<cSegment> segments{};

  /// Has `draw(item, cutter)` cut the lines of each of `items`.
  template <class Item, class Draw>
  void add(const std::vector<Item>& items, const Draw& draw) {
    std::vector<cSegment> more = gather<cSegment>(items.size(), [&](std::size_t begin, std::size_t end) {
      cLineCutter cutter{seen, occluders, colors, keepsHidden};
      for (std::size_t index = begin; index < end; ++index) draw(items[index], cutter);
      return std::move(cutter.segments);
    });
    if (segments.empty()) segments.swap(more);
    segments.insert(segments.end(), more.begin(), more.end());
  }

  void addEdges(const std::vector<cWire>& edges) {
    add(edges, [&](const cWire& edge, cLineCutter& cutter) { cutter.cut(seen.lineOf(edge)); });
  }

  void addFeatures(const cFeatures& features, double creaseAngle) {
    addEdges(seen.solids.looseEdges);
    addEdges(features.borders);
    // A prism whose sides meet at just that angle should not have every other crease drawn.
    constexpr double angleRounding = 1e-3;
    const double creaseCosine = std::cos(creaseAngle + angleRounding);
    add(features.folds, [&](const cFold& fold, cLineCutter& cutter) {
      if (fold.isFeature(seen, creaseCosine)) cutter.cut(seen.lineOf(fold.edge));
    });
    const cSight& sight = seen.sight;
    add(features.seams, [&](const cLine& seam, cLineCutter& cutter) {
      cutter.cut({sight.toCamera.point(seam.from), sight.toCamera.point(seam.to), seam.paint,
                  seam.slack * sight.modelScale});
    });
    if (!seen.rounds.empty()) addSeamsOfRounds();
  }

  void addSeamsOfRounds() {
    std::vector<cBox> boxes;
    boxes.reserve(seen.rounds.size());
    for (const cSeenRound& round : seen.rounds) boxes.push_back(boxAround(round.bounds, 0));
    const cBoxTree tree{boxes};
    add(seen.rounds, [&](const cSeenRound& round, cLineCutter& cutter) {
      tree.forEachTouching(boxAround(round.bounds, 0), [&](std::uint32_t index) {
        // Each pair once, and on the smaller of the two, whose chords must be the shorter.
        const cSeenRound& other = seen.rounds[index];
        if (std::pair{round.scale, &round} < std::pair{other.scale, &other}) {
          cCurveMaker{round, seen.sight, cutter}.addSeam(other);
        }
      });
    });
    add(seen.solids.triangles, [&](const cSolidTriangle& triangle, cLineCutter& cutter) {
      const cTriangleD corners = cornersOf(triangle, seen.vertices);
      tree.forEachTouching(boxAround(corners.bounds(), 0), [&](std::uint32_t index) {
        cCurveMaker{seen.rounds[index], seen.sight, cutter}.addSeam(corners);
      });
    });
  }
};

}  // namespace

std::vector<cSegment> segmentsOf(const cSolids& solids, const cFeatures* features, const cSight& sight,
                                 std::span<const cPixel> colors, const cWireOptions& options) {
  const cSeenSolids seen{solids, sight};
  cSegmentMaker maker{seen, options.hidden == cHiddenLines::show ? cOccluders{} : cOccluders{seen}, colors,
                      options.hidden == cHiddenLines::dash};
  maker.add(seen.rounds, [&](const cSeenRound& round, cLineCutter& cutter) {
    cCurveMaker curves{round, sight, cutter};
    curves.addOutline();
    if (features == nullptr) curves.addWires();
  });
  if (features != nullptr) {
    maker.addFeatures(*features, options.creaseAngle);
  } else {
    maker.addEdges(solids.edges);
  }
  return std::move(maker.segments);
}

}  // namespace raywick
