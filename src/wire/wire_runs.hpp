// Wires in runs of neighboring edges, so that a frame can skip those that are out of sight a run at a time.
#pragma once

#include <span>

#include "raywick/wire/wires.hpp"

namespace raywick {

/// Files list edges in much the order in which they lie, so this many in a row make a small box.
inline constexpr std::size_t edgesPerRun = 64;

/// Vertices are transformed this many at a time, or not at all.
inline constexpr std::size_t verticesPerBlock = 32;

struct cWireRuns {
  explicit cWireRuns(cWires source);

  cWires wires;             ///< Its last vertex and edge are repeated to fill a block and a run.
  std::size_t vertexCount;  ///< Without those.
  std::size_t edgeCount;    ///< Likewise.
  std::vector<cBox> boxes;  ///< One for each run.

  /// The blocks of vertices that `run` uses.
  std::span<const std::uint32_t> blocksOf(std::size_t run) const {
    return std::span{blocks}.subspan(blockStarts[run], blockStarts[run + 1] - blockStarts[run]);
  }

 private:
  std::vector<std::uint32_t> blocks;
  std::vector<std::uint32_t> blockStarts{0};
};

}  // namespace raywick
