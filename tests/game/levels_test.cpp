// Whole levels and whole games, over many seeds.
#include <gmock/gmock.h>

#include "game/scripted_player.hpp"
#include "raywick/io/map_file.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

/// Whether the square that reaches `radius` from (x, z) overlaps a wall. It is smaller than a tile, so one of
/// its corners would be in that wall.
bool touchesWall(const cGridMap& map, double x, double z, double radius) {
  const auto isWall = [&](double east, double south) {
    return map.isSolid(static_cast<int>(std::floor((x + east) / 1024)),
                       static_cast<int>(std::floor((z + south) / 1024)));
  };
  const double reach = radius - 0.01;
  return isWall(reach, reach) || isWall(-reach, reach) || isWall(reach, -reach) || isWall(-reach, -reach);
}

/// Tries places along the way that are far closer together than a body is wide.
bool passesThroughWall(const cGridMap& map, const cSteps& from, const cSteps& to, int radius) {
  const int samples = from == to ? 1 : 24;
  for (int sample = 1; sample <= samples; ++sample) {
    const double share = static_cast<double>(sample) / samples;
    if (touchesWall(map, from.x + share * (to.x - from.x), from.z + share * (to.z - from.z), radius))
      return true;
  }
  return false;
}

/// What is wrong with a generated level, or nothing.
std::string faultOf(const cLevel& level, int size) {
  const cGridMap& map = level.arena.map;
  const cSteps start = level.arena.start.place;
  if (map.columns() != size + 2 || map.rows() != size + 2) return "its size";
  if (touchesWall(map, start.x, start.z, 1024)) return "a wall at a corner of the start";
  const cMoves moves{map, start};
  int walls = 0;
  for (int tile = 0; tile < map.columns() * map.rows(); ++tile) {
    const int column = tile % map.columns();
    const int row = tile / map.columns();
    const bool isInside = std::min(column, row) > 0 && std::max(column, row) <= size;
    if (!map.isSolid(column, row) && (!isInside || moves.from(cSteps::middleOf(column, row)) < 0))
      return "a tile out of reach";
    if (isInside && map.isSolid(column, row)) ++walls;
  }
  if (walls != (30 + 4 * std::min(level.number, 15)) * size * size / 256)
    return std::to_string(walls) + " walls";

  std::vector<cSteps> objects = level.kits;
  for (const cMonster& monster : level.monsters) objects.push_back(monster.place);
  if (std::ssize(objects) != (6 + 4 * std::min(level.number, 10)) * size * size / 256)
    return "the number of objects";
  if (level.kits.size() != objects.size() / 8) return "the number of kits";
  for (const cSteps& place : objects) {
    if (touchesWall(map, place.x, place.z, monsterRadius)) return "an object in a wall";
    if (moves.from(place) <= 0) return "an object out of reach, or on the start";
    if (std::min(place.x, place.z) < 3 * 1024 || std::max(place.x, place.z) >= (size - 1) * 1024)
      return "an object at the border";
  }
  return "";
}

TEST(Levels, FollowTheRulesForThousandsOfSeeds) {
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    // Each seed gets every tenth level, so each level gets 300 seeds.
    for (auto number = static_cast<int>(1 + seed % 10); number <= 100; number += 10) {
      ASSERT_EQ(faultOf(makeLevel({.seed = seed}, number), 16), "")
          << "seed " << seed << ", level " << number;
    }
  }
}

TEST(Levels, KeepTheirProportionsAtAnySize) {
  for (const int size : {minMapSize, 9, 10, 11, 23, 64, maxMapSize}) {
    for (int seed = 0; seed < 2 + 100000 / (size * size); ++seed) {
      const cLevel level =
          makeLevel({.seed = static_cast<std::uint64_t>(seed), .mapSize = size}, 20 - seed % 20);
      ASSERT_EQ(faultOf(level, size), "") << "seed " << seed << ", size " << size;
    }
  }
}

TEST(Levels, HaveMonstersUpToTheirSpeed) {
  for (const auto& [number, units] : {std::pair{1, 16}, {2, 32}, {3, 48}, {100, 48}}) {
    std::vector<int> parts;
    for (const cMonster& monster : makeLevel({.mapSize = 128}, number).monsters) {
      parts.insert(parts.end(), {monster.velocity.x, monster.velocity.z});
    }
    const auto [least, most] = std::ranges::minmax(parts);
    EXPECT_THAT(most, testing::AllOf(testing::Le(units * 16), testing::Gt(units * 15)));
    EXPECT_THAT(-least, testing::AllOf(testing::Le(units * 16), testing::Gt(units * 15)));
  }
}

