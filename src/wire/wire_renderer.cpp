#include "raywick/wire/wire_renderer.hpp"

#include <string>
#include <utility>

#include "base/parallel.hpp"
#include "raywick/base/error.hpp"
#include "wire/coloring.hpp"
#include "wire/flat_wires.hpp"
#include "wire/segments.hpp"
#include "wire/strokes.hpp"
#include "wire/wire_frame.hpp"

namespace raywick {
namespace {

constexpr cPixel black = packPixel(0, 0, 0);
constexpr cPixel white = packPixel(255, 255, 255);

void check(const cWireOptions& options) {
  if (limited(options.creaseAngle, 0, pi) != options.creaseAngle) {
    throw cError("the crease angle must be from 0 to half a turn");
  }
  if (options.pens < 1 || options.pens > maxPens) {
    throw cError("pens must be from 1 to " + std::to_string(maxPens) + ", not " +
                 std::to_string(options.pens));
  }
}

}  // namespace

struct cWireRenderer::cState {
  cThreads threads;
  cWireRuns runs;
  cColorCache colors;
  cWireBuffers buffers;
  // Plain wires need none of the rest, so each is made when it is first asked for.
  std::optional<cScene> scene;
  std::optional<cSolids> solids;
  std::optional<cFeatures> features;

  cState(cWires wires, int threadLimit) : threads(threadLimit), runs(std::move(wires)) {}

  std::vector<cSegment> segments(const cSight& sight, const cWireOptions& options, cPixel background) {
    check(options);
    if (!solids) solids = scene ? cSolids::of(*scene) : cSolids::of(runs.wires, runs.edgeCount);
    if (!features && options.edges == cEdges::feature) features.emplace(*solids);
    return segmentsOf(*solids, options.edges == cEdges::feature ? &*features : nullptr, sight,
                      colors.colorsOf(runs.wires, options, background), options);
  }

  void draw(const cSight& sight, cImage& picture, const cWireOptions& options) {
    const cPixel background = options.background.value_or(black);
    if (options.hidden == cHiddenLines::show && options.edges == cEdges::all) {
      const std::span<const cPixel> shown = colors.colorsOf(runs.wires, options, background);
      drawWires({runs, shown, sight.modelProjector(), options.lines, background}, buffers, picture,
                threads.count());
      return;
    }
    const cWireRuns cut{flatWiresOf(segments(sight, options, background), options, background)};
    drawWires({cut, cut.wires.colors, flatProjector(picture), options.lines, background}, buffers, picture,
              threads.count());
  }
};

cWireRenderer::cWireRenderer(const cScene& scene, int threads) : cWireRenderer(wiresOf(scene), threads) {
  state->scene = scene;
  state->colors.replacesFaintColors = true;
}

cWireRenderer::cWireRenderer(cWires wires, int threads)
    : state(std::make_unique<cState>(std::move(wires), threads)) {}

cWireRenderer::cWireRenderer(cWireRenderer&&) noexcept = default;
cWireRenderer& cWireRenderer::operator=(cWireRenderer&&) noexcept = default;
cWireRenderer::~cWireRenderer() = default;

void cWireRenderer::draw(const cShot& shot, cImage& picture, const cWireOptions& options) {
  state->threads.run([&] { state->draw({shot, picture.width(), picture.height()}, picture, options); });
}

std::vector<cSegment> cWireRenderer::segments(const cShot& shot, int width, int height,
                                              const cWireOptions& options) {
  std::vector<cSegment> found;
  state->threads.run(
      [&] { found = state->segments({shot, width, height}, options, options.background.value_or(white)); });
  return found;
}

cDrawing cWireRenderer::drawing(const cShot& shot, int width, int height, const cWireOptions& options) {
  cDrawing made{width, height, options.background};
  state->threads.run([&] {
    std::vector<cPiece> pieces = withoutOverlaps(segments(shot, width, height, options));
    const cPixel paper = options.background.value_or(white);
    for (cPiece& piece : pieces) {
      for (cPixel* color : {&piece.fromColor, &piece.toColor}) {
        *color = options.pens == 1 ? inkOn(paper) : legibleOn(paper, *color);
      }
    }
    made.layers = layersOf(pieces, options.pens);
    parallelFor(made.layers.size(), [&](std::size_t layer) {
      made.layers[layer].strokes = inPenOrder(std::move(made.layers[layer].strokes));
    });
  });
  return made;
}

std::size_t cWireRenderer::vertexCount() const { return state->runs.vertexCount; }

std::size_t cWireRenderer::edgeCount() const { return state->runs.edgeCount; }

int cWireRenderer::threads() const { return state->threads.count(); }

cImage wireframe(const cScene& scene, const cWireStillOptions& options) {
  const cView own = scene.view.value_or(cView{});
  cImage picture{options.width != 0 ? options.width : own.width,
                 options.height != 0 ? options.height : own.height};
  const cView view = fittedView(scene, options.pose.projection, picture.aspect());
  const cShot shot = shotOf(view, cPivot::of(scene), options.pose, picture.width(), picture.height());
  cWireRenderer{scene, options.threads}.draw(shot, picture, options.look);
  return picture;
}

}  // namespace raywick
