// The viewer's wireframe.
#pragma once

#include <optional>

#include "raywick/window/viewer.hpp"

namespace raywick {

/// Draws a scene's wires in a look that keys can change. It finds no wires until it is first asked to draw.
class cWirePicture {
 public:
  /// `shown` must outlive it.
  cWirePicture(const cScene& shown, const cViewerOptions& options)
      : scene(shown), threads(options.threads), chosenLook(options.look) {}

  /// Says that the picture is out of date.
  void restart() { isDrawn = false; }

  /// Says that the scene is no longer what was last drawn.
  void sceneMoved() { renderer.reset(); }

  void nextLineStyle();
  void nextColoring();
  void nextHiddenLines();
  void nextEdges();
  const cWireOptions& look() const { return chosenLook; }

  bool showsRainbow() const { return chosenLook.coloring == cColoring::rainbow; }
  void moveRainbow(double seconds);

  bool isFinished() const { return isDrawn; }

  /// Draws what `shot` sees. Returns the seconds that it took.
  double draw(const cShot& shot, cImage& picture);

 private:
  const cScene& scene;
  int threads;
  cWireOptions chosenLook;
  std::optional<cWireRenderer> renderer;
  bool isDrawn = false;
};

}  // namespace raywick
