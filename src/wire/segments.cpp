#include "wire/segments.hpp"

#include <cmath>

#include "wire/curves.hpp"
#include "wire/gather.hpp"

namespace raywick {
namespace {

/// In pixels: the most that a chord strays from its curve. That is a twentieth of a line's width.
constexpr double flatness = 0.05;
constexpr double flatnessOfDraft = 0.3;

cHider hiderOf(const cSeenSolids& seen, const cWireOptions& options) {
  if (options.hidden == cHiddenLines::show) return {};
  if (options.isDraft) return cDepthTest{seen};
  return cOccluders{seen};
}

/// Collects the segments of one kind of line after another.
struct cSegmentMaker {
  const cSeenSolids& seen;
  cHider hider;
  std::span<const cPixel> colors;
  const cWireOptions& options;
  std::vector<cSegment> segments{};

  /// Has `draw(item, cutter)` cut the lines of each of `items`.
  template <class Item, class Draw>
  void add(const std::vector<Item>& items, const Draw& draw) {
    std::vector<cSegment> more = gather<cSegment>(items.size(), [&](std::size_t begin, std::size_t end) {
      cLineCutter cutter{seen.sight, hider, colors, options.hidden == cHiddenLines::dash};
      for (std::size_t index = begin; index < end; ++index) draw(items[index], cutter);
      return std::move(cutter.segments);
    });
    if (segments.empty()) segments.swap(more);
    segments.insert(segments.end(), more.begin(), more.end());
  }

  cCurveMaker curvesOf(const cSeenRound& round, cLineCutter& cutter) const {
    return {round, seen.sight, cutter, options.isDraft ? flatnessOfDraft : flatness};
  }

  void addEdges(const std::vector<cWire>& edges) {
    add(edges, [&](const cWire& edge, cLineCutter& cutter) { cutter.cut(seen.lineOf(edge)); });
  }

  void addFeatures(const cFeatures& features) {
    addEdges(seen.solids.looseEdges);
    addEdges(features.borders);
    // A prism whose sides meet at just that angle should not have every other crease drawn.
    constexpr double angleRounding = 1e-3;
    const double creaseCosine = std::cos(options.creaseAngle + angleRounding);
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
          curvesOf(round, cutter).addSeam(other);
        }
      });
    });
    add(seen.solids.triangles, [&](const cSolidTriangle& triangle, cLineCutter& cutter) {
      const cTriangleD corners = cornersOf(triangle, seen.vertices);
      tree.forEachTouching(boxAround(corners.bounds(), 0), [&](std::uint32_t index) {
        curvesOf(seen.rounds[index], cutter).addSeam(corners);
      });
    });
  }
};

}  // namespace

std::vector<cSegment> segmentsOf(const cSolids& solids, const cFeatures* features, const cSight& sight,
                                 std::span<const cPixel> colors, const cWireOptions& options) {
  cSeenSolids seen{solids, sight, options.coloring == cColoring::file};
  cSegmentMaker maker{seen, hiderOf(seen, options), colors, options};
  if (const auto* depthTest = std::get_if<cDepthTest>(&maker.hider);
      depthTest != nullptr && options.hidden == cHiddenLines::remove) {
    // Most atoms of a molecule are wholly hidden, and their curves need not even be made.
    std::vector<cSeenRound> shown;
    for (std::size_t index = 0; index < seen.rounds.size(); ++index) {
      if (depthTest->showsRound(index)) shown.push_back(seen.rounds[index]);
    }
    seen.rounds = std::move(shown);
  }
  maker.add(seen.rounds, [&](const cSeenRound& round, cLineCutter& cutter) {
    cCurveMaker curves = maker.curvesOf(round, cutter);
    curves.addOutline();
    if (features == nullptr) curves.addWires();
  });
  if (features != nullptr) {
    maker.addFeatures(*features);
  } else {
    maker.addEdges(solids.edges);
  }
  return std::move(maker.segments);
}

}  // namespace raywick
