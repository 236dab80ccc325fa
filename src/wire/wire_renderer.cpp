#include "raywick/wire/wire_renderer.hpp"

#include <utility>

#include "base/parallel.hpp"
#include "raywick/base/error.hpp"
#include "wire/coloring.hpp"
#include "wire/wire_frame.hpp"

namespace raywick {
namespace {

/// In doubles, so that the product of its matrices is rounded only once.
cProjectorD projectorOf(const cShot& shot, int width, int height) {
  checkedPixelCount(width, height);
  const cCamera2& given = shot.camera;
  cCamera2D camera{given.loc.as<double>(), given.dir.as<double>(), given.right.as<double>(),
                   given.down.as<double>()};
  camera.parallel = given.parallel;
  const std::optional<cProjectorD> projector =
      cProjectorD::of(camera, width, height, shot.model.as<double>(), {shot.nearDistance, shot.farDistance});
  if (!projector || !isFinite(shot.model) || !(shot.nearDistance <= shot.farDistance)) {
    throw cError("the camera cannot see: its axes lie in one plane, or a number of the shot is out of range");
  }
  return *projector;
}

}  // namespace

struct cWireRenderer::cState {
  cWireRuns runs;
  cThreads threads;
  cColorCache colors;
  cWireBuffers buffers;

  cState(cWires wires, int threadLimit) : runs(std::move(wires)), threads(threadLimit) {}

  cWireFrame frameOf(const cShot& shot, int width, int height, const cWireOptions& options) {
    return {runs, colors.colorsOf(runs.wires, options), projectorOf(shot, width, height), options};
  }
};

cWireRenderer::cWireRenderer(cWires wires, int threads)
    : state(std::make_unique<cState>(std::move(wires), threads)) {}

cWireRenderer::cWireRenderer(cWireRenderer&&) noexcept = default;
cWireRenderer& cWireRenderer::operator=(cWireRenderer&&) noexcept = default;
cWireRenderer::~cWireRenderer() = default;

void cWireRenderer::draw(const cShot& shot, cImage& picture, const cWireOptions& options) {
  const cWireFrame frame = state->frameOf(shot, picture.width(), picture.height(), options);
  state->threads.run([&] { drawWires(frame, state->buffers, picture, threads()); });
}

std::string cWireRenderer::svg(const cShot& shot, int width, int height, const cWireOptions& options) {
  return svgOf(state->frameOf(shot, width, height, options));
}

int cWireRenderer::threads() const { return state->threads.count(); }

cImage wireframe(const cScene& scene, const cWireStillOptions& options) {
  const cView own = scene.view.value_or(cView{});
  cImage picture{options.width != 0 ? options.width : own.width,
                 options.height != 0 ? options.height : own.height};
  const cView view = fittedView(scene, options.pose.projection, picture.aspect());
  const cShot shot = shotOf(view, cPivot::of(scene), options.pose, picture.width(), picture.height());
  cWireRenderer{wiresOf(scene), options.threads}.draw(shot, picture, options.look);
  return picture;
}

}  // namespace raywick
