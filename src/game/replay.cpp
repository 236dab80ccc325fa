#include "raywick/game/replay.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string_view>
#include <utility>

#include "base/line_reader.hpp"

namespace raywick {
namespace {

constexpr std::string_view signature = "raywick-replay";

/// It stands for the rules as well as the spelling: any change that makes a game go another way needs a new
/// one.
constexpr int version = 1;

constexpr std::array<std::pair<std::string_view, bool cControls::*>, 3> buttons{
    {{"fire", &cControls::fires}, {"map", &cControls::togglesMap}, {"restart", &cControls::restarts}}};

/// A number of up to nine digits that changes with the walls and the start, but not with how they look.
std::int64_t fingerprintOf(const cArena& arena) {
  cDice mixer;
  for (const int number :
       {arena.map.columns(), arena.start.place.x, arena.start.place.z, arena.start.heading}) {
    mixer = mixer.branch(static_cast<std::uint64_t>(number));
  }
  for (const cCell cell : arena.map.cells()) mixer = mixer.branch(cell == cGridMap::open ? 0 : 1);
  return mixer.below(1000000000);
}

std::string lineOf(std::ptrdiff_t count, const cControls& controls) {
  std::string line = std::to_string(count);
  for (const auto& [value, limit] :
       {std::pair{controls.forward, fullSpeed}, {controls.rightward, fullSpeed}, {controls.turn, maxTurn}}) {
    line.append(" ").append(std::to_string(std::clamp(value, -limit, limit)));
  }
  for (const auto& [name, isPressed] : buttons) {
    if (controls.*isPressed) line.append(" ").append(name);
  }
  return line + '\n';
}

int readInRange(cLineReader& reader, const std::string& what, int lowest, int highest) {
  const std::int64_t value = reader.integer(what);
  if (value >= lowest && value <= highest) return static_cast<int>(value);
  throw reader.error(what + " is " + std::to_string(value) + ", but must be from " + std::to_string(lowest) +
                     " to " + std::to_string(highest));
}

/// Passes over the next word if it is `keyword`, in any case.
bool takes(cLineReader& reader, std::string_view keyword) {
  return equalIgnoringCase(reader.peekWord(), keyword) && !reader.word().empty();
}

void nextStatement(cLineReader& reader) {
  if (!reader.atLineEnd()) throw reader.expected("the end of the line");
  if (!reader.nextFilledLine()) throw reader.error("the replay is cut short: its last line must be 'end'");
}

void readSignature(cLineReader& reader) {
  if (!reader.nextFilledLine() || !takes(reader, signature)) {
    throw reader.error("this is not a replay: it does not begin with 'raywick-replay'");
  }
  if (const std::int64_t found = reader.integer("the version"); found != version) {
    throw reader.error("this replay is of version " + std::to_string(found) +
                       ", and this raywick plays version " + std::to_string(version));
  }
}

void readSetting(cLineReader& reader, cGameSetup& setup) {
  if (takes(reader, "seed")) {
    setup.seed = static_cast<std::uint64_t>(reader.integer("the seed"));
  } else if (takes(reader, "level")) {
    setup.level = readInRange(reader, "the level", 1, maxFirstLevel);
  } else if (takes(reader, "map-size")) {
    setup.mapSize = readInRange(reader, "the map size", minMapSize, maxMapSize);
  } else if (takes(reader, "explore")) {
    setup.explores = true;
  } else if (takes(reader, "map")) {
    const std::int64_t fingerprint = reader.integer("the map's fingerprint");
    if (!setup.arena) throw reader.error("it was recorded on a .cub map, which must be given too");
    if (fingerprint != fingerprintOf(*setup.arena)) {
      throw reader.error("it was recorded on a map with other walls or another start");
    }
  } else {
    throw reader.expected("seed, level, map-size, map, explore, a number of ticks or end");
  }
}

void readSettings(cLineReader& reader, cGameSetup& setup) {
  std::set<std::string> given;
  for (nextStatement(reader); !toNumber(reader.peekWord()); nextStatement(reader)) {
    const std::string name = lowercase(reader.peekWord());
    if (name == "end") break;
    if (!given.insert(name).second) throw reader.error(inQuotes(name) + " is given twice");
    readSetting(reader, setup);
  }
  if (!given.contains("seed")) throw reader.expected("a line with the seed");
  if (setup.arena && !given.contains("map")) {
    throw reader.errorOn(0, "it was recorded on generated levels, so it takes no map");
  }
}

cControls readControls(cLineReader& reader) {
  cControls controls{.forward = readInRange(reader, "the forward speed", -fullSpeed, fullSpeed),
                     .rightward = readInRange(reader, "the rightward speed", -fullSpeed, fullSpeed),
                     .turn = readInRange(reader, "the turn", -maxTurn, maxTurn)};
  while (!reader.atLineEnd()) {
    const auto* const button =
        std::ranges::find_if(buttons, [&](const auto& one) { return takes(reader, one.first); });
    if (button == buttons.end()) throw reader.expected("fire, map or restart");
    controls.*button->second = true;
  }
  return controls;
}

}  // namespace

std::string replayText(const cReplay& replay) {
  const cGameSetup& setup = replay.setup;
  std::string text;
  const auto put = [&](std::string_view name, std::int64_t value) {
    text.append(name).append(" ").append(std::to_string(value)).append("\n");
  };
  put(signature, version);
  put("seed", static_cast<std::int64_t>(setup.seed));
  put("level", setup.level);
  put(setup.arena ? "map" : "map-size", setup.arena ? fingerprintOf(*setup.arena) : setup.mapSize);
  if (setup.explores) text += "explore\n";
  text += "# ticks forward rightward turn buttons\n";
  for (auto run = replay.ticks.begin(); run != replay.ticks.end();) {
    const auto end =
        std::find_if(run, replay.ticks.end(), [&](const cControls& next) { return next != *run; });
    text += lineOf(end - run, *run);
    run = end;
  }
  return text + "end\n";
}

cReplay readReplay(const std::filesystem::path& path, std::optional<cArena> arena) {
  cLineReader reader{path, '#'};
  cReplay replay{{.arena = std::move(arena)}};
  readSignature(reader);
  readSettings(reader, replay.setup);
  for (; !takes(reader, "end"); nextStatement(reader)) {
    const auto count =
        static_cast<std::size_t>(readInRange(reader, "the number of ticks", 1, maxReplayTicks));
    if (replay.ticks.size() + count > maxReplayTicks) {
      throw reader.error("a replay can have at most " + std::to_string(maxReplayTicks) + " ticks");
    }
    replay.ticks.insert(replay.ticks.end(), count, readControls(reader));
  }
  if (reader.seekWord()) throw reader.expected("nothing after 'end'");
  return replay;
}

cGame playThrough(const cReplay& replay) {
  cGame game = startGame(replay.setup);
  for (const cControls& controls : replay.ticks) tick(game, controls);
  return game;
}

}  // namespace raywick
