// Wires in runs of neighboring edges, so that a frame can skip those that are out of sight a run at a time.
#pragma once

#include "raywick/wire/wires.hpp"

namespace raywick {

/// Files list edges in much the order in which they lie, so this many in a row make a small box.
inline constexpr std::size_t edgesPerRun = 128;

/// Vertices are transformed this many at a time, or not at all.
inline constexpr std::size_t verticesPerBlock = 64;

struct cWireRuns {
  /// The blocks of vertices that a run uses lie from `first` to `last`.
  struct cBlocks {
    std::uint32_t first;
    std::uint32_t last;
  };

  explicit cWireRuns(cWires source);

  cWires wires;           ///< Its last vertex and edge are repeated to fill a block and a run.
  std::size_t edgeCount;  ///< Without those.
  std::vector<cBox> boxes;
  std::vector<cBlocks> blocks;
};

}  // namespace raywick
