// Walking and looking around. The lessons after this one use it too.
#pragma once

#include "raywick/window/input.hpp"

inline constexpr const char* steeringHelp = "W S walk   Arrows look   Esc close";

/// Moves `camera`, which has move() and rotate() as a cCamera2 has, by the keys that are down.
template <class Camera>
void steer(Camera& camera, const raywick::cInput& input) {
  using raywick::cKey;
  constexpr float unitsPerSecond = 3;
  constexpr float radiansPerSecond = 0.8F;
  camera.move(input.axis(cKey::s, cKey::w) * unitsPerSecond * input.seconds);

  const float dTheta = input.axis(cKey::left, cKey::right) * radiansPerSecond * input.seconds;
  const float dPhi = input.axis(cKey::up, cKey::down) * radiansPerSecond * input.seconds;
  if (dTheta != 0 || dPhi != 0) camera.rotate(dTheta, dPhi);
}
