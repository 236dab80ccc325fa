// One frame of wires.
#pragma once

#include <optional>
#include <span>

#include "image/canvas.hpp"
#include "wire/wire_runs.hpp"

namespace raywick {

struct cWireFrame {
  const cWireRuns& runs;
  std::span<const cPixel> colors;  ///< For each vertex.
  cProjectorD projector;
  cLineStyle lines;
  cPixel background;

  /// What the picture shows of `edge`, if anything.
  std::optional<cColoredLine> visiblePartOf(const cWire& edge) const {
    const std::vector<cVector>& vertices = runs.wires.vertices;
    return visiblePart(projector, vertices[edge.from].as<double>(), vertices[edge.to].as<double>(),
                       colors[edge.from], colors[edge.to]);
  }
};

/// A vertex in the picture.
template <class T>
struct tSeenVertex {
  T x, y;     ///< In pixels. They mean something only if the outcode is 0.
  T color;    ///< The bits of a cPixel.
  T outcode;  ///< The bits of a whole number.
};

/// What drawWires() fills in anew for each frame. It is kept so that its memory is.
struct cWireBuffers {
  std::vector<std::uint32_t> runsInView;
  std::vector<std::uint32_t> blocksInView;
  std::vector<tSeenVertex<float>> vertices;
};

/// Fills `picture`, with at most `threads` threads.
void drawWires(const cWireFrame& frame, cWireBuffers& buffers, cImage& picture, int threads);

}  // namespace raywick
