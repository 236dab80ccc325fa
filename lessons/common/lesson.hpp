// What every lesson's main() does: open a window or, given `-o FILE` or no display, write the picture.
#pragma once

#include <functional>

#include "raywick/window/window.hpp"

/// Shows one frame after another until Esc is pressed. A file gets the first. Returns the exit status.
int showFrames(int argc, char** argv, const raywick::cFrameCallback& drawFrame);

/// Shows a picture that stands still, and draws it anew if the window is resized. Returns the exit status.
int showPicture(int argc, char** argv, const std::function<void(raywick::cImage&)>& draw);
