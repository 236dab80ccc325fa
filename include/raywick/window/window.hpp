/// @file
/// A window that shows one picture after another. Link `raywick::window`, which also defines the macro
/// `RAYWICK_HAS_WINDOW`.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "raywick/image/image.hpp"
#include "raywick/window/input.hpp"

namespace raywick {

/// How a window starts out.
struct cWindowOptions {
  std::string title = "raywick";  ///< What its title bar says.
  int width = 1280;               ///< In pixels. A window too large for the screen shrinks, in proportion.
  int height = 720;               ///< In pixels.
  /// Whether Ctrl-C and SIGTERM close the window, so that runWindow() returns, instead of ending the program.
  bool closesOnInterrupt = false;
  /// If there is one, it is asked a few times a second, between frames, whether something other than the user
  /// calls for a frame. That wakes a window that sleeps.
  std::function<bool()> hasNews{};
};

/// What a window shows. Each frame starts as the last one was left.
struct cFrame {
  cImage picture{};         ///< It has the window's size. After a resize, it is new and black.
  std::string status{};     ///< Text to show over the top left corner. It does not change #picture.
  std::string help{};       ///< Text to show over the bottom left corner.
  bool holdsMouse = false;  ///< Hides the pointer and keeps it in the window, so cInput::motion never ends.
  std::optional<cMouseOffset> marker{};  ///< A pixel to show cross hairs around, over #picture.
};

/// When a window should ask for another frame.
enum class cNextFrame : std::uint8_t {
  soon,        ///< As soon as the screen can show one.
  afterInput,  ///< After a key, a click, a drag or a resize. Until then the program sleeps, unless a key is
               ///< held.
  never,       ///< Close the window.
};

/// Draws a frame, given what the user has done since the last one.
using cFrameCallback = std::function<cNextFrame(const cInput&, cFrame&)>;

/// Whether there is a screen to open a window on. SDL's drivers that draw to nowhere do not count.
bool hasDisplay();

/// Opens a window and shows what @p drawFrame draws, until that says to stop or the user closes the window.
/// Call it from the main thread. If @p drawFrame throws, the window closes and the exception passes on.
/// @throws cError if there is no display, or the size is not one that a picture can have.
void runWindow(const cWindowOptions& options, const cFrameCallback& drawFrame);

}  // namespace raywick
