// Turning SDL's events into a cInput.
#pragma once

#include <SDL.h>

#include "raywick/window/input.hpp"

namespace raywick {

/// Gathers the events that arrive between two frames.
class cEventReader {
 public:
  /// Takes note of `event`.
  void read(const SDL_Event& event);

  /// Whether the user has closed the window.
  bool isClosed() const { return closed; }

  /// Whether a key is held, or anything has happened that the next frame might answer.
  bool hasNews() const { return news || !gathered.held.empty(); }

  /// Hands over what it has gathered, and starts on the next frame's.
  cInput take();

 private:
  void readKey(const SDL_KeyboardEvent& event);
  void readButton(const SDL_MouseButtonEvent& event);
  void readMotion(const SDL_MouseMotionEvent& event);

  cInput gathered;
  std::optional<cMouseOffset> pressedAt;  // Where the left button went down, until that turns into a drag.
  cMouseOffset wobble;                    // How far the mouse has moved since.
  bool news = false;
  bool closed = false;
};

}  // namespace raywick
