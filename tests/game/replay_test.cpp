#include <gmock/gmock.h>

#include "game/scripted_player.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

using testing::HasSubstr;

class cReplayTest : public cScratchTest {
 protected:
  std::string refusal(const std::string& text, const std::optional<cArena>& arena = {}) const {
    return errorOf([&] { readReplay(put("a.replay", text), arena); });
  }
};

TEST_F(cReplayTest, RepeatsAGameExactly) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    cReplay record{{.seed = cDice{seed}.next(), .level = 1 + static_cast<int>(seed), .mapSize = 12}};
    if (seed % 4 == 0) record.setup = {.explores = seed == 8, .arena = makeLevel({}, 9).arena};
    cGame game = startGame(record.setup);
    cDice dice{seed};
    cControls controls;
    for (int count = 0; count < 3000; ++count) {
      fumble(controls, dice);
      record.ticks.push_back(controls);
      tick(game, controls);
    }
    const cReplay read = readReplay(put("a.replay", replayText(record)), record.setup.arena);
    EXPECT_TRUE(read == record);
    EXPECT_TRUE(playThrough(read) == game);
  }
}

// If this fails, the replays that people have stored would go wrong too. Undo the change to the rules, or
// give the format a new version.
TEST_F(cReplayTest, OfVersionOneEndsAsItDidWhenRecorded) {
  const cGame game = playThrough(readReplay(RAYWICK_SOURCE_DIR "/tests/game/version1.replay"));
  EXPECT_EQ(std::tuple(game.level.number, game.score, game.bestScore, game.health, game.monstersLeft()),
            std::tuple(2, 660, 1160, 59, 6));
  EXPECT_EQ(std::tuple(game.player.place.x, game.player.place.z, game.player.heading),
            std::tuple(7609, 6560, 15008));
  const std::string onMap = "raywick-replay 1\nseed 1\nmap 79315133\nend\n";
  EXPECT_EQ(refusal(onMap, makeLevel({}, 1).arena), "no error");
}

// One replay cannot meet every case, such as a line of sight that just grazes a corner. These 300 games do
// far more, and were summed up when version 1 was made.
TEST_F(cReplayTest, OfVersionOneHasRulesThatHaveNotChanged) {
  cDice sum;
  for (int seed = 0; seed < 300; ++seed) {
    cDice dice{static_cast<std::uint64_t>(seed)};
    cGame game = startGame({.seed = dice.next(), .level = 1 + seed % 20, .mapSize = 8 + seed % 23});
    cControls controls;
    for (int count = 0; count < 1000; ++count) {
      fumble(controls, dice);
      tick(game, controls);
      sum = sum.branch(static_cast<std::uint64_t>(game.score + game.health + game.player.place.x));
    }
    for (const cMonster& monster : game.level.monsters)
      sum = sum.branch(static_cast<std::uint64_t>(monster.place.z));
  }
  EXPECT_EQ(sum.next(), 13227194585665908075U);
}

TEST_F(cReplayTest, ReadsWhatPeopleTypeAndSave) {
  cReplay expected{{.seed = 7, .level = 3}};
  expected.ticks.assign(2, {.forward = 50, .turn = -20});
  expected.ticks.push_back({.fires = true, .togglesMap = true});
  for (const std::string text :
       {"raywick-replay 1\nseed 7\nlevel 3\nmap-size 16\n2 50 0 -20\n1 0 0 0 fire map\nend\n",
        "\xEF\xBB\xBFraywick-replay 1\r\nlevel 3\r\nseed 7\r\n\r\n2\t+50  0 -20 \r\n1 0 0 0 map fire\r\nend",
        "# mine\rRaywick-Replay 1\r  SEED 7 # lucky\rLevel 3\r1 50 0 -20\r1 50 0 -20\r1 0 0 0 Fire "
        "MAP\rEnd\r\r"}) {
    EXPECT_TRUE(readReplay(put("a.replay", text)) == expected) << text;
  }
}

TEST_F(cReplayTest, NamesTheLineAndTheCause) {
  const std::string head = "raywick-replay 1\nseed 7\n";
  for (const auto& [text, message] : std::initializer_list<std::pair<std::string, std::string>>{
           {"", "this is not a replay"},
           {"raywick-replay 2\n", "1: this replay is of version 2"},
           {"raywick-replay 1\n1 0 0 0\nend\n", "2: expected a line with the seed"},
           {head + "seed 8\nend\n", "3: 'seed' is given twice"},
           {head + "levle 2\nend\n", "3: expected seed, level"},
           {head + "level 0\nend\n", "3: the level is 0, but must be from 1"},
           {head + "level 2 3\nend\n", "3: expected the end of the line"},
           {head + "1 101 0 0\nend\n", "3: the forward speed is 101"},
           {head + "1 0 0 1.5\nend\n", "3: expected a whole number for the turn"},
           {head + "1 0 0\nend\n", "3: expected a whole number for the turn, but the line ends"},
           {head + "1 0 0 0 jump\nend\n", "3: expected fire, map or restart"},
           {head + "9 0 0 0\n9999999 0 0 0\nend\n", "4: a replay can have at most 10000000 ticks"},
           {head + "1 0 0 0\n", "cut short"},
           {head + "end\n1 0 0 0\n", "4: expected nothing after 'end'"}}) {
    EXPECT_THAT(refusal(text), HasSubstr(message));
  }
}

TEST_F(cReplayTest, GoesOnlyWithItsOwnMap) {
  const cArena arena = makeLevel({}, 1).arena;
  const std::string text = replayText({{.arena = arena}});
  EXPECT_THAT(refusal(text), HasSubstr("must be given too"));
  EXPECT_THAT(refusal(replayText({}), arena), HasSubstr("takes no map"));
  cArena other = arena;
  other.map.set(1, 1, cGridMap::wall);
  EXPECT_THAT(refusal(text, other), HasSubstr("other walls or another start"));
  other = arena;
  other.start.heading = 0;
  EXPECT_THAT(refusal(text, other), HasSubstr("other walls or another start"));
}

}  // namespace
}  // namespace raywick