TEST(Levels, DependOnSeedAndNumber) {
  EXPECT_NE(makeLevel({.seed = 1}, 20).arena, makeLevel({.seed = 2}, 20).arena);
  EXPECT_NE(makeLevel({.seed = 1}, 20).arena, makeLevel({.seed = 1}, 21).arena);
  EXPECT_NE(makeLevel({.seed = 2}, 20).arena, makeLevel({.seed = 1}, 21).arena);
  EXPECT_EQ(makeLevel({.explores = true}, 3).arena, makeLevel({}, 3).arena);
}

TEST(Levels, RefuseWhatCannotBePlayed) {
  const auto refusal = [](const cGameSetup& setup) { return errorOf([&] { startGame(setup); }); };
  EXPECT_EQ(refusal({.level = 0}), "0: the first level must be from 1 to 1000000, not 0");
  EXPECT_EQ(refusal({.mapSize = 257}), "0: the map size must be from 8 to 256, not 257");
  const cStance start{cSteps::middleOf(0, 0)};
  EXPECT_THAT(refusal({.arena = cArena{{1, 1, cGridMap::wall}, start}}), testing::HasSubstr("open tile"));
  EXPECT_THAT(refusal({.arena = cArena{{1, 1}, start}}), testing::HasSubstr("no room for a monster"));
  EXPECT_THAT(refusal({.arena = cArena{{257, 256}, start}}), testing::HasSubstr("65792 tiles"));
  EXPECT_EQ(refusal({.explores = true, .arena = cArena{{257, 256}, start}}), "no error");
  EXPECT_EQ(startGame({.arena = cArena{{2, 1}, start}}).level.monsters.at(0).place, cSteps::middleOf(1, 0));
}

TEST(Games, LetNoOneThroughAWallOrACorner) {
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    cGame game = startGame({.seed = seed, .level = static_cast<int>(1 + seed % 100)});
    game.phase = cPhase::playing;
    game.health = 100000;
    cDice dice{seed};
    cControls controls;
    for (int count = 0; count < 80; ++count) {
      // Awake whether in sight or not, they meet many more walls.
      for (cMonster& monster : game.level.monsters) monster.ticksUnseen = 0;
      fumble(controls, dice);
      tick(game, controls);
      const cGridMap& map = game.level.arena.map;
      ASSERT_FALSE(passesThroughWall(map, game.lastPlayer.place, game.player.place, playerRadius)) << seed;
      ASSERT_LE(stepsBetween(game.lastPlayer.place, game.player.place), 1024 / 3.0) << seed;
      ASSERT_TRUE(std::ranges::none_of(game.level.monsters, [&](const cMonster& monster) {
        return passesThroughWall(map, monster.lastPlace, monster.place, monsterRadius);
      })) << seed;
    }
  }
}

TEST(Games, AreWonByAScriptedPlayer) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    cGame game = startGame({.seed = seed});
    while (game.level.number < 3 && game.ticks < 5000) tick(game, hunt(game));
    EXPECT_EQ(game.level.number, 3) << "seed " << seed << " ends with health " << game.health;
  }
}

TEST(Games, CanBeWonOnLateLevels) {
  int wins = 0;
  for (int level = 10; level <= 100; level += 3) {
    cGame game = startGame({.level = level});
    while (game.level.number == level && game.health >= 0 && game.ticks < 20000) tick(game, hunt(game));
    ASSERT_LT(game.ticks, 20000) << "stuck on level " << level;
    wins += game.level.number - level;
  }
  EXPECT_GT(wins, 15) << "of 31";
}

TEST(Games, WalkEveryTileOfTheSampleMaps) {
  if (samplesFolder().empty()) GTEST_SKIP() << "RAYWICK_SAMPLES is not set";
  for (const char* name : {"cheese_maze.cub", "old_subject_map.cub", "subject_map.cub"}) {
    const cMapFile file = readMapFile(samplesFolder() / "cub" / name);
    const cArena arena = cArena::startingAt(file.map, file.start);
    cGame game = startGame({.explores = true, .arena = arena});
    const cMoves moves{arena.map, arena.start.place};
    int visited = 0;
    for (int tile = 0; tile < std::ssize(arena.map.cells()); ++tile) {
      const cSteps goal = cSteps::middleOf(tile % arena.map.columns(), tile / arena.map.columns());
      if (moves.from(goal) < 0) continue;
      while (game.player.place.x / 1024 != goal.x / 1024 || game.player.place.z / 1024 != goal.z / 1024) {
        tick(game, walkToward(game, goal));
        ASSERT_FALSE(passesThroughWall(arena.map, game.lastPlayer.place, game.player.place, playerRadius));
        ASSERT_LT(game.ticks, 100000) << "stuck in " << name;
      }
      ++visited;
    }
    EXPECT_GE(visited, 21) << name;  // The start of subject_map.cub is in a closed room of 21 tiles.
    for (const cMonster& monster : startGame({.level = 10, .arena = arena}).level.monsters) {
      EXPECT_GT(moves.from(monster.place), 0) << name;
    }
  }
}

}  // namespace
}  // namespace raywick
