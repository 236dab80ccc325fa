// Stored replays depend on every number here, and on the order of the steps of a tick.
#include "raywick/game/rules.hpp"

#include <algorithm>
#include <utility>

#include "game/motion.hpp"
#include "raywick/raycast/grid_ray.hpp"

namespace raywick {
namespace {

constexpr int ticksPerHit = 20;  // On average, for each monster in sight: a chance of 5%.
constexpr int maxDamage = 7;
constexpr int hitPauseTicks = 2;
constexpr int pointsPerTile = 10;

/// Where something is for a viewer, in steps times facingLength.
struct cBearing {
  std::int64_t ahead = 0;
  std::int64_t aside = 0;
};

cBearing bearingOf(const cSteps& place, const cSteps& eye, const cSteps& facing) {
  const std::int64_t x = place.x - eye.x;
  const std::int64_t z = place.z - eye.z;
  return {x * facing.x + z * facing.z, abs(z * facing.x - x * facing.z)};
}

bool sees(const cGridMap& map, const cSteps& eye, const cSteps& facing, const cSteps& place) {
  // The tangent of 30° is 1 / sqrt(3), and 18817 / 10864 is that root to nine digits.
  const cBearing bearing = bearingOf(place, eye, facing);
  return bearing.aside * 18817 <= bearing.ahead * 10864 &&
         hasLineOfSight(map, eye.inTiles(), place.inTiles());
}

void enterPhase(cGame& game, cPhase phase) {
  game.phase = phase;
  game.phaseBeganAt = game.ticks;
}

void enterLevel(cGame& game, int number) {
  game.level = makeLevel(game.setup, number);
  game.player = game.lastPlayer = game.level.arena.start;
  game.cooldown = game.pausedTicks = 0;
  game.firedAt = game.hitAt = game.healedAt = std::nullopt;
  enterPhase(game, game.setup.explores ? cPhase::playing : cPhase::opening);
}

void movePlayer(cGame& game, const cControls& controls) {
  cStance& player = game.player;
  player.heading = (player.heading + std::clamp(controls.turn, -maxTurn, maxTurn) + fullTurn) % fullTurn;
  const std::int64_t forward = std::clamp(controls.forward, -fullSpeed, fullSpeed);
  const std::int64_t rightward = std::clamp(controls.rightward, -fullSpeed, fullSpeed);
  // Going both ways at once is no faster.
  const std::int64_t effort = forward != 0 && rightward != 0 ? wholeLength(forward, rightward) + 1 : 0;
  const std::int64_t divisor = std::max<std::int64_t>(effort, fullSpeed) * facingLength;
  const auto scaled = [&](std::int64_t part) {
    return static_cast<int>(part * (stepsPerTile / 3) / divisor);
  };
  const cSteps facing = facingOf(player.heading);
  const cSteps stride{scaled(forward * facing.x - rightward * facing.z),
                      scaled(forward * facing.z + rightward * facing.x)};
  player.place = slide(game.level.arena.map, player.place, playerRadius, stride);
}

void takeKits(cGame& game) {
  const auto isInReach = [&](const cSteps& kit) {
    const std::int64_t x = kit.x - game.player.place.x;
    const std::int64_t z = kit.z - game.player.place.z;
    return x * x + z * z <= stepsPerTile * stepsPerTile;
  };
  for (std::size_t taken = std::erase_if(game.level.kits, isInReach); taken > 0; --taken) {
    game.health += (fullHealth - game.health) / 4;
    game.healedAt = game.ticks;
  }
}

void shoot(cGame& game) {
  game.cooldown = cooldownTicks;
  game.firedAt = game.ticks;
  const cSteps eye = game.player.place;
  const cSteps facing = facingOf(game.player.heading);
  for (cMonster& monster : game.level.monsters) {
    const bool isOnLine = bearingOf(monster.place, eye, facing).aside <= monsterRadius * facingLength;
    if (!monster.isAlive() || !isOnLine || !sees(game.level.arena.map, eye, facing, monster.place)) continue;
    monster.diedAt = game.ticks;
    const std::int64_t tiles = wholeLength(monster.place.x - eye.x, monster.place.z - eye.z) / stepsPerTile;
    game.score += pointsPerTile * (game.level.number + tiles);
  }
  game.bestScore = std::max(game.bestScore, game.score);
}

void walk(cMonster& monster, const cGridMap& map) {
  const cSteps from = monster.place;
  monster.place = slide(map, from, monsterRadius, monster.velocity);
  if (monster.place.x != from.x + monster.velocity.x) monster.velocity.x *= -1;
  if (monster.place.z != from.z + monster.velocity.z) monster.velocity.z *= -1;
}

void strike(cGame& game, cMonster& monster) {
  game.health -= game.dice.below(maxDamage + 1);
  game.pausedTicks = hitPauseTicks;
  game.hitAt = monster.struckAt = game.ticks;
}

void moveMonsters(cGame& game) {
  const cGridMap& map = game.level.arena.map;
  const cSteps facing = facingOf(game.player.heading);
  for (cMonster& monster : game.level.monsters) {
    if (!monster.isAlive()) continue;
    if (sees(map, game.player.place, facing, monster.place)) {
      monster.ticksUnseen = 0;
      if (game.dice.below(ticksPerHit) == 0) strike(game, monster);
    } else if (monster.isAwake()) {
      ++monster.ticksUnseen;
    }
    if (monster.isAwake()) walk(monster, map);
  }
}

void play(cGame& game, const cControls& controls) {
  if (game.pausedTicks > 0) {
    --game.pausedTicks;
    return;
  }
  movePlayer(game, controls);
  if (game.setup.explores) return;
  takeKits(game);
  if (game.cooldown > 0) --game.cooldown;
  // The shot comes before the monsters move, so it meets them where the player saw them.
  if (controls.fires && game.cooldown == 0) shoot(game);
  moveMonsters(game);
  if (game.health < 0) {
    enterPhase(game, cPhase::dead);
  } else if (game.monstersLeft() == 0) {
    enterPhase(game, cPhase::cleared);
  }
}

void restart(cGame& game) {
  game.health = fullHealth;
  game.score = 0;
  enterLevel(game, game.setup.level);
}

}  // namespace

int cGame::monstersLeft() const {
  return static_cast<int>(std::ranges::count_if(level.monsters, &cMonster::isAlive));
}

cGame startGame(cGameSetup setup) {
  const cDice dice = cDice{setup.seed}.branch(0);  // The other branches are the levels'.
  cGame game{.setup = std::move(setup), .dice = dice};
  restart(game);
  return game;
}

void tick(cGame& game, const cControls& controls) {
  const bool restarts = controls.restarts && game.canRestart();
  ++game.ticks;
  game.lastPlayer = game.player;
  for (cMonster& monster : game.level.monsters) monster.lastPlace = monster.place;
  if (controls.togglesMap) game.showsMap = !game.showsMap;

  const std::int64_t ticksInPhase = game.ticks - game.phaseBeganAt;
  switch (game.phase) {
    case cPhase::opening:
      if (ticksInPhase == openingTicks) enterPhase(game, cPhase::playing);
      break;
    case cPhase::playing:
      play(game, controls);
      break;
    case cPhase::cleared:
      if (ticksInPhase == fallingTicks) enterLevel(game, game.level.number + 1);
      break;
    case cPhase::dead:
      if (restarts) restart(game);
      break;
  }
}

bool isInSight(const cGridMap& map, const cStance& viewer, const cSteps& place) {
  return sees(map, viewer.place, facingOf(viewer.heading), place);
}

}  // namespace raywick
