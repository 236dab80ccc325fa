/// @file
/// Holding a model with keys and the mouse. It needs no window: it turns a cInput into a new cPose.
#pragma once

#include "raywick/window/input.hpp"
#include "raywick/wire/pose.hpp"

namespace raywick {

/// @p pose after @p input, for a model that @p camera shows in a picture @p pictureHeight pixels high.
///
/// | Input | Does |
/// |---|---|
/// | W, S, A, D | Pans the view up, down, left and right |
/// | Right drag, or Shift and left drag | Pans: the model follows the pointer |
/// | Wheel, plus, minus | Zooms |
/// | Left drag, arrows | Rolls the model that way like a ball, from any side and without end |
/// | X, Y, Z | Turns it about its own axis of that name; with Shift, the other way |
/// | E, Q, or Page Up, Page Down | Makes it higher and lower |
cPose steered(cPose pose, const cInput& input, const cCamera2& camera, int pictureHeight);

}  // namespace raywick
