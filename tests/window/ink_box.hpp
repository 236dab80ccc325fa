// Where in a picture something was drawn.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "raywick/base/error.hpp"
#include "raywick/image/image.hpp"

namespace raywick {

/// The edges of a rectangle of pixels.
struct cInkBox {
  int left;
  int top;
  int right;
  int bottom;
};

/// The box around all pixels that differ from the first. @throws cError if none do.
inline cInkBox inkBoxOf(const cImage& picture) {
  cInkBox box{picture.width(), picture.height(), 0, 0};
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (picture.at(x, y) == picture.at(0, 0)) continue;
      box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1),
             std::max(box.bottom, y + 1)};
    }
  }
  if (box.right == 0) throw cError("the picture is blank");
  return box;
}

/// The most pixels by which an edge of one box is away from the same edge of the other.
inline int distanceBetween(const cInkBox& a, const cInkBox& b) {
  return std::max({std::abs(a.left - b.left), std::abs(a.top - b.top), std::abs(a.right - b.right),
                   std::abs(a.bottom - b.bottom)});
}

}  // namespace raywick
