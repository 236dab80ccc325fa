/// @file
/// The game as plain state, and the tick that advances it. Nothing here knows of a clock, a key or a picture.
#pragma once

#include <cstdint>
#include <optional>

#include "raywick/game/dice.hpp"
#include "raywick/game/level.hpp"

namespace raywick {

inline constexpr float secondsPerTick = 0.05F;  ///< The rules advance twenty times a second.
inline constexpr int fullHealth = 64;           ///< What the player starts with.
inline constexpr int fullSpeed = 100;           ///< In percent of a third of a tile a tick.
inline constexpr int maxTurn = fullTurn / 30;   ///< 12° a tick.
inline constexpr int openingTicks = 36;         ///< How long a level's number shows.
inline constexpr int fallingTicks = 20;         ///< How long the last monster, or the player, takes to fall.
inline constexpr int cooldownTicks = 5;         ///< From one shot to the next.
inline constexpr int playerRadius = 14 * stepsPerUnit;   ///< Half the side of the player's square.
inline constexpr int monsterRadius = 20 * stepsPerUnit;  ///< Half a monster's width, for shots and walls.

/// What the player does during one tick. A number that is out of range counts as the nearest that is not.
struct cControls {
  int forward = 0;          ///< From -::fullSpeed, which is backward, to ::fullSpeed.
  int rightward = 0;        ///< From -::fullSpeed, which is to the left, to ::fullSpeed.
  int turn = 0;             ///< From -::maxTurn, which is to the left, to ::maxTurn.
  bool fires = false;       ///< Shoots, if the gun is ready.
  bool togglesMap = false;  ///< Shows or hides the map.
  bool restarts = false;    ///< Starts again, if the player is dead and has fallen.

  /// Whether all are equal.
  bool operator==(const cControls&) const = default;
};

/// What a game is doing.
enum class cPhase : std::uint8_t {
  opening,  ///< It shows the level's number.
  playing,  ///< The player and the monsters move.
  cleared,  ///< The last monster falls.
  dead,     ///< The player falls, and waits to start again.
};

/// Everything about a game at one moment. A copy is a saved game.
struct cGame {
  cGameSetup setup{};  ///< What it started from.
  cLevel level{};      ///< The level that is being played.
  cDice dice{};        ///< They decide who hits, and how hard.

  std::int64_t ticks = 0;          ///< How many have passed.
  cPhase phase = cPhase::opening;  ///< What it is doing.
  std::int64_t phaseBeganAt = 0;   ///< The tick at which it began that.
  int pausedTicks = 0;             ///< For how many more ticks a hit holds up play.

  cStance player{};            ///< Where the player is.
  cStance lastPlayer{};        ///< Where the player was a tick ago.
  int health = fullHealth;     ///< Below 0, the player is dead.
  int cooldown = 0;            ///< How many ticks of play until the gun is ready.
  std::int64_t score = 0;      ///< Since the last start.
  std::int64_t bestScore = 0;  ///< The highest that #score has been.
  bool showsMap = false;       ///< Whether the player has the map open.

  std::optional<std::int64_t> firedAt{};   ///< The tick of the last shot on this level.
  std::optional<std::int64_t> hitAt{};     ///< The tick at which the player was last hit there.
  std::optional<std::int64_t> healedAt{};  ///< The tick at which a kit was last taken there.

  /// How many monsters are alive.
  int monstersLeft() const;

  /// Whether the player is dead and has fallen, so that cControls::restarts has an effect.
  bool canRestart() const { return phase == cPhase::dead && ticks - phaseBeganAt >= fallingTicks; }

  /// Whether all are equal.
  bool operator==(const cGame&) const = default;
};

/// The game that @p setup describes, before its first tick. @throws cError as makeLevel() does.
cGame startGame(cGameSetup setup);

/// Advances @p game by one tick, in which the player does as @p controls say.
void tick(cGame& game, const cControls& controls = {});

/// Whether @p place is within 30° of where @p viewer faces, with no wall of @p map between them.
bool isInSight(const cGridMap& map, const cStance& viewer, const cSteps& place);

}  // namespace raywick
