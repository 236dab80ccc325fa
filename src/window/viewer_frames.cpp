#include "window/viewer_frames.hpp"

#include <utility>

#include "raywick/base/error.hpp"
#include "window/screenshot.hpp"

namespace raywick {

cViewer::cViewer(cScene shown, cViewerOptions chosen) : options(std::move(chosen)), scene(std::move(shown)) {}

cNextFrame cViewer::drawFrame(const cInput& input, cFrame& frame) {
  if (input.wasPressed(cKey::escape)) return cNextFrame::never;
  cImage& picture = frame.picture;
  if (!input.presses.empty()) notice.clear();
  for (const cKey key : input.presses) obey(key);
  if (vantage.resize(picture)) restart();
  if (vantage.steer(input, mayFly())) {
    restart();
    notice.clear();  // It may describe the view that has just been left.
  }
  if (isPlaying()) play(input.seconds);
  if (!isFinished()) draw(input.seconds, picture);

  if (input.wasPressed(cKey::p)) takeScreenshot(picture);
  if (input.wasPressed(cKey::o) && options.describe) {
    tell(options.describe(
        {picture.width(), picture.height(), vantage.pose(), vantage.ownView(), wires.look()}));
  }
  frame.status = statusText(picture);
  const cKeysInUse keys{flies(), showsWires, canMove(), static_cast<bool>(options.describe)};
  frame.help = showsHelp ? helpText(keys) : "";
  return isPlaying() || !isFinished() ? cNextFrame::soon : cNextFrame::afterInput;
}

bool cViewer::reload() {
  std::optional<cScene> newer;
  try {
    newer = options.reload();
  } catch (const cError& error) {
    problem = error.what();
    if (options.onMessage) options.onMessage(problem);
    return true;
  }
  if (!newer) return false;
  const cVectorD shift = scene.origin - newer->origin;
  scene = std::move(*newer);
  problem.clear();
  vantage.sceneReplaced(shift.as<float>());
  rays.sceneMoved();
  wires.sceneMoved();
  restart();
  return true;
}

void cViewer::obey(cKey key) {
  if (key == cKey::h) showsHelp = !showsHelp;
  if (key == cKey::space && canMove()) isPaused = !isPaused;
  if (key == cKey::tab && !showsWires) rays.nextMode();
  if (key == cKey::l && showsWires) wires.nextLineStyle();
  if (key == cKey::c && showsWires) wires.nextColoring();
  if (key == cKey::b && showsWires) wires.nextHiddenLines();
  if (key == cKey::f && showsWires) wires.nextEdges();
  if (key == cKey::t) {
    showsWires = !showsWires;
    drawTime = {};
    restart();
  }
}

void cViewer::restart() {
  rays.restart();
  wires.restart();
}

void cViewer::play(double seconds) {
  if (showsWires && wires.showsRainbow()) wires.moveRainbow(seconds);
  if (!options.animate) return;
  options.animate(scene, sceneSeconds);
  sceneSeconds += seconds;
  rays.sceneMoved();
  wires.sceneMoved();
  restart();
}

void cViewer::draw(double secondsPassed, cImage& picture) {
  drawTime.add(showsWires ? wires.draw(vantage.shot(), picture)
                          : rays.improve(vantage.shotWithModelAtRest(), picture));
  frameTime.add(secondsPassed);
}

/// A failure is only reported: it should not cost the user the view that they have found.
void cViewer::takeScreenshot(const cImage& picture) {
  try {
    tell("saved " + saveScreenshot(picture, options.screenshotFolder).string());
  } catch (const cError& error) {
    tell(std::string{"no screenshot: "} + error.what());
  }
}

void cViewer::tell(std::string message) {
  notice = std::move(message);
  if (options.onMessage) options.onMessage(notice);
}

std::string cViewer::statusText(const cImage& picture) const {
  std::string text = speedText(frameTime.seconds, drawTime.seconds, showsWires);
  text += showsWires ? lookText(wires.look()) : modeText(rays.mode(), rays.samples());
  if (canMove() && isPaused) text += "   paused";
  if (!flies()) text += '\n' + poseText(vantage.pose());
  if (!showsWires && !hasSurfaces(scene)) text += "\nrays cannot hit lines or points: T shows them";
  if (!problem.empty()) text += "\nThis is the last good scene.\n" + wrapped(problem, picture.width());
  if (!notice.empty()) text += '\n' + wrapped(notice, picture.width());
  return text;
}

}  // namespace raywick
