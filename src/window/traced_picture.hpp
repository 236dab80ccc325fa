// The viewer's ray-traced picture: quick while the view moves, and ever smoother while it is still.
#pragma once

#include <optional>

#include "raywick/render/renderer.hpp"
#include "raywick/window/viewer.hpp"

namespace raywick {

/// Ray traces a scene a few samples at a time. It builds nothing until it is first asked to draw.
class cTracedPicture {
 public:
  /// Both arguments must outlive it.
  cTracedPicture(const cScene& shown, const cViewerOptions& chosen)
      : scene(shown), options(chosen), shownMode(chosen.mode) {}

  /// Says that the picture is out of date.
  void restart() { sampleCount = 0; }

  /// Says that the scene is no longer what was last traced.
  void sceneMoved() { isStale = true; }

  void nextMode();
  cViewerMode mode() const { return shownMode; }

  /// How many samples each pixel has.
  int samples() const { return sampleCount; }

  /// Whether more samples would add nothing.
  bool isFinished() const;

  /// Adds samples of what `shot` sees to `picture`. Returns the seconds that one for each pixel took.
  double improve(const cShot& shot, cImage& picture);

 private:
  void catchUp(const cTransform& model);
  int addSamples(const cCamera2& camera, cImage& picture);

  const cScene& scene;
  const cViewerOptions& options;
  cViewerMode shownMode;
  std::optional<cRenderer> renderer;
  cTransform tracedModel;
  bool isStale = true;
  int sampleCount = 0;
  double lastSampleSeconds = 0;
};

}  // namespace raywick
