#include "raywick/render/renderer.hpp"

#include <algorithm>

#include "base/checked.hpp"
#include "base/parallel.hpp"
#include "raywick/base/error.hpp"
#include "render/frame.hpp"

namespace raywick {
namespace {

static_assert(maxThreads == cThreads::mostThreads);

/// What the samples of refine() must have in common to be added up.
struct cSampledView {
  cTransform axes;
  bool parallel = false;
  cPortion window{};
  std::optional<cCrop> crop{};
  cRenderMode mode = cRenderMode::shaded;
  std::optional<int> bounces{};
  cLens lens{};

  bool operator==(const cSampledView&) const = default;
};

void check(const cFrameOptions& options) {
  checkedRange("samples", options.samples, 1, maxSamples);
  checkedRange("bounces", options.bounces.value_or(0), 0, maxBounces);
  if (!(abs(options.exposure) <= maxExposure)) throw cError("the exposure must be from -64 to 64");
  const auto [aperture, focus] = options.lens;
  const bool isSound = aperture > 0 && focus > 0 && aperture + focus <= largestTraceable;
  if (aperture != 0 && !isSound) {
    throw cError("a lens needs an aperture and a focus that are positive");
  }
}

cPortion windowOf(const cCrop& crop, int width, int height) {
  checkedPixelCount(width, height);
  checkedPixelCount(crop.wholeWidth, crop.wholeHeight);
  const auto [left, top] = crop.corner;
  if (left < 0 || top < 0 || left > crop.wholeWidth - width || top > crop.wholeHeight - height) {
    const auto size = [](int across, int down) {
      return std::to_string(across) + "x" + std::to_string(down);
    };
    throw cError("a picture of " + size(crop.wholeWidth, crop.wholeHeight) + " has no " +
                 (width * height == 1 ? "pixel " : size(width, height) + " pixels at ") +
                 std::to_string(left) + "," + std::to_string(top));
  }
  return {left, top, left + width, top + height};
}

/// Far enough to shade the large forms, and near enough that the walls of a room leave its middle open.
float occlusionReachFor(const cBvh& bvh) {
  const cBox bounds = bvh.nodes[0].bounds();
  return bounds.empty() ? infinity : length(bounds.size()) / 4;
}

}  // namespace

struct cRenderer::cState {
  cState(const cScene& scene, int threadLimit) : threads(threadLimit), lighting(scene) {
    threads.run([&] { world = std::make_unique<cWorld>(scene, cPurpose::binsAndTree); });
  }

  /// Makes what a frame needs and lacks. Made now, it has all threads to help.
  void prepare(const cFrameOptions& options, bool wantsLight) {
    const cPrimitives& primitives = world->primitives();
    const bool isShaded = wantsLight && options.mode == cRenderMode::shaded;
    if (isShaded && primitives.copies.empty()) shadows.prepare(primitives, lighting.lights);
    if (options.mode == cRenderMode::path && !paths) {
      skyCells = paths.emplace(primitives, lighting, skyCells).skyCells;
    }
    if (options.mode == cRenderMode::path || options.mode == cRenderMode::ao || !primitives.copies.empty() ||
        (isShaded && options.bounces != 0 && lighting.materials.hasBounces)) {
      world->bvh();
    }
  }

  /// `amend(job)` may add to the job before it is done.
  template <class Pixel, class Amend>
  cRayCounts trace(const cCamera2& camera, tImage<Pixel>& picture, const cFrameOptions& options,
                   const Amend& amend) {
    check(options);
    const cCrop crop = options.crop.value_or(cCrop{picture.width(), picture.height()});
    const cPortion window = windowOf(crop, picture.width(), picture.height());
    cRayCounts counts;
    threads.run([&] {
      const cEyeBins eye{world->primitives(), camera, crop.wholeWidth, crop.wholeHeight};
      prepare(options, !std::is_same_v<Pixel, float>);
      const float reach = options.mode == cRenderMode::ao ? occlusionReachFor(world->bvh()) : 0;
      cFrameJob job{*world,  lighting, shadows, paths ? &*paths : nullptr, reach, eye,
                    options, &picture, window};
      amend(job);
      counts = traceFrame(job, threads.count());
    });
    return counts;
  }

  template <class Pixel>
  cRayCounts render(const cCamera2& camera, tImage<Pixel>& picture, const cFrameOptions& options) {
    return trace(camera, picture, options, [](cFrameJob& /*asItIs*/) {});
  }

