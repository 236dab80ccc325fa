/// @file
/// What the user did between two frames. It is plain data, so a test or a replay can make it up.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace raywick {

// clang-format off
/// A key, by its place on a US keyboard, so that W, A, S and D lie under the same fingers everywhere.
/// Twins count as one key: both Shifts, both Controls, and Enter, plus and minus with those on the keypad.
enum class cKey : std::uint8_t {
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
  left, right, up, down, pageUp, pageDown,
  space, enter, tab, escape, shift, control, plus, minus, leftBracket, rightBracket,
};
// clang-format on

/// A place in a window, or a movement over it, in pixels to the right and down.
struct cMouseOffset {
  int x = 0;  ///< To the right.
  int y = 0;  ///< Down.

  /// Whether both are equal.
  bool operator==(const cMouseOffset&) const = default;
};

/// The input events since the last frame, and the keys that are down now.
struct cInput {
  float seconds = 0;            ///< The time since the last frame. Time spent waiting for input is left out.
  std::vector<cKey> presses{};  ///< The keys that went down, in order. Holding a key does not repeat it.
  std::vector<cKey> held{};     ///< The keys that are down now.
  cMouseOffset pointer{};       ///< Where the mouse is, from the top left corner.
  cMouseOffset leftDrag{};      ///< How far the mouse moved with its left button down.
  cMouseOffset rightDrag{};     ///< How far it moved with its right or middle button down.
  float wheel = 0;              ///< How many notches the wheel turned away from the user.
  cMouseOffset motion{};        ///< How far the mouse moved, with a button down or not.
  bool clicked = false;         ///< Whether its left button went down.
  bool isClicking = false;      ///< Whether its left button is down now.
  bool lostFocus = false;       ///< Whether the keyboard has just gone to another window.
  /// Where the left button went down, if it has just come up again without a drag.
  std::optional<cMouseOffset> tap{};

  /// Whether @p key went down since the last frame.
  bool wasPressed(cKey key) const { return std::ranges::count(presses, key) > 0; }

  /// Whether @p key is down, or was for a moment: a tap that is shorter than a frame still counts.
  bool isDown(cKey key) const { return wasPressed(key) || std::ranges::count(held, key) > 0; }

  /// -1 while @p less is down, 1 while @p more is, and 0 for both or neither.
  float axis(cKey less, cKey more) const {
    return (isDown(more) ? 1.0F : 0.0F) - (isDown(less) ? 1.0F : 0.0F);
  }
};

}  // namespace raywick
