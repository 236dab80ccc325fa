#include "window/display.hpp"

#include <SDL.h>

#include "raywick/base/error.hpp"
#include "raywick/window/window.hpp"

namespace raywick {
namespace {

/// Left alone, SDL tries every driver in turn. That prints errors, and can take over a server's console.
/// This narrows it to the desktops that the environment names. SDL_VIDEODRIVER still has the last word.
void chooseDrivers() {
#ifdef __unix__
  const auto isSet = [](const char* name) {
    const char* value = SDL_getenv(name);
    return value != nullptr && *value != '\0';
  };
  if (!isSet("DISPLAY") && !isSet("WAYLAND_DISPLAY") && !isSet("SDL_VIDEODRIVER")) {
    throw cError("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set");
  }
  SDL_SetHint(SDL_HINT_VIDEODRIVER, isSet("WAYLAND_DISPLAY") ? "x11,wayland" : "x11");
#endif
}

/// SDL wants SDL_Quit() even when each of its systems has been stopped, but the program may still use others.
void stopVideo() {
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
  if (SDL_WasInit(0) == 0) SDL_Quit();
}

}  // namespace

cDisplay::cDisplay(bool closesOnInterrupt) {
  chooseDrivers();
  // SDL's defaults suit a full-screen game. Ctrl-C, the screen saver and the desktop's effects are not ours.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, closesOnInterrupt ? "0" : "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) throwSdlError("there is no display");

  const std::string driver = SDL_GetCurrentVideoDriver();
  if (driver == "offscreen" || driver == "dummy" || driver == "evdev") {
    stopVideo();
    throw cError("there is no display: SDL's driver '" + driver + "' shows nothing");
  }
  // X11 takes pixels straight from shared memory. Going through OpenGL would only add copies.
  if (driver == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

cDisplay::~cDisplay() { stopVideo(); }

void throwSdlError(const std::string& what) { throw cError(what + ": " + SDL_GetError()); }

bool hasDisplay() {
  try {
    const cDisplay display;
    return true;
  } catch (const cError&) {
    return false;
  }
}

}  // namespace raywick
