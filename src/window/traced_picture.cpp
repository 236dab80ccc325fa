#include "window/traced_picture.hpp"

#include <cmath>

namespace raywick {
namespace {

/// How long one frame may trace, in seconds: little enough that a key is answered at once. Paths get longer,
/// or showing each frame would take a good share of the minutes that they refine for.
constexpr double shadingBudget = 0.012;
constexpr double pathBudget = 0.04;

/// The most pixels a side that one pixel of a sketch stands for. With more, there is nothing to steer by.
constexpr int coarsest = 8;

/// A drag has pauses. If a slow, full frame began in each, the view would move in jerks.
constexpr std::chrono::milliseconds settlingTime{150};

/// Where more samples make no difference that the eye can see.
constexpr int samplesForEdges = 64;
constexpr int samplesForNoise = 4096;

}  // namespace

void cTracedPicture::restart() {
  sampleCount = 0;
  sketchedAt.reset();
  if (renderer) renderer->restart();
}

void cTracedPicture::nextMode() {
  shownMode = static_cast<cViewerMode>((static_cast<std::size_t>(shownMode) + 1) % viewerModeNames.size());
  sampleSeconds = infinity;
  restart();
}

void cTracedPicture::brighten(float stops) {
  addedStops += limited(exposure() + stops, -maxExposure, maxExposure) - exposure();
  // Showing it takes one more sample.
  if (sampleCount == maxSamples) restart();
}

float cTracedPicture::exposure() const {
  const float first = options.exposure.value_or(scene.view.value_or(cView{}).exposure);
  return limited(first + addedStops, -maxExposure, maxExposure);
}

int cTracedPicture::samplesWanted() const {
  // Distances cannot be averaged across an edge, so a depth picture is done after one sample.
  if (shownMode == cViewerMode::depth) return 1;
  return options.samples.value_or(isRandom(shownMode) ? samplesForNoise : samplesForEdges);
}

cFrameOptions cTracedPicture::frameOptions(int samples) const {
  cFrameOptions frame = stillOptions(vantage.view(), renderModeOf(shownMode));
  frame.samples = samples;
  frame.bounces = options.bounces;
  frame.exposure = exposure();
  frame.lens = {options.aperture.value_or(frame.lens.aperture), options.focus.value_or(frame.lens.focus)};
  if (vantage.pose().projection != cViewpoint::perspective) frame.lens = {};
  return frame;
}

double cTracedPicture::improve(cImage& picture) {
  const cClock::time_point start = cClock::now();
  if (sketchedAt && start - *sketchedAt < settlingTime) return sampleSeconds;
  const bool hasJustMoved = sampleCount == 0 && !sketchedAt;
  const auto coarseness =
      static_cast<int>(limited(std::ceil(std::sqrt(sampleSeconds / pathBudget)), 1, coarsest));
  double added = 1.0 / (coarseness * coarseness);
  if (hasJustMoved && isRandom(shownMode) && coarseness > 1) {
    sketch(picture, coarseness);
  } else {
    added = addSamples(picture);
  }
  return sampleSeconds = std::chrono::duration<double>{cClock::now() - start}.count() / added;
}

cExplanation cTracedPicture::explain(cImage& picture, cPixelPlace pixel) {
  if (sampleCount == 0 || shownExposure != exposure()) addSamples(picture);
  return currentRenderer().explain(vantage.shotWithModelAtRest().camera, picture.width(), picture.height(),
                                   pixel, frameOptions(sampleCount));
}

cRenderer& cTracedPicture::currentRenderer() {
  const cTransform model = vantage.shotWithModelAtRest().model;
  if (!renderer) {
    renderer.emplace(posed(scene, model), options.threads);
  } else if (isStale || model != tracedModel) {
    renderer->update(posed(scene, model));
  }
  tracedModel = model;
  isStale = false;
  return *renderer;
}

/// Traces one path for each square of `coarseness` pixels a side.
void cTracedPicture::sketch(cImage& picture, int coarseness) {
  cImage small{(picture.width() + coarseness - 1) / coarseness,
               (picture.height() + coarseness - 1) / coarseness};
  currentRenderer().render(vantage.shotWithModelAtRest().camera, small, frameOptions(1));
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) picture.at(x, y) = small.at(x / coarseness, y / coarseness);
  }
  sketchedAt = cClock::now();
}

/// Returns how many samples it traced for each pixel.
int cTracedPicture::addSamples(cImage& picture) {
  cRenderer& tracer = currentRenderer();
  const cCamera2 camera = vantage.shotWithModelAtRest().camera;
  sketchedAt.reset();
  shownExposure = exposure();
  if (shownMode == cViewerMode::depth) {
    cDepthImage depths(picture.width(), picture.height());
    tracer.render(camera, depths);
    picture = shownAsGray(depths);
    return sampleCount = 1;
  }
  if (sampleCount == 0 && !isRandom(shownMode)) {
    // The view has just changed, and may well change again. render() is spared keeping sums for later.
    tracer.render(camera, picture, frameOptions(1));
    return sampleCount = 1;
  }
  const double fitting = (isRandom(shownMode) ? pathBudget : shadingBudget) / sampleSeconds;
  const int added = static_cast<int>(maximum(minimum<double>(fitting, samplesWanted() - sampleCount), 1.0));
  tracer.refine(camera, picture, frameOptions(added));
  sampleCount = tracer.samplesSoFar();
  return added;
}

}  // namespace raywick
