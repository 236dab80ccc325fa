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

#include "raywick/render/renderer.hpp"
#include "raywick/scene/scene.hpp"
#include "raywick/window/window.hpp"
#include "raywick/wire/wire_renderer.hpp"

namespace raywick {

/// What the viewer's rays show.
enum class cViewerMode : std::uint8_t {
  shaded,  ///< As cRenderMode::shaded.
  path,    ///< As cRenderMode::path.
  ao,      ///< As cRenderMode::ao.
  depth,   ///< Distance from the eye: the nearest thing in view is white, and a miss is black.
  normal,  ///< As cRenderMode::normal.
};

/// The name of each cViewerMode, in order.
inline constexpr std::array<std::string_view, 5> viewerModeNames{"shaded", "path", "ao", "depth", "normal"};

/// The renderer's mode for @p mode. Depths need none, as they go by the kind of picture.
constexpr cRenderMode renderModeOf(cViewerMode mode) {
  if (mode == cViewerMode::path) return cRenderMode::path;
  if (mode == cViewerMode::ao) return cRenderMode::ao;
  return mode == cViewerMode::normal ? cRenderMode::normal : cRenderMode::shaded;
}

/// Whether @p mode follows random rays, so that it has a lens, and is noisy at first.
constexpr bool isRandom(cViewerMode mode) { return mode == cViewerMode::path || mode == cViewerMode::ao; }

/// Whether the pixels of @p mode hold light, which can be exposed and explained.
constexpr bool showsLight(cViewerMode mode) { return mode == cViewerMode::shaded || isRandom(mode); }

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
  /// A still view rests once each pixel has this many. With none, 64, or 4,096 for path and ao.
  std::optional<int> samples{};
  std::optional<int> bounces{};     ///< As cFrameOptions::bounces.
  std::optional<float> exposure{};  ///< In place of the cView::exposure of the scene's view.
  std::optional<float> aperture{};  ///< In place of its cLens::aperture.
  std::optional<float> focus{};     ///< In place of its cLens::focus.
  bool wires = false;               ///< Whether it opens as wires.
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
  /// If there is one, it is given the explanation of each pixel that is clicked, and the cScene::origin.
  std::function<void(const cExplanation& explanation, const cVectorD& origin)> onExplain{};
  /// If there is one, the O key shows what it makes of the settings, such as a command that draws them.
  std::function<std::string(const cViewerSettings& settings)> describe{};
};

/// Shows @p scene in a window until the user presses Esc or closes it.
/// @throws cError if there is no display (see hasDisplay()), or an option is out of range.
void runViewer(cScene scene, const cViewerOptions& options = {});

}  // namespace raywick
