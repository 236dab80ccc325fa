#include "window/viewer_frames.hpp"

#include <utility>

#include "raywick/base/error.hpp"
#include "window/screenshot.hpp"

namespace raywick {
namespace {

/// The step of a camera's exposure dial.
constexpr float stopsPerKey = 0.5F;

}  // namespace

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
  if (input.tap && !showsWires) explain(*input.tap, picture);
  if (!marker && isPlaying()) play(input.seconds);
  if (!marker && !isFinished()) draw(input.seconds, picture);

  if (input.wasPressed(cKey::p)) takeScreenshot(picture);
  if (input.wasPressed(cKey::o) && options.describe) {
    tell(options.describe(
        {picture.width(), picture.height(), vantage.pose(), vantage.ownView(), wires.look()}));
  }
  frame.status = statusText(picture);
  const cKeysInUse keys{flies(), showsWires, canMove(), static_cast<bool>(options.describe)};
  frame.help = showsHelp ? helpText(keys) : "";
  frame.marker = marker;
  return !marker && (isPlaying() || !isFinished()) ? cNextFrame::soon : cNextFrame::afterInput;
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
  if (key == cKey::space && canMove() && !marker) isPaused = !isPaused;
  const bool isExposureKey = key == cKey::leftBracket || key == cKey::rightBracket;
  if (key == cKey::space || key == cKey::tab || isExposureKey) marker.reset();
  if (isExposureKey && !showsWires && showsLight(rays.mode())) {
    rays.brighten(key == cKey::rightBracket ? stopsPerKey : -stopsPerKey);
  }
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
  marker.reset();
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
  drawTime.add(showsWires ? wires.draw(vantage.shot(), picture) : rays.improve(picture));
  frameTime.add(secondsPassed);
}

void cViewer::explain(const cMouseOffset& place, cImage& picture) {
  if (place.x < 0 || place.y < 0 || place.x >= picture.width() || place.y >= picture.height()) return;
  if (!showsLight(rays.mode())) {
    notice = "only shaded, path and ao have light to explain";
    return;
  }
  const cExplanation explanation = rays.explain(picture, {place.x, place.y});
  marker = place;
  markerText = summaryText(explanation);
  if (options.onExplain) options.onExplain(explanation, scene.origin);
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
  text += showsWires ? lookText(wires.look()) : modeText(rays.mode(), rays.samples(), rays.exposure());
  if (canMove() && isPaused) text += "   paused";
  if (!flies()) text += '\n' + poseText(vantage.pose());
  if (!showsWires && !hasSurfaces(scene)) text += "\nrays cannot hit lines or points: T shows them";
  if (!problem.empty()) text += "\nThis is the last good scene.\n" + wrapped(problem, picture.width());
  if (marker) text += '\n' + markerText + "\nThe picture waits: Space lets it go on.";
  if (!notice.empty()) text += '\n' + wrapped(notice, picture.width());
  return text;
}

}  // namespace raywick
