// How fast the controls answer. Flying and holding a model share these, so that they feel alike.
#pragma once

#include <cmath>
#include <numbers>

#include "raywick/math/scalar.hpp"
#include "raywick/window/input.hpp"

namespace raywick {

/// In radians: a drag from the picture's top to its bottom goes from pole to pole.
inline constexpr double orbitPerHeight = std::numbers::pi;

/// How far zooming goes, either way. Past it, floats show nothing but rounding.
inline constexpr double zoomLimit = 1e4;

/// For how many seconds the keys of `input` act.
inline double heldSeconds(const cInput& input) {
  constexpr double longestStep = 0.25;  // So that one slow frame is no leap.
  return minimum<double>(input.seconds, longestStep);
}

/// How many times as large `input` asks to see things.
inline double magnification(const cInput& input) {
  constexpr double shrinkPerNotch = 0.88;  // Some five notches halve the size.
  constexpr double notchesPerSecond = 8;   // For the plus and minus keys.
  const double byKeys = input.axis(cKey::minus, cKey::plus) * notchesPerSecond * heldSeconds(input);
  return std::pow(shrinkPerNotch, -(input.wheel + byKeys));
}

/// The part of the mouse's movement that orbits.
inline cMouseOffset orbitDrag(const cInput& input) {
  return input.isDown(cKey::shift) ? cMouseOffset{} : input.leftDrag;
}

/// The part of the mouse's movement that pans.
inline cMouseOffset panDrag(const cInput& input) {
  const cMouseOffset shifted = input.isDown(cKey::shift) ? input.leftDrag : cMouseOffset{};
  return {input.rightDrag.x + shifted.x, input.rightDrag.y + shifted.y};
}

}  // namespace raywick
