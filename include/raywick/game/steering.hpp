/// @file
/// From what a player's hands do in each frame to what the rules get in each tick.
#pragma once

#include "raywick/game/rules.hpp"

namespace raywick {

/// What a player's hands did during one frame.
struct cHands {
  float forward = 0;        ///< 1 while a key asks to go forward, -1 for backward, and 0 for neither.
  float rightward = 0;      ///< The same for right and left.
  float turn = 0;           ///< The same for turning right and left.
  float mouseTurn = 0;      ///< How far the mouse asks to turn right, in degrees.
  bool fires = false;       ///< Whether the trigger is down.
  bool togglesMap = false;  ///< Whether the map's key went down.
  bool pressesKey = false;  ///< Whether any key went down.
};

/// Gathers frames into ticks. A tap between two ticks is not lost, and a held key gathers speed, so that a
/// tap makes a small correction and a hold a quick turn.
class cSteering {
 public:
  /// Takes note of one frame.
  void note(const cHands& hands);

  /// The controls for the next tick of @p game.
  cControls take(const cGame& game);

 private:
  cHands latest;         ///< The last frame.
  cHands gathered;       ///< All frames since the last tick.
  bool hasNews = false;  ///< Whether there has been a frame since the last tick.
  int forward = 0;
  int rightward = 0;
  int keyTurn = 0;
};

}  // namespace raywick
