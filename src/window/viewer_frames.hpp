// The viewer without its window: input goes in, and frames come out.
#pragma once

#include <string>

#include "window/traced_picture.hpp"
#include "window/vantage.hpp"
#include "window/viewer_text.hpp"
#include "window/wire_picture.hpp"

namespace raywick {

/// Hands each key to the part that it is for, and has wires or rays draw what has changed.
class cViewer {
 public:
  cViewer(cScene shown, cViewerOptions chosen);

  // Its parts refer to its scene and options.
  cViewer(const cViewer&) = delete;
  cViewer& operator=(const cViewer&) = delete;

  cNextFrame drawFrame(const cInput& input, cFrame& frame);

  /// Asks for a newer scene. Returns whether there is something new to show: that, or an error.
  bool reload();

 private:
  bool mayFly() const { return options.flies && !showsWires; }
  bool flies() const { return vantage.flies(mayFly()); }
  bool canMove() const { return options.animate || (showsWires && wires.showsRainbow()); }
  bool isPlaying() const { return canMove() && !isPaused; }
  bool isFinished() const { return showsWires ? wires.isFinished() : rays.isFinished(); }

  void obey(cKey key);
  void restart();
  void play(double seconds);
  void draw(double secondsPassed, cImage& picture);
  void explain(const cMouseOffset& place, cImage& picture);
  void takeScreenshot(const cImage& picture);
  void tell(std::string message);
  std::string statusText(const cImage& picture) const;

  const cViewerOptions options;
  cScene scene;
  cVantage vantage{scene, options};
  cTracedPicture rays{scene, options, vantage};
  cWirePicture wires{scene, options};

  bool showsWires = options.wires;
  bool showsHelp = true;
  bool isPaused = false;
  /// The pixel that was clicked. While there is one, the picture stays as it was explained.
  std::optional<cMouseOffset> marker;
  std::string markerText;
  std::string notice;
  std::string problem;  ///< Why the scene on show is not the newest.
  double sceneSeconds = 0;
  cRecentMean drawTime;
  cRecentMean frameTime;
};

}  // namespace raywick
