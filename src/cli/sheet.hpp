/// @file
/// The value of `--paper`.
#pragma once

#include <string_view>

#include "raywick/wire/drawing.hpp"

namespace raywick::cli {

struct cSheet {
  cPaper paper;
  bool mayTurn = false;  ///< Whether it was given by name, which does not say which side is up.

  /// The paper, upright if it may be and a picture of @p width × @p height is.
  cPaper turnedFor(int width, int height) const {
    return mayTurn && height > width ? cPaper{paper.height, paper.width} : paper;
  }
};

/// Reads a name such as `A4`, or millimeters as in `210x297`. @throws cError if @p text is neither.
cSheet toSheet(std::string_view text);

}  // namespace raywick::cli