  template <class Pixel>
  cRayCounts refine(const cCamera2& camera, tImage<Pixel>& picture, const cFrameOptions& options) {
    // A frame that throws has added to only some of the sums, so the count stays 0 until it is through.
    int earlier = std::exchange(samplesSoFar, 0);
    const cRayCounts counts = trace(camera, picture, options, [&](cFrameJob& job) {
      const cSampledView view{cTransform::fromColumns(camera.right, camera.down, camera.dir, camera.loc),
                              camera.parallel,
                              job.window,
                              options.crop,
                              options.mode,
                              options.bounces,
                              options.lens};
      if (std::exchange(sampled, view) != view) earlier = 0;
      sums.resize(job.window.blockCount() * blockSide * blockSide * 3);
      job.earlierSamples = earlier;
      job.sums = sums;
    });
    samplesSoFar = earlier + options.samples;
    return counts;
  }

  cThreads threads;
  cLighting lighting;
  std::unique_ptr<cWorld> world;
  cShadowCache shadows;
  std::optional<cPathScene> paths;
  std::shared_ptr<const cSkyCells> skyCells;  ///< They outlast `paths`, since a panorama seldom changes.

  cSampledView sampled;
  int samplesSoFar = 0;
  std::vector<float> sums;
};

cRayCounts& cRayCounts::operator+=(const cRayCounts& more) {
  eyeRays += more.eyeRays;
  eyeHits += more.eyeHits;
  shadowRays += more.shadowRays;
  reflectRays += more.reflectRays;
  refractRays += more.refractRays;
  return *this;
}

cFrameOptions stillOptions(const cView& view, cRenderMode mode) {
  // Enough for smooth edges, and for noise that one has to look for.
  const int samples = mode == cRenderMode::path ? 256 : mode == cRenderMode::ao ? 64 : 16;
  const float focus = view.lens.focus != 0 ? view.lens.focus : length(view.at - view.eye);
  return {.mode = mode, .samples = samples, .exposure = view.exposure, .lens = {view.lens.aperture, focus}};
}

cRenderer::cRenderer(const cScene& scene, int threads) : state(std::make_unique<cState>(scene, threads)) {}
cRenderer::cRenderer(cRenderer&&) noexcept = default;
cRenderer& cRenderer::operator=(cRenderer&&) noexcept = default;
cRenderer::~cRenderer() = default;

void cRenderer::update(const cScene& scene) {
  cLighting lighting{scene};
  state->threads.run([&] { state->shadows.forget(state->world->update(scene)); });
  state->lighting = std::move(lighting);
  state->paths.reset();
  restart();
}

cRayCounts cRenderer::render(const cCamera2& camera, cImage& picture, const cFrameOptions& options) {
  return state->render(camera, picture, options);
}

cRayCounts cRenderer::render(const cCamera2& camera, cFloatImage& picture, const cFrameOptions& options) {
  return state->render(camera, picture, options);
}

cRayCounts cRenderer::render(const cCamera2& camera, cDepthImage& picture, const std::optional<cCrop>& crop) {
  return state->render(camera, picture, {.crop = crop});
}

cRayCounts cRenderer::refine(const cCamera2& camera, cImage& picture, const cFrameOptions& options) {
  return state->refine(camera, picture, options);
}

cRayCounts cRenderer::refine(const cCamera2& camera, cFloatImage& picture, const cFrameOptions& options) {
  return state->refine(camera, picture, options);
}

int cRenderer::samplesSoFar() const { return state->samplesSoFar; }

void cRenderer::restart() { state->samplesSoFar = 0; }

cExplanation cRenderer::explain(const cCamera2& camera, int width, int height, cPixelPlace pixel,
                                const cFrameOptions& options) {
  if (options.mode == cRenderMode::normal) throw cError("a picture of normals has no light to explain");
  cFrameOptions ofPixel = options;
  ofPixel.crop = cCrop{width, height, pixel};
  cExplanation explanation{.place = pixel};
  cImage picture{1, 1};
  state->trace(camera, picture, ofPixel, [&](cFrameJob& job) {
    explanation.samples.resize(static_cast<std::size_t>(options.samples));
    job.explanation = &explanation;
  });
  explanation.pixel = picture.at(0, 0);
  return explanation;
}

int cRenderer::threads() const { return state->threads.count(); }

cImage render(const cScene& scene, const cRenderOptions& options) {
  const cView asked = scene.view.value_or(cView{});
  cImage picture{options.width != 0 ? options.width : asked.width,
                 options.height != 0 ? options.height : asked.height};
  cRenderer renderer{scene, options.threads};
  const cView view = viewOf(scene, picture.aspect());
  cFrameOptions frame = stillOptions(view, options.mode);
  frame.samples = options.samples.value_or(frame.samples);
  frame.bounces = options.bounces;
  renderer.render(options.camera.value_or(view.camera(picture.width(), picture.height())), picture, frame);
  return picture;
}

}  // namespace raywick
