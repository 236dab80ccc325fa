// Lesson 24: the loop of a game. Arrows walk and turn, Space fires, R replays it all, and B shows bare ticks.
#include <algorithm>
#include <iostream>

#include "common/lesson.hpp"
#include "raywick/game/painter.hpp"
#include "raywick/game/replay.hpp"

using namespace raywick;

namespace {

/// Turns frames of any length into ticks of one length.
class cMetronome {
 public:
  /// How many ticks fall due in a frame that took `seconds`.
  int ticksIn(float seconds) {
    constexpr float mostTicks = 4;  // After a stall, let the time go.
    owed += std::min(seconds / secondsPerTick, mostTicks);
    const int due = static_cast<int>(owed);
    owed -= static_cast<float>(due);
    return due;
  }

  /// How far it is to the next tick, from 0 to 1.
  float share() const { return owed; }

 private:
  float owed = 0;
};

/// A game, and all that has been done in it.
struct cRecordedGame {
  cReplay record;
  cGame game = playThrough(record);

  /// Runs a tick. After rewind(), the record steers until the game has caught up with it.
  void advance(const cControls& controls) {
    if (!isReplaying()) record.ticks.push_back(controls);
    tick(game, record.ticks[static_cast<std::size_t>(game.ticks)]);
  }

  void rewind() { game = startGame(record.setup); }

  bool isReplaying() const { return game.ticks < std::ssize(record.ticks); }
};

/// Adds a frame's keys to `controls`. A tap must last until a tick has seen it.
void gather(cControls& controls, const cInput& input) {
  if (input.isDown(cKey::up)) controls.forward = fullSpeed / 2;
  if (input.isDown(cKey::down)) controls.forward = -fullSpeed / 2;
  if (input.isDown(cKey::left)) controls.turn = -maxTurn / 3;
  if (input.isDown(cKey::right)) controls.turn = maxTurn / 3;
  if (input.isDown(cKey::space)) controls.fires = controls.restarts = true;
}

/// A few seconds of play: wait for the level to open, and walk in firing.
cReplay prologue() {
  cReplay replay{{.seed = 2495}};
  replay.ticks.resize(openingTicks);
  replay.ticks.insert(replay.ticks.end(), 16, {.forward = 40, .fires = true});
  return replay;
}

/// Plays `replay` at `rate` frames a second, and prints how long that takes and how it ends.
void watch(const cReplay& replay, int rate) {
  cRecordedGame run{replay};
  run.rewind();
  cMetronome metronome;
  int frames = 0;
  for (; run.isReplaying(); ++frames) {
    int due = metronome.ticksIn(1 / static_cast<float>(rate));
    for (; due > 0 && run.isReplaying(); --due) run.advance({});
  }
  const cGame& game = run.game;
  std::cout << rate << " frames a second: after " << std::round(double(frames) / rate) << " s, at "
            << game.player.place.x << ", " << game.player.place.z << " with health " << game.health
            << " and score " << game.score << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  for (const int rate : {7, 60, 144}) watch(prologue(), rate);

  cRecordedGame run{prologue()};
  cMetronome metronome;
  cGamePainter painter;
  cControls controls;
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    if (input.wasPressed(cKey::r)) run.rewind();
    gather(controls, input);
    const int due = metronome.ticksIn(input.seconds);
    for (int count = 0; count < due; ++count) run.advance(controls);
    if (due > 0) controls = {};
    painter.draw(frame.picture, run.game, input.isDown(cKey::b) ? 1 : metronome.share());
    frame.status = run.isReplaying() ? "Replay" : "Arrows walk   Space fire   R replay   hold B: bare ticks";
    return cNextFrame::soon;
  });
}
