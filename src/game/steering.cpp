#include "raywick/game/steering.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace raywick {
namespace {

constexpr int walkGain = 25;            // Four ticks to full speed.
constexpr int turnGain = maxTurn / 10;  // A tap turns by 1.2°, half a monster's width across the map.
constexpr float perDegree = fullTurn / 360.0F;
/// Any more, and the view drifts on after the hand stops.
constexpr float mostTurnOwed = 3 * maxTurn / perDegree;

/// `speed` a tick later. It grows by `gain` toward where `key` points, and starts over if that changes.
int gathering(int speed, float key, int gain, int limit) {
  if (key > 0) return std::min(std::max(speed, 0) + gain, limit);
  return key < 0 ? std::max(std::min(speed, 0) - gain, -limit) : 0;
}

}  // namespace

void cSteering::note(const cHands& hands) {
  latest = hands;
  if (hands.forward != 0) gathered.forward = hands.forward;
  if (hands.rightward != 0) gathered.rightward = hands.rightward;
  if (hands.turn != 0) gathered.turn = hands.turn;
  gathered.mouseTurn = std::clamp(gathered.mouseTurn + hands.mouseTurn, -mostTurnOwed, mostTurnOwed);
  gathered.fires |= hands.fires;
  gathered.togglesMap ^= hands.togglesMap;
  gathered.pressesKey |= hands.pressesKey;
  hasNews = true;
}

cControls cSteering::take(const cGame& game) {
  // While a hit holds up play, the rest waits for the tick that can use it.
  if (game.phase == cPhase::playing && game.pausedTicks > 0) return {};
  // A slow frame spans several ticks, and its keys are down in all of them.
  if (!std::exchange(hasNews, false)) {
    gathered = {latest.forward, latest.rightward, latest.turn, gathered.mouseTurn,
                gathered.fires || latest.fires};
  }
  const cHands hands = std::exchange(gathered, {});
  if (game.phase != cPhase::playing) {
    forward = rightward = keyTurn = 0;
    const bool restarts = hands.pressesKey && game.canRestart();
    return {.togglesMap = hands.togglesMap && !restarts, .restarts = restarts};
  }

  forward = gathering(forward, hands.forward, walkGain, fullSpeed);
  rightward = gathering(rightward, hands.rightward, walkGain, fullSpeed);
  keyTurn = gathering(keyTurn, hands.turn, turnGain, maxTurn);
  const int turn =
      std::clamp(keyTurn + static_cast<int>(std::lround(hands.mouseTurn * perDegree)), -maxTurn, maxTurn);
  gathered.mouseTurn = hands.mouseTurn - static_cast<float>(turn - keyTurn) / perDegree;
  // A click that comes just too early fires as soon as the gun is ready.
  gathered.fires = hands.fires && game.cooldown == 2;
  return {forward, rightward, turn, hands.fires, hands.togglesMap};
}

}  // namespace raywick
