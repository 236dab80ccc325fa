/// @file
/// What `play` does alike with and without a window.
#pragma once

#include "cli/arguments.hpp"
#include "raywick/game/painter.hpp"
#include "raywick/game/replay.hpp"

namespace raywick::cli {

/// One run of the game, and the record of it.
struct cSession {
  cGame game;
  std::vector<cControls> script;  ///< The ticks of `--replay`.
  cReplay record;

  /// Runs one tick: the script's while it lasts, and then as @p controls say.
  void advance(const cControls& controls);

  /// Writes the record to the file of `--record`, if there is one.
  void save(const cArguments& arguments) const;
};

/// Plays @p session in a window until it is closed. It exists only in a build with SDL2.
void playInWindow(cSession& session, cGamePainter& painter, cSize size, const cArguments& arguments);

}  // namespace raywick::cli
