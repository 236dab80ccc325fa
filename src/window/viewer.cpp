#include "raywick/window/viewer.hpp"

#include <algorithm>
#include <utility>

#include "raywick/base/error.hpp"
#include "window/viewer_frames.hpp"

namespace raywick {

void runViewer(cScene scene, const cViewerOptions& options) {
  checkedPixelCount(options.width, options.height);
  if (const int samples = options.samples.value_or(1); samples < 1 || samples > maxSamples) {
    throw cError("samples must be from 1 to " + std::to_string(maxSamples));
  }
  cViewer viewer{std::move(scene), options};
  cWindowOptions window{options.title, options.width, options.height};
  if (options.reload) window.hasNews = [&] { return viewer.reload(); };
  runWindow(window, [&](const cInput& input, cFrame& frame) { return viewer.drawFrame(input, frame); });
}

}  // namespace raywick
