#include "raywick/render/renderer.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "raywick/base/error.hpp"
#include "render/frame.hpp"

namespace raywick {
namespace {

int checkedRange(const char* name, int value, int low, int high) {
  if (value < low || value > high) {
    throw cError(std::string{name} + " must be from " + std::to_string(low) + " to " + std::to_string(high) +
                 ", not " + std::to_string(value));
  }
  return value;
}

/// What the samples of refine() must have in common to be added up.
struct cSampledView {
  cTransform axes;
  bool parallel = false;
  int width = 0;
  int height = 0;
  cRenderMode mode = cRenderMode::shaded;
  int bounces = 0;

  bool operator==(const cSampledView&) const = default;
};

}  // namespace

struct cRenderer::cState {
  cState(const cScene& scene, int threadLimit)
      : threads(checkedRange("threads", threadLimit, 0, maxThreads)), lighting(scene) {
    threads.run([&] { world = std::make_unique<cWorld>(scene); });
  }

  template <class Pixel>
  cRayCounts trace(const cCamera2& camera, tImage<Pixel>& picture, const cFrameOptions& options,
                   int earlierSamples = 0, std::span<float> keptSums = {}) {
    checkedPixelCount(picture.width(), picture.height());
    checkedRange("samples", options.samples, 1, maxSamples);
    checkedRange("bounces", options.bounces, 0, maxBounces);
    cRayCounts counts;
    threads.run([&] {
      const cEyeBins eye{world->primitives(), camera, picture.width(), picture.height()};
      if (options.mode == cRenderMode::shaded && !std::is_same_v<Pixel, float>) {
        shadows.prepare(world->primitives(), lighting.lights);
        // Built now, the tree has all threads to help. Later, they would wait for the first that needs it.
        if (options.bounces > 0 && lighting.materials.hasBounces) world->bvh();
      }
      counts = traceFrame({*world, lighting, shadows, eye, options, &picture, earlierSamples, keptSums},
                          threads.count());
    });
    return counts;
  }

  cThreads threads;
  cLighting lighting;
  std::unique_ptr<cWorld> world;
  cShadowCache shadows;

  cSampledView shot;
  int samplesSoFar = 0;
  std::vector<float> sums;
};

cRenderer::cRenderer(const cScene& scene, int threads) : state(std::make_unique<cState>(scene, threads)) {}
cRenderer::cRenderer(cRenderer&&) noexcept = default;
cRenderer& cRenderer::operator=(cRenderer&&) noexcept = default;
cRenderer::~cRenderer() = default;

void cRenderer::update(const cScene& scene) {
  cLighting lighting{scene};
  state->threads.run([&] {
    if (state->world->update(scene)) state->shadows.geometryMoved();
  });
  state->lighting = std::move(lighting);
  state->samplesSoFar = 0;
}

cRayCounts cRenderer::render(const cCamera2& camera, cImage& picture, const cFrameOptions& options) {
  return state->trace(camera, picture, options);
}

cRayCounts cRenderer::render(const cCamera2& camera, cFloatImage& picture, const cFrameOptions& options) {
  return state->trace(camera, picture, options);
}

cRayCounts cRenderer::render(const cCamera2& camera, cDepthImage& picture) {
  return state->trace(camera, picture, {});
}

int cRenderer::refine(const cCamera2& camera, cImage& picture, const cFrameOptions& options) {
  const cSampledView shot{cTransform::fromColumns(camera.right, camera.down, camera.dir, camera.loc),
                          camera.parallel,
                          picture.width(),
                          picture.height(),
                          options.mode,
                          options.bounces};
  // A frame that throws has added to only some of the sums, so the count stays 0 until it is through.
  const int earlier = std::exchange(state->samplesSoFar, 0) * (shot == state->shot ? 1 : 0);
  state->shot = shot;
  state->sums.resize(sumCountFor(picture.width(), picture.height()));
  state->trace(camera, picture, options, earlier, state->sums);
  return state->samplesSoFar = earlier + options.samples;
}

int cRenderer::threads() const { return state->threads.count(); }

cImage render(const cScene& scene, const cRenderOptions& options) {
  const cView asked = scene.view.value_or(cView{});
  cImage picture{options.width != 0 ? options.width : asked.width,
                 options.height != 0 ? options.height : asked.height};
  cRenderer renderer{scene, options.threads};
  const cCamera2 camera = options.camera
                              ? *options.camera
                              : viewOf(scene, picture.aspect()).camera(picture.width(), picture.height());
  renderer.render(camera, picture,
                  {.mode = options.mode, .samples = options.samples, .bounces = options.bounces});
  return picture;
}

}  // namespace raywick
