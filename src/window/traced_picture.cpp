#include "window/traced_picture.hpp"

#include <chrono>

namespace raywick {
namespace {

/// How long one frame may spend on refining, in seconds: little enough that a key is answered at once.
constexpr double refiningBudget = 0.012;

}  // namespace

void cTracedPicture::nextMode() {
  shownMode = static_cast<cViewerMode>((static_cast<std::size_t>(shownMode) + 1) % viewerModeNames.size());
  restart();
}

bool cTracedPicture::isFinished() const {
  // Distances cannot be averaged across an edge, so a depth picture is done after one sample.
  return sampleCount >= (shownMode == cViewerMode::depth ? 1 : options.samples);
}

double cTracedPicture::improve(const cShot& shot, cImage& picture) {
  const auto start = std::chrono::steady_clock::now();
  if (isStale || shot.model != tracedModel) catchUp(shot.model);
  const int added = addSamples(shot.camera, picture);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return lastSampleSeconds = taken.count() / added;
}

void cTracedPicture::catchUp(const cTransform& model) {
  if (renderer) {
    renderer->update(posed(scene, model));
  } else {
    renderer.emplace(posed(scene, model), options.threads);
  }
  tracedModel = model;
  isStale = false;
}

/// Returns how many samples it traced for each pixel.
int cTracedPicture::addSamples(const cCamera2& camera, cImage& picture) {
  if (shownMode == cViewerMode::depth) {
    cDepthImage depths(picture.width(), picture.height());
    renderer->render(camera, depths);
    picture = shownAsGray(depths);
    return sampleCount = 1;
  }
  cFrameOptions frameOptions{
      .mode = shownMode == cViewerMode::normal ? cRenderMode::normal : cRenderMode::shaded,
      .bounces = options.bounces};
  if (sampleCount == 0) {
    // The view has just changed, and may well change again. render() is spared keeping sums for later.
    renderer->render(camera, picture, frameOptions);
    return sampleCount = 1;
  }
  frameOptions.samples =
      static_cast<int>(limited(refiningBudget / lastSampleSeconds, 1, options.samples - sampleCount));
  renderer->refine(camera, picture, frameOptions);
  sampleCount = renderer->samplesSoFar();
  return frameOptions.samples;
}

}  // namespace raywick
