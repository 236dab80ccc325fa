// The usual ways to draw a wireframe, each written with care.
#pragma once

#include <cstdint>
#include <vector>

#include "raywick/wire/wire_renderer.hpp"

namespace raywick::bench {

/// Transforms each vertex once, skips the edges that are off screen, and draws the rest one at a time.
/// It takes every vertex to be in front of the eye, which saves it the near plane.
class cLinePeer {
 public:
  explicit cLinePeer(const cWires& source) : wires(source), vertices(source.vertices.size()) {}

  /// Bresenham's lines, with gradients in fixed point, on black.
  void drawBresenham(const cShot& shot, cImage& picture);

  /// The smooth lines of AGG's rasterizer_outline_aa, which are all white, on black.
  void drawAgg(const cShot& shot, cImage& picture);

 private:
  struct cVertex {
    int x, y;  ///< In 256ths of a pixel, which is what AGG takes.
    unsigned outcode;
    cPixel color;
  };

  /// Clears the picture, and fills in `vertices`.
  void begin(const cShot& shot, cImage& picture);

  template <bool MayLeavePicture>
  static void bresenham(const cVertex& from, const cVertex& to, cImage& picture);

  const cWires& wires;
  std::vector<cVertex> vertices;
};

}  // namespace raywick::bench
