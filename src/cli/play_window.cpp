#include <algorithm>
#include <string>

#include "cli/console.hpp"
#include "cli/play.hpp"
#include "raywick/game/steering.hpp"
#include "raywick/window/window.hpp"

namespace raywick::cli {
namespace {

/// A full turn in 3,000 counts, which is 10 cm for a common mouse.
constexpr float degreesPerCount = 0.12F;

/// After a stall, the game loses the time. Catching up would play it unseen.
constexpr float longestFrame = 4 * secondsPerTick;

/// Ten seconds: the most of a recording that a crash or a lost terminal can take.
constexpr std::int64_t ticksPerSave = 200;

/// How long the keys show at the start.
constexpr std::int64_t helpTicks = 160;

cHands handsOf(const cInput& input) {
  return {.forward = input.axis(cKey::s, cKey::w) + input.axis(cKey::down, cKey::up),
          .rightward = input.axis(cKey::a, cKey::d),
          .turn = input.axis(cKey::left, cKey::right),
          .mouseTurn = degreesPerCount * static_cast<float>(input.motion.x),
          .fires = input.isDown(cKey::space) || input.clicked || input.isClicking,
          .togglesMap = input.wasPressed(cKey::m) || input.wasPressed(cKey::tab),
          .pressesKey = !input.presses.empty() || input.clicked};
}

/// The frames of a session.
class cPlayer {
 public:
  cPlayer(cSession& played, cGamePainter& artist, const cArguments& asked)
      : session(played), painter(artist), arguments(asked) {}

  cNextFrame operator()(const cInput& input, cFrame& frame) {
    if (input.wasPressed(cKey::escape)) return cNextFrame::never;
    const cHands hands = handsOf(input);
    if (isPaused) {
      isPaused = !hands.pressesKey;
    } else if (input.wasPressed(cKey::p) ||
               (input.lostFocus && !isWatching() && !session.game.setup.explores)) {
      isPaused = true;
    } else {
      steering.note(hands);
      runTicks(input.seconds);
    }

    painter.draw(frame.picture, session.game, isOver() ? 1 : secondsOwed / secondsPerTick);
    if (isPaused) drawNotice(frame.picture, "PAUSED", "Press a key to go on");
    frame.status = status();
    frame.holdsMouse = !isPaused && !isWatching() && !isOver();
    return isPaused || isOver() ? cNextFrame::afterInput : cNextFrame::soon;
  }

 private:
  bool isWatching() const { return arguments.play.replay.has_value(); }

  bool isOver() const {
    return session.record.ticks.size() ==
           (isWatching() ? session.script.size() : std::size_t{maxReplayTicks});
  }

  void runTicks(float seconds) {
    secondsOwed += std::min(seconds, longestFrame);
    for (; secondsOwed >= secondsPerTick; secondsOwed -= secondsPerTick) {
      if (isOver()) continue;
      session.advance(steering.take(session.game));
      if (session.game.ticks % ticksPerSave == 0) session.save(arguments);
    }
  }

  std::string status() const {
    if (isOver()) return isWatching() ? "End of the replay   Esc quit" : "Out of ticks   Esc quit";
    if (isWatching()) return "Replay   P pause   Esc quit";
    if (!isPaused && session.game.ticks > helpTicks) return "";
    return std::string{"WASD, arrows walk   Mouse turn   "} +
           (session.game.setup.explores ? "" : "Space fire   ") + "M map   P pause   Esc quit";
  }

  cSession& session;
  cGamePainter& painter;
  const cArguments& arguments;
  cSteering steering;
  float secondsOwed = 0;
  bool isPaused = false;
};

}  // namespace

void playInWindow(cSession& session, cGamePainter& painter, cSize size, const cArguments& arguments) {
  if (!hasDisplay()) throw cError("there is no display to open a window on; -o writes a frame instead");
  const cGame& game = session.game;
  const std::string name =
      arguments.file ? arguments.file->filename().string() : "Seed " + std::to_string(game.setup.seed);
  try {
    runWindow({name + " - raywick", size.width, size.height, true}, cPlayer{session, painter, arguments});
  } catch (...) {
    if (game.ticks > 0) session.save(arguments);
    throw;
  }
  session.save(arguments);
}

}  // namespace raywick::cli
