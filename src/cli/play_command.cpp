#include <random>
#include <utility>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/play.hpp"
#include "cli/shot.hpp"
#include "raywick/base/file.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/io/map_file.hpp"

namespace raywick::cli {
namespace {

namespace fs = std::filesystem;

constexpr cSize usualSize{1280, 720};

/// A seed that is chosen for the player is below this, so that it is easy to type again.
constexpr unsigned chosenSeeds = 1000000;

void checkCall(const cArguments& arguments) {
  const cPlayArguments& play = arguments.play;
  if (play.ticks && !arguments.output) throw cUsageError("--ticks needs -o, to say where the frame goes");
  if (play.mapSize && arguments.file) throw cUsageError("--map-size is for generated maps, not for a file's");
  if (arguments.file && extensionOf(*arguments.file) != "cub") {
    throw cError(*arguments.file, 0, "play takes a .cub map here; a replay goes after --replay");
  }
  if (!play.record) return;
  if (play.record->empty()) throw cUsageError("--record: expected the name of a file");
  // With the map's name forgotten, `play --record maze.cub` would otherwise destroy it.
  if (extensionOf(*play.record) == "cub") throw cUsageError("--record: a replay's name cannot end in .cub");
  if (arguments.output && fs::weakly_canonical(fs::absolute(*play.record)) ==
                              fs::weakly_canonical(fs::absolute(*arguments.output))) {
    throw cUsageError("--record and -o name the same file");
  }
}

void checkOutputs(const cArguments& arguments, std::vector<fs::path> inputs) {
  if (arguments.play.replay) inputs.push_back(*arguments.play.replay);
  for (const std::optional<fs::path>& output : {arguments.output, arguments.play.record}) {
    if (!output) continue;
    protectInputs({.inputs = inputs}, *output);
    checkWritable(*output);
  }
}

/// A replay says how its game starts, and an option may only agree with it.
void checkAgreement(const cPlayArguments& play, const cGameSetup& setup) {
  const auto check = [](const std::string& option, const auto& asked, auto recorded) {
    if (!asked || *asked == recorded) return;
    throw cUsageError(option + ": the replay was recorded with " + std::to_string(recorded));
  };
  check("--seed", play.seed, setup.seed);
  check("--level", play.level, setup.level);
  check("--map-size", play.mapSize, setup.mapSize);
  if (play.explore && !setup.explores) throw cUsageError("--explore: the replay was recorded without it");
}

/// The replay that the user names, or else one without any ticks that starts as they ask.
cReplay scriptOf(const cArguments& arguments, std::optional<cArena> arena) {
  const cPlayArguments& play = arguments.play;
  if (play.replay) {
    cReplay replay = readReplay(*play.replay, std::move(arena));
    checkAgreement(play, replay.setup);
    return replay;
  }
  cGameSetup setup{.explores = play.explore, .arena = std::move(arena)};
  // A file must come out the same each time, and a player wants something new.
  setup.seed = play.seed.value_or(arguments.output ? setup.seed : std::random_device{}() % chosenSeeds);
  setup.level = play.level.value_or(setup.level);
  setup.mapSize = play.mapSize.value_or(setup.mapSize);
  return {std::move(setup)};
}

cSession startSession(cReplay script, const cArguments& arguments) {
  try {
    return {startGame(script.setup), std::move(script.ticks), {script.setup}};
  } catch (const cError& error) {
    throw cError(arguments.file.value_or(""), 0, error.cause);  // The rules do not know the map's name.
  }
}

void playToFile(cSession& session, cGamePainter& painter, cSize size, const cArguments& arguments) {
  const int ticks = arguments.play.ticks.value_or(static_cast<int>(session.script.size()));
  cProgressBar progress;
  for (int done = 0; done < ticks; ++done) {
    progress.show(static_cast<double>(done) / ticks);
    session.advance({});
  }
  cImage picture(size.width, size.height);
  painter.draw(picture, session.game);
  writeImage(*arguments.output, picture);
  session.save(arguments);
}

void sayOutcome(const cGame& game) {
  if (game.setup.explores) return;
  say("seed " + std::to_string(game.setup.seed) + ", level " + std::to_string(game.level.number) +
      ", score " + std::to_string(game.score) + ", best " + std::to_string(game.bestScore));
}

}  // namespace

void cSession::advance(const cControls& controls) {
  const std::size_t done = record.ticks.size();
  record.ticks.push_back(done < script.size() ? script[done] : controls);
  tick(game, record.ticks.back());
}

void cSession::save(const cArguments& arguments) const {
  if (arguments.play.record) writeFile(*arguments.play.record, replayText(record));
}

void runPlay(const cArguments& arguments) {
  checkCall(arguments);
  cMapFile file = arguments.file ? readMapFile(*arguments.file) : cMapFile{};
  warn(file.warnings);
  checkOutputs(arguments, file.inputs);

  cPainterOptions look{.ornaments = std::move(file.sprites), .ornament = std::move(file.spritePicture)};
  look.fov = arguments.fov.value_or(look.fov);
  std::optional<cArena> arena;
  if (arguments.file) {
    look.look = std::move(file.look);
    arena = cArena::startingAt(std::move(file.map), file.start);
  }
  cSession session = startSession(scriptOf(arguments, std::move(arena)), arguments);
  cGamePainter painter{std::move(look)};
  const cSize size = arguments.size.value_or(file.width > 0 ? cSize{file.width, file.height} : usualSize);
  if (arguments.output) {
    playToFile(session, painter, size, arguments);
  } else {
#ifdef RAYWICK_HAS_WINDOW
    playInWindow(session, painter, size, arguments);
#else
    throw cError("it was built without SDL2, so it cannot open a window; -o writes a frame instead");
#endif
  }
  if (!arguments.output || arguments.play.replay) sayOutcome(session.game);
}

}  // namespace raywick::cli
