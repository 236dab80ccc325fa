#include "raywick/window/viewer.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <iomanip>
#include <sstream>
#include <utility>

#include "raywick/base/error.hpp"
#include "raywick/render/renderer.hpp"
#include "raywick/window/camera_controls.hpp"
#include "window/screenshot.hpp"

namespace raywick {
namespace {

constexpr std::array modeNames{"shaded", "depth", "normal"};

/// How long one frame may spend on refining, in seconds: little enough that a key is answered at once.
constexpr double refiningBudget = 0.012;

std::string helpText(bool isAnimated) {
  const std::string pause = isAnimated ? "   Space pause" : "";
  return "WASD fly   Q E sink, rise   Shift faster   Arrows look\n"
         "Drag orbit   Right drag pan   Wheel zoom   R reset\n"
         "Tab mode   P screenshot   H help   Esc close" +
         pause;
}

/// The mean of a time over the last several frames, steady enough to read.
struct cRecentMean {
  double seconds = 0;

  void add(double latest) {
    constexpr double weight = 0.1;
    seconds += (latest - seconds) * (seconds == 0 ? 1 : weight);
  }
};

class cViewer {
 public:
  cViewer(cScene shown, const cViewerOptions& chosen)
      : options(chosen),
        scene(std::move(shown)),
        controls(viewOf(scene, static_cast<float>(options.width) / static_cast<float>(options.height)),
                 scene.bounds()),
        renderer(scene, options.threads),
        mode(options.mode) {}

  cNextFrame drawFrame(const cInput& input, cFrame& frame) {
    if (input.wasPressed(cKey::escape)) return cNextFrame::never;
    if (!input.presses.empty()) notice.clear();
    for (const cKey key : input.presses) obey(key);
    const std::pair size{frame.picture.width(), frame.picture.height()};
    const bool isResized = std::exchange(lastSize, size) != size;
    if (controls.steer(input, frame.picture.height()) || isResized || isPlaying()) samples = 0;

    if (!isFinished()) trace(input.seconds, frame.picture);
    if (input.wasPressed(cKey::p)) takeScreenshot(frame.picture);
    frame.status = statusText();
    frame.help = showsHelp ? helpText(static_cast<bool>(options.animate)) : "";
    return isPlaying() || !isFinished() ? cNextFrame::soon : cNextFrame::afterInput;
  }

 private:
  bool isPlaying() const { return options.animate && !isPaused; }

  /// Distances cannot be averaged across an edge, so a depth picture is done after one sample.
  bool isFinished() const { return samples >= (mode == cViewerMode::depth ? 1 : options.samples); }

  void obey(cKey key) {
    if (key == cKey::h) showsHelp = !showsHelp;
    if (key == cKey::space) isPaused = !isPaused;
    if (key == cKey::tab) {
      mode = static_cast<cViewerMode>((static_cast<std::size_t>(mode) + 1) % modeNames.size());
      samples = 0;
    }
  }

  void trace(double secondsPassed, cImage& picture) {
    const auto start = std::chrono::steady_clock::now();
    if (isPlaying()) {
      options.animate(scene, sceneSeconds);
      sceneSeconds += secondsPassed;
      renderer.update(scene);
    }
    const int added = addSamples(picture);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    lastSampleSeconds = taken.count() / added;
    sampleTime.add(lastSampleSeconds);
    frameTime.add(secondsPassed);
  }

  /// Returns how many samples it traced for each pixel.
  int addSamples(cImage& picture) {
    const cCamera2 camera = controls.camera(picture.width(), picture.height());
    if (mode == cViewerMode::depth) {
      cDepthImage depths(picture.width(), picture.height());
      renderer.render(camera, depths);
      picture = shownAsGray(depths);
      return samples = 1;
    }
    cFrameOptions frameOptions{
        .mode = mode == cViewerMode::normal ? cRenderMode::normal : cRenderMode::shaded,
        .bounces = options.bounces};
    if (samples == 0) {
      // The view has just changed, and may well change again. render() is spared keeping sums for later.
      renderer.render(camera, picture, frameOptions);
      return samples = 1;
    }
    frameOptions.samples =
        static_cast<int>(limited(refiningBudget / lastSampleSeconds, 1, options.samples - samples));
    samples = renderer.refine(camera, picture, frameOptions);
    return frameOptions.samples;
  }

  /// A failure is only reported: it should not cost the user the view that they have found.
  void takeScreenshot(const cImage& picture) {
    try {
      notice = "saved ";
      notice += saveScreenshot(picture, options.screenshotFolder).string();
    } catch (const cError& error) {
      notice = "no screenshot: ";
      notice += error.what();
    }
    if (options.onMessage) options.onMessage(notice);
  }

  std::string statusText() const {
    std::ostringstream text;
    text << std::fixed << std::setprecision(0) << 1 / frameTime.seconds << " fps   " << std::setprecision(1)
         << sampleTime.seconds * 1000 << " ms to trace   " << modeNames.at(static_cast<std::size_t>(mode));
    if (samples > 1) text << "   " << samples << " samples";
    if (options.animate && isPaused) text << "   paused";
    if (!notice.empty()) text << '\n' << notice;
    return text.str();
  }

  const cViewerOptions& options;
  cScene scene;
  cCameraControls controls;
  cRenderer renderer;
  cViewerMode mode;

  bool showsHelp = true;
  bool isPaused = false;
  std::string notice;
  double sceneSeconds = 0;

  std::pair<int, int> lastSize;
  int samples = 0;  // In each pixel on the screen. 0 says that the picture is out of date.
  double lastSampleSeconds = 0;
  cRecentMean sampleTime;
  cRecentMean frameTime;
};

}  // namespace

void runViewer(cScene scene, const cViewerOptions& options) {
  checkedPixelCount(options.width, options.height);
  if (options.samples < 1 || options.samples > maxSamples) {
    throw cError("samples must be from 1 to " + std::to_string(maxSamples));
  }
  cViewer viewer{std::move(scene), options};
  runWindow({options.title, options.width, options.height},
            [&](const cInput& input, cFrame& frame) { return viewer.drawFrame(input, frame); });
}

}  // namespace raywick
