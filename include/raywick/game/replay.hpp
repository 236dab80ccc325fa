/// @file
/// A game as what it started from and what the player did. `docs/game.md` describes the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "raywick/game/rules.hpp"

namespace raywick {

/// The most ticks that a replay may have: nearly six days.
inline constexpr int maxReplayTicks = 10000000;

/// All that it takes to repeat a game exactly.
struct cReplay {
  cGameSetup setup{};              ///< What it starts from.
  std::vector<cControls> ticks{};  ///< What the player does in each tick.

  /// Whether both are equal.
  bool operator==(const cReplay&) const = default;
};

/// @p replay as its file has it. Of an arena, that holds only a fingerprint.
std::string replayText(const cReplay& replay);

/// The replay in the file at @p path. If it was recorded on a drawn map, @p arena must be that map.
/// @throws cError if the file cannot be read, is wrong or cut short, or does not go with @p arena.
cReplay readReplay(const std::filesystem::path& path, std::optional<cArena> arena = {});

/// The game at the end of @p replay. @throws cError as makeLevel() does.
cGame playThrough(const cReplay& replay);

}  // namespace raywick
