/// @file
/// Flying through a scene or holding a model, ray traced or as wires. Link `raywick::window`.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "raywick/scene/scene.hpp"
#include "raywick/window/window.hpp"
#include "raywick/wire/wire_renderer.hpp"

namespace raywick {

/// What the viewer's rays show.
enum class cViewerMode : std::uint8_t {
  shaded,  ///< As cRenderMode::shaded.
  depth,   ///< Distance from the eye: the nearest thing in view is white, and a miss is black.
  normal,  ///< As cRenderMode::normal.
};

/// The name of each cViewerMode, in order.
inline constexpr std::array<std::string_view, 3> viewerModeNames{"shaded", "depth", "normal"};

/// All that the user has set in the viewer: enough to draw its wires again.
struct cViewerSettings {
  int width = 0;                ///< The picture's width, in pixels.
  int height = 0;               ///< The picture's height, in pixels.
  cPose pose{};                 ///< How the model is held.
  std::optional<cView> view{};  ///< From where it is seen, unless that is fittedView().
  cWireOptions look{};          ///< How its wires look.
};

/// How the viewer starts out.
struct cViewerOptions {
  std::string title = "raywick";           ///< What the title bar says.
  int width = 1280;                        ///< The window's width, in pixels.
  int height = 720;                        ///< The window's height, in pixels.
  int threads = 0;                         ///< 0 is all cores.
  cViewerMode mode = cViewerMode::shaded;  ///< What its rays show first.
  int samples = 64;                        ///< A still view rests once each pixel has this many.
  int bounces = 4;                         ///< 0 is eye and shadow rays only.
  bool wires = false;                      ///< Whether it opens as wires.
  /// Whether the keys fly while it traces rays in perspective. At any other time they hold the model.
  bool flies = true;
  cPose pose{};                 ///< How the model is held at first.
  std::optional<cView> view{};  ///< The view in that pose's projection. With none, fittedView().
  cWireOptions look{};          ///< How wires look at first.
  /// If there is one, it moves the scene to where it is after that many seconds, before each frame.
  std::function<void(cScene& scene, double seconds)> animate{};
  /// If there is one, it is asked a few times a second for a scene to show in place of the last. If it throws
  /// cError, the last one stays, and the error shows until there is another.
  std::function<std::optional<cScene>()> reload{};
  /// Where screenshots go, as `raywick-001.png` and so on. Empty is the current folder.
  std::filesystem::path screenshotFolder{};
  /// If there is one, it is told where a screenshot went or why it could not be saved, and what #describe
  /// says.
  std::function<void(const std::string& message)> onMessage{};
  /// If there is one, the O key shows what it makes of the settings, such as a command that draws them.
  std::function<std::string(const cViewerSettings& settings)> describe{};
};

/// Shows @p scene in a window until the user presses Esc or closes it.
/// @throws cError if there is no display (see hasDisplay()), or an option is out of range.
void runViewer(cScene scene, const cViewerOptions& options = {});

}  // namespace raywick
