// Each rule by itself, in a room that is set up for it. A tile is 1024 steps.
#include <gmock/gmock.h>

#include "game/motion.hpp"
#include "game/scripted_player.hpp"
#include "raywick/game/painter.hpp"
#include "raywick/game/steering.hpp"
#include "raywick/image/draw.hpp"

namespace raywick {
namespace {

/// The player is in the middle of an empty room and faces north. A monster behind keeps the level going.
class cRules : public testing::Test {
 protected:
  cRules() {
    game.phase = cPhase::playing;
    game.level.kits.clear();
    game.level.monsters.clear();
    addMonster(0, 5000);
  }

  /// Adds one at an offset from the start.
  void addMonster(int x, int z, cSteps velocity = {}) {
    const cSteps place{start.x + x, start.z + z};
    game.level.monsters.push_back({.place = place, .velocity = velocity, .lastPlace = place});
  }

  cMonster& monster(std::size_t index) { return game.level.monsters.at(index); }

  /// Runs ticks in which no hit holds up play.
  void run(int ticks, const cControls& controls = {}) {
    for (int count = 0; count < ticks; ++count) {
      game.pausedTicks = 0;
      tick(game, controls);
    }
  }

  cImage picture(float share = 1) {
    cImage drawn(480, 270);
    painter.draw(drawn, game, share);
    return drawn;
  }

