/// @file
/// The game's levels, and what they are made from.
///
/// The rules count in whole numbers, which every compiler and processor adds up alike.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "raywick/scene/grid_map.hpp"

namespace raywick {

inline constexpr int stepsPerUnit = 16;                 ///< A step is the least that anything can move.
inline constexpr int stepsPerTile = 64 * stepsPerUnit;  ///< A tile is a cell of the map, and 64 units.
inline constexpr int fullTurn = 36000;                  ///< Angles are in hundredths of a degree.

inline constexpr int usualMapSize = 16;        ///< The side of the map that the rules' counts are for.
inline constexpr int minMapSize = 8;           ///< A smaller map has no room for the objects of a late level.
inline constexpr int maxMapSize = 256;         ///< A late level this large has ten thousand monsters.
inline constexpr int maxFirstLevel = 1000000;  ///< The highest level to start on. Play goes on past it.

/// A place on the floor, or a movement over it, in steps.
struct cSteps {
  int x = 0;  ///< Toward the east.
  int z = 0;  ///< Toward the south.

  /// The middle of the tile in @p column of @p row.
  static constexpr cSteps middleOf(int column, int row) {
    return {column * stepsPerTile + stepsPerTile / 2, row * stepsPerTile + stepsPerTile / 2};
  }

  /// The same in tiles. Anywhere on a map, a float holds that exactly.
  constexpr cGridPoint inTiles() const {
    return {static_cast<float>(x) / stepsPerTile, static_cast<float>(z) / stepsPerTile};
  }

  /// Whether both are equal.
  bool operator==(const cSteps&) const = default;
};

/// Where someone stands, and which way they face.
struct cStance {
  cSteps place{};   ///< Their middle.
  int heading = 0;  ///< Clockwise from north, from 0 to just under ::fullTurn.

  /// Whether both are equal.
  bool operator==(const cStance&) const = default;
};

/// A map, and where the player starts on it.
struct cArena {
  cGridMap map{};   ///< The walls.
  cStance start{};  ///< In the middle of an open tile.

  /// The arena of @p map that starts in the cell of @p eye, and along the nearest point of the compass.
  static cArena startingAt(cGridMap map, const cGridEye& eye);

  /// Whether both are equal.
  bool operator==(const cArena&) const = default;
};

/// All that a game depends on, besides what the player does.
struct cGameSetup {
  std::uint64_t seed = 1;         ///< Decides every level, and every throw of the dice.
  int level = 1;                  ///< The first level, from 1 to ::maxFirstLevel.
  int mapSize = usualMapSize;     ///< The side of a generated map, from ::minMapSize to ::maxMapSize.
  bool explores = false;          ///< Only walk: no monsters, kits, gun or level screen.
  std::optional<cArena> arena{};  ///< The map of every level. Without one, each level has a new map.

  /// Whether all are equal.
  bool operator==(const cGameSetup&) const = default;
};

/// A monster, or its body.
struct cMonster {
  cSteps place{};                          ///< Its middle.
  cSteps velocity{};                       ///< How far it walks in a tick.
  cSteps lastPlace{};                      ///< Where it was a tick ago.
  int ticksUnseen = 2;                     ///< How long it has been out of sight, counted up to 2.
  std::optional<std::int64_t> struckAt{};  ///< The tick at which it last hit the player.
  std::optional<std::int64_t> diedAt{};    ///< The tick at which it was shot.

  /// Whether it has not been shot.
  bool isAlive() const { return !diedAt; }

  /// Whether it walks. Out of sight for two ticks, it stands still.
  bool isAwake() const { return isAlive() && ticksUnseen < 2; }

  /// Whether all are equal.
  bool operator==(const cMonster&) const = default;
};

/// A map and what is on it.
struct cLevel {
  int number = 1;                    ///< From 1.
  cArena arena{};                    ///< A generated map has a ring of walls around its tiles.
  std::vector<cMonster> monsters{};  ///< Living and dead.
  std::vector<cSteps> kits{};        ///< The health kits that have not been taken.

  /// Whether all are equal.
  bool operator==(const cLevel&) const = default;
};

/// Level @p number of the game that @p setup describes. It does not depend on the levels before it.
/// @throws cError if a setting is out of range, or the arena starts in a wall or has no room for a monster.
cLevel makeLevel(const cGameSetup& setup, int number);

}  // namespace raywick
