/// @file
/// Flying through a scene while it is ray traced. Link `raywick::window`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "raywick/scene/scene.hpp"
#include "raywick/window/window.hpp"

namespace raywick {

/// What the viewer shows.
enum class cViewerMode : std::uint8_t {
  shaded,  ///< As cRenderMode::shaded.
  depth,   ///< Distance from the eye: the nearest thing in view is white, and a miss is black.
  normal,  ///< As cRenderMode::normal.
};

/// How the viewer starts out.
struct cViewerOptions {
  std::string title = "raywick";           ///< What the title bar says.
  int width = 1280;                        ///< The window's width, in pixels.
  int height = 720;                        ///< The window's height, in pixels.
  int threads = 0;                         ///< 0 is all cores.
  cViewerMode mode = cViewerMode::shaded;  ///< What it shows first.
  int samples = 64;                        ///< A still view rests once each pixel has this many.
  int bounces = 4;                         ///< 0 is eye and shadow rays only.
  /// If there is one, it moves the scene to where it is after that many seconds, before each frame.
  std::function<void(cScene& scene, double seconds)> animate{};
  /// Where screenshots go, as `raywick-001.png` and so on. Empty is the current folder.
  std::filesystem::path screenshotFolder{};
  /// If there is one, it is told where a screenshot went, or why it could not be saved.
  std::function<void(const std::string& message)> onMessage{};
};

/// Shows @p scene in a window, starting from viewOf(), until the user presses Esc or closes it.
/// @throws cError if there is no display (see hasDisplay()), or an option is out of range.
void runViewer(cScene scene, const cViewerOptions& options = {});

}  // namespace raywick