  const cSteps start = cSteps::middleOf(10, 10);
  cGame game = startGame({.level = 2, .arena = cArena{{21, 21}, {start}}});
  cGamePainter painter{{.look = cGridLook{}}};
};

TEST(Dice, ThrowWhatSplitMix64Does) {
  // The first outputs for the seed 0 of the algorithm's reference code.
  cDice dice{0};
  EXPECT_EQ(dice.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(dice.next(), 0x6E789E6AA1B965F4U);
}

TEST(Facing, IsTheRoundedSineAndCosine) {
  for (int heading = 0; heading < fullTurn; ++heading) {
    ASSERT_NEAR(facingOf(heading).x, 65536 * std::sin(radians<double>(heading / 100.0)), 0.501) << heading;
    ASSERT_NEAR(facingOf(heading).z, -65536 * std::cos(radians<double>(heading / 100.0)), 0.501) << heading;
  }
}

TEST(Level, OpensFor36Ticks) {
  cGame game = startGame({});
  EXPECT_EQ(game.health, 64);
  for (int count = 0; count < 36; ++count) {
    EXPECT_EQ(game.phase, cPhase::opening);
    tick(game, {.forward = 100, .turn = 100, .fires = true});
  }
  EXPECT_EQ(game.phase, cPhase::playing);
  EXPECT_EQ(game.level, makeLevel({}, 1));
  EXPECT_EQ(game.player, game.level.arena.start);
}

TEST_F(cRules, SightIsAnOpenLineWithin30Degrees) {
  cGridMap& map = game.level.arena.map;
  for (int heading = 0; heading < fullTurn; heading += 700) {
    for (const double aside : {-180.0, -30.05, -29.95, 0.0, 29.95, 30.05, 170.0}) {
      const double angle = radians<double>(heading / 100.0 + aside);
      const cSteps place{start.x + static_cast<int>(8000 * std::sin(angle)),
                         start.z - static_cast<int>(8000 * std::cos(angle))};
      EXPECT_EQ(isInSight(map, {start, heading}, place), abs(aside) < 30) << heading << " " << aside;
    }
  }
  map.set(10, 8, cGridMap::wall);
  EXPECT_FALSE(isInSight(map, {start, 0}, cSteps::middleOf(10, 6)));
}

TEST_F(cRules, ThePlayerWalksAThirdOfATileAndTurns12Degrees) {
  run(1, {.forward = 1000});
  EXPECT_EQ(game.player.place, (cSteps{start.x, start.z - 341}));
  run(1, {.rightward = 100});
  EXPECT_EQ(game.player.place, (cSteps{start.x + 341, start.z - 341}));
  run(1, {.forward = -100, .rightward = -100});
  EXPECT_NEAR(stepsBetween(game.lastPlayer.place, game.player.place), 339, 2.4);
  run(1, {.turn = -5000});
  EXPECT_EQ(game.player.heading, 34800);
}

TEST_F(cRules, ThePlayerSlidesAlongAWall) {
  game.player = {{start.x, playerRadius + 10}, 4500};
  run(3, {.forward = 100});
  EXPECT_EQ(game.player.place, (cSteps{start.x + 3 * 241, playerRadius}));  // 341 times the sine of 45°.
}

TEST_F(cRules, NoOneSqueezesBetweenCornersThatTouch) {
  game.level.arena.map.set(11, 10, cGridMap::wall);
  game.level.arena.map.set(10, 9, cGridMap::wall);
  game.player.heading = 4500;
  run(20, {.forward = 100});
  EXPECT_EQ(game.player.place, (cSteps{11 * 1024 - playerRadius, 10 * 1024 + playerRadius}));
}

TEST_F(cRules, AMonsterTurnsBackAtAWall) {
  addMonster(0, monsterRadius + 100 - start.z, {20, -300});
  run(1);
  EXPECT_EQ(monster(1).velocity, (cSteps{20, 300}));
  run(1);
  EXPECT_EQ(monster(1).place, (cSteps{start.x + 40, monsterRadius + 300}));
}

TEST_F(cRules, AMonsterStandsStillAfterTwoTicksOutOfSight) {
  addMonster(0, -5000, {10, 0});
  run(1);
  game.player.heading = 9000;
  run(5);
  EXPECT_EQ(monster(1).place.x, start.x + 20);
  game.player.heading = 0;
  run(1);
  EXPECT_EQ(monster(1).place.x, start.x + 30);
}

TEST_F(cRules, OnlyALivingMonsterInSightHitsOneTickIn20For0To7) {
  addMonster(0, -3000);
  addMonster(0, -4000);
  monster(2).diedAt = 0;
  std::array<int, 8> hits{};
  for (int count = 0; count < 160000; ++count) {
    game.health = 64;
    run(1);
    if (game.hitAt == game.ticks) ++hits.at(static_cast<std::size_t>(64 - game.health));
  }
  // 1,000 each are expected, and this allows four standard deviations.
  for (const int count : hits) EXPECT_NEAR(count, 1000, 126);
  EXPECT_FALSE(monster(0).struckAt || monster(2).struckAt);
}

TEST_F(cRules, AHitFlashesAndPausesPlayForTwoTicks) {
  addMonster(0, -9000);
  const int calmRed = redOf(picture().at(5, 5));
  while (!game.hitAt && game.ticks < 10000) run(1);
  EXPECT_GT(redOf(picture().at(5, 5)), calmRed + 30);
  for (const bool moves : {false, false, true}) {
    tick(game, {.forward = 100});
    EXPECT_EQ(game.player.place != start, moves);
  }
}

TEST_F(cRules, AKitWithinATileRestoresAQuarterOfWhatIsMissing) {
  game.health = 0;
  game.level.kits = {{start.x + 1024, start.z}, {start.x, start.z - 1025}, {start.x - 725, start.z + 725}};
  run(1);
  EXPECT_EQ(game.health, 16);
  EXPECT_EQ(game.level.kits.size(), 2U);
  run(1, {.forward = 10});
  EXPECT_EQ(game.health, 28);
}

TEST_F(cRules, AShotKillsAllOnItsLineAndScoresByDistance) {
  addMonster(0, -2047);
  addMonster(monsterRadius, -5 * 1024);
  addMonster(-monsterRadius - 1, -3000);
  addMonster(0, -9 * 1024);
  game.level.arena.map.set(10, 3, cGridMap::wall);
  run(1, {.fires = true});
  std::vector<bool> alive;
  std::ranges::transform(game.level.monsters, std::back_inserter(alive), &cMonster::isAlive);
  EXPECT_THAT(alive, testing::ElementsAre(true, false, false, true, true));
  EXPECT_EQ(game.score, 10 * (2 + 1) + 10 * (2 + 5));
  run(20, {.fires = true});
  EXPECT_EQ(game.score, 100);
  EXPECT_EQ(game.monstersLeft(), 3);
  EXPECT_EQ(game.level.monsters.size(), 5U);
}

TEST_F(cRules, TheGunCoolsDownAndNeverRunsOut) {
  for (int count = 0; count < 5000; ++count) {
    run(1, {.fires = true});
    ASSERT_EQ(game.firedAt == game.ticks, count % 5 == 0);
  }
}

TEST_F(cRules, TheLastKillEndsTheLevelAndHealthAndScoreCarryOver) {
  game.health = 17;
  game.player.heading = 18000;
  run(1, {.fires = true});
  EXPECT_EQ(game.phase, cPhase::cleared);
  run(fallingTicks);
  EXPECT_EQ(game.phase, cPhase::opening);
  EXPECT_EQ(game.level, makeLevel(game.setup, 3));
  EXPECT_EQ(game.health, 17);
  EXPECT_EQ(game.score, 10 * (2 + 4));
}

TEST_F(cRules, DeathComesBelowZeroAndAKeyRestarts) {
  game.health = 0;
  game.score = game.bestScore = 50;
  run(1);
  EXPECT_EQ(game.phase, cPhase::playing);
  addMonster(0, -3000);
  while (game.health == 0 && game.ticks < 10000) run(1);
  EXPECT_EQ(game.phase, cPhase::dead);
  run(fallingTicks, {.forward = 100, .restarts = true});
  run(9);
  EXPECT_EQ(game.phase, cPhase::dead);
  EXPECT_EQ(game.player.place, start);
  run(1, {.restarts = true});
  EXPECT_EQ(game.phase, cPhase::opening);
  EXPECT_EQ(game.level, makeLevel(game.setup, 2));
  EXPECT_EQ(std::tuple(game.health, game.score, game.bestScore), std::tuple(64, 0, 50));
}

TEST_F(cRules, TheDeadSeeFromTheFloorWithoutAGun) {
  game.level.monsters.clear();
  game.player = game.lastPlayer = {cSteps::middleOf(10, 1)};
  const cPixel green = packPixel(0, 255, 0);
  cGamePainter plain{{.look = cGridLook{.floor = {.color = green, .dims = false}}}};
  const auto floorShows = [&](int x, int y) {
    cImage drawn(480, 270);
    plain.draw(drawn, game);
    return greenOf(drawn.at(x, y)) > 150 && blueOf(drawn.at(x, y)) < 10;
  };
  // The wall is 1.5 tiles off, so its foot is at row 135 + 135 / tan(25°) * height / 1.5: 231, and then 150.
  EXPECT_TRUE(floorShows(20, 236));
  EXPECT_FALSE(floorShows(20, 225));
  EXPECT_FALSE(floorShows(240, 236));
  game.phase = cPhase::dead;
  run(fallingTicks);
  EXPECT_TRUE(floorShows(20, 170));
  EXPECT_TRUE(floorShows(240, 236));
}

TEST_F(cRules, TheStatusBarSpellsEveryNumber) {
  for (const std::string digits : {"0", "10", "1000", "90210", "1234567890123"}) {
    game.score = std::stoll(digits);
    const cImage drawn = picture();
    cImage text(static_cast<int>(digits.size()) * characterWidth, lineHeight);
    drawText(text, 0, 0, digits, 1);
    const auto isAt = [&](int left, int top) {
      for (int dot = 0; dot < std::ssize(text.pixels()); ++dot) {
        const int x = dot % text.width();
        const int y = dot / text.width();
        if ((text.at(x, y) == 1) != (drawn.at(left + x, top + y) == packPixel(255, 200, 84))) return false;
      }
      return true;
    };
    int found = 0;
    for (int place = 0; place < 240 * 20; ++place) found += isAt(place % 240, 240 + place / 240) ? 1 : 0;
    EXPECT_EQ(found, 1) << digits;
  }
}

TEST_F(cRules, ThePictureMovesSmoothlyBetweenTicksAlsoPastNorth) {
  game.setup.explores = true;
  game.level.monsters.clear();
  game.player = game.lastPlayer = {start, 0};
  const cImage halfway = picture();
  game.lastPlayer = {{start.x - 100, start.z + 60}, 35500};
  game.player = {{start.x + 100, start.z - 60}, 500};
  const cImage between = picture(0.5F);
  std::size_t differing = 0;
  for (std::size_t index = 0; index < halfway.pixels().size(); ++index) {
    if (abs(redOf(halfway.pixels()[index]) - redOf(between.pixels()[index])) > 2) ++differing;
  }
  EXPECT_LT(differing, 100U);
  EXPECT_NE(picture(0.4F), between);
}

TEST(Painter, FillsAPictureOfAnyShapeInEveryPhase) {
  cGamePainter painter;
  for (const auto& [width, height] : {std::pair{1, 1}, {3, 700}, {900, 2}, {97, 61}}) {
    for (const cPhase phase : {cPhase::opening, cPhase::playing, cPhase::cleared, cPhase::dead}) {
      cGame game = startGame({.mapSize = 40});
      game.phase = phase;
      game.ticks = fallingTicks;
      game.showsMap = true;
      cImage picture(width, height);
      painter.draw(picture, game);
      EXPECT_THAT(picture.pixels(), testing::Each(testing::Ge(0xFF000000U)));
    }
  }
}

TEST_F(cRules, SteeringLosesNoTapAndNoMouseMovement) {
  cSteering steering;
  steering.note({.turn = 1, .mouseTurn = 20, .fires = true});
  steering.note({.mouseTurn = 10});
  game.pausedTicks = 2;
  for (int count = 0; count < 8; ++count) {
    tick(game, steering.take(game));
    steering.note({});
  }
  EXPECT_EQ(game.player.heading, 3000 + 120);
  EXPECT_EQ(game.firedAt, 3);

  // One slow frame spans many ticks.
  steering.note({.forward = 1, .turn = -1, .togglesMap = true});
  for (int count = 0; count < 10; ++count) EXPECT_EQ(steering.take(game).togglesMap, count == 0);
  EXPECT_EQ(steering.take(game), (cControls{.forward = 100, .turn = -1200}));
}

}  // namespace
}  // namespace raywick
