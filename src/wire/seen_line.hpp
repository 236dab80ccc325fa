// The part of a line that is in view.
#pragma once

#include "wire/flat_line.hpp"
#include "wire/sight.hpp"

namespace raywick {

/// Spans of it are shares of its length in the picture.
struct cSeenLine : cFlatLine {
  const cLine& whole;
  cVectorD start, end;  ///< In camera space.
  double startW, endW;  ///< What perspective divides them by.
  double snap;          ///< A corner within this many pixels of the line is on it.

  /// Perspective shortens the far half of a line, so shares in space and in the picture differ.
  double inPicture(double share) const { return share * endW / (share * endW + (1 - share) * startW); }
  double inSpace(double share) const { return share * startW / (share * startW + (1 - share) * endW); }
};

}  // namespace raywick
