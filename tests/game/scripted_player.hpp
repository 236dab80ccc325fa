// A player for tests, who has only the controls that a person has.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "raywick/game/replay.hpp"
#include "raywick/raycast/grid_ray.hpp"

namespace raywick {

/// For each tile, how many moves it is from the tile of `goal`, or -1 if there is no way.
class cMoves {
 public:
  cMoves(const cGridMap& map, const cSteps& goal) : columns(map.columns()), moves(map.cells().size(), -1) {
    std::vector<cSteps> queue{goal};
    moves[indexOf(goal)] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const cSteps& neighbor : around(queue[next])) {
        if (map.isSolid(neighbor.x / stepsPerTile, neighbor.z / stepsPerTile) || from(neighbor) >= 0)
          continue;
        moves[indexOf(neighbor)] = from(queue[next]) + 1;
        queue.push_back(neighbor);
      }
    }
  }

  int from(const cSteps& place) const { return moves[indexOf(place)]; }

  /// The middle of the next tile on the way.
  cSteps after(const cSteps& place) const {
    for (const cSteps& neighbor : around(place)) {
      if (from(neighbor) >= 0 && from(neighbor) < from(place)) return neighbor;
    }
    return place;
  }

 private:
  static std::array<cSteps, 4> around(const cSteps& place) {
    const int column = place.x / stepsPerTile;
    const int row = place.z / stepsPerTile;
    return {cSteps::middleOf(column + 1, row), cSteps::middleOf(column - 1, row),
            cSteps::middleOf(column, row + 1), cSteps::middleOf(column, row - 1)};
  }

  std::size_t indexOf(const cSteps& place) const {
    return static_cast<std::size_t>(place.z / stepsPerTile) * static_cast<std::size_t>(columns) +
           static_cast<std::size_t>(place.x / stepsPerTile);
  }

  int columns;
  std::vector<int> moves;
};

inline double stepsBetween(const cSteps& a, const cSteps& b) { return std::hypot(a.x - b.x, a.z - b.z); }

/// How far `player` must turn to face `place`.
inline int turnToward(const cStance& player, const cSteps& place) {
  const double heading =
      std::atan2(place.x - player.place.x, player.place.z - place.z) / std::numbers::pi * fullTurn / 2;
  return static_cast<int>(std::remainder(heading - player.heading, fullTurn));
}

inline cControls walkToward(const cGame& game, const cSteps& goal) {
  const int turn = turnToward(game.player, cMoves{game.level.arena.map, goal}.after(game.player.place));
  return {.forward = abs(turn) <= maxTurn ? fullSpeed : 0, .turn = std::clamp(turn, -maxTurn, maxTurn)};
}

/// Shoots the monster in the open that takes the least turning, or else goes looking for one.
inline cControls hunt(const cGame& game) {
  if (game.phase != cPhase::playing) return {};
  std::optional<int> aim;
  cSteps quarry;
  for (const cMonster& monster : game.level.monsters) {
    if (!monster.isAlive()) continue;
    quarry = monster.place;
    if (!hasLineOfSight(game.level.arena.map, game.player.place.inTiles(), quarry.inTiles())) continue;
    const int turn = turnToward(game.player, quarry);
    if (!aim || abs(turn) < abs(*aim)) aim = turn;
  }
  if (!aim) return walkToward(game, quarry);
  return {.turn = std::clamp(*aim, -maxTurn, maxTurn), .fires = abs(*aim) <= maxTurn};
}

/// Controls that are held for a while, as a person's are.
inline void fumble(cControls& controls, cDice& dice) {
  if (dice.below(6) != 0) return;
  controls = {.forward = fullSpeed * (dice.below(4) == 0 ? -1 : 1),
              .rightward = dice.below(2 * fullSpeed + 1) - fullSpeed,
              .turn = dice.below(2) * (dice.below(2 * maxTurn + 1) - maxTurn),
              .fires = dice.below(4) == 0,
              .togglesMap = dice.below(9) == 0,
              .restarts = dice.below(2) == 0};
}

}  // namespace raywick
