// The viewer's ray-traced picture: quick while the view moves, and ever smoother while it is still.
#pragma once

#include <chrono>
#include <optional>

#include "raywick/render/renderer.hpp"
#include "raywick/window/viewer.hpp"
#include "window/vantage.hpp"

namespace raywick {

/// Ray traces a scene a few samples at a time. It builds nothing until it is first asked to draw.
class cTracedPicture {
 public:
  /// All arguments must outlive it.
  cTracedPicture(const cScene& shown, const cViewerOptions& chosen, const cVantage& from)
      : scene(shown), options(chosen), vantage(from), shownMode(chosen.mode) {}

  /// Says that the picture is out of date.
  void restart();

  /// Says that the scene is no longer what was last traced.
  void sceneMoved() { isStale = true; }

  void nextMode();
  cViewerMode mode() const { return shownMode; }

  /// Makes the picture brighter by this many `stops`, and keeps its samples.
  void brighten(float stops);
  float exposure() const;

  /// How many samples each pixel has.
  int samples() const { return sampleCount; }

  /// Whether more samples would add nothing.
  bool isFinished() const { return sampleCount >= samplesWanted() && shownExposure == exposure(); }

  /// Adds samples to `picture`. Returns the seconds that one for each pixel takes.
  double improve(cImage& picture);

  /// Why `pixel` of `picture` has its color. If that is out of date or only a sketch, it is traced first.
  cExplanation explain(cImage& picture, cPixelPlace pixel);

 private:
  using cClock = std::chrono::steady_clock;

  int samplesWanted() const;
  cFrameOptions frameOptions(int samples) const;
  cRenderer& currentRenderer();
  void sketch(cImage& picture, int coarseness);
  int addSamples(cImage& picture);

  const cScene& scene;
  const cViewerOptions& options;
  const cVantage& vantage;
  cViewerMode shownMode;
  std::optional<cRenderer> renderer;
  cTransform tracedModel;
  bool isStale = true;
  int sampleCount = 0;
  float addedStops = 0;
  float shownExposure = 0;
  std::optional<cClock::time_point> sketchedAt;  // Set while the picture is a sketch of the present view.
  double sampleSeconds = infinity;               // Until it is known, a sketch is as coarse as can be.
};

}  // namespace raywick
