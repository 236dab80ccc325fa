#include "wire/wire_runs.hpp"

#include <utility>

namespace raywick {
namespace {

template <class Item>
void padToMultiple(std::vector<Item>& items, std::size_t multiple) {
  if (!items.empty()) items.resize((items.size() + multiple - 1) / multiple * multiple, Item{items.back()});
}

}  // namespace

cWireRuns::cWireRuns(cWires source)
    : wires(std::move(source)), vertexCount(wires.vertices.size()), edgeCount(wires.edges.size()) {
  wires.check();
  padToMultiple(wires.vertices, verticesPerBlock);
  padToMultiple(wires.colors, verticesPerBlock);
  padToMultiple(wires.edges, edgesPerRun);
  std::vector<std::size_t> lastUser(wires.vertices.size() / verticesPerBlock, SIZE_MAX);
  for (std::size_t run = 0; run * edgesPerRun < edgeCount; ++run) {
    cBox box;
    for (const cWire& edge : std::span{wires.edges}.subspan(run * edgesPerRun, edgesPerRun)) {
      for (const std::uint32_t vertex : {edge.from, edge.to}) {
        box.grow(wires.vertices[vertex]);
        const auto block = static_cast<std::uint32_t>(vertex / verticesPerBlock);
        if (std::exchange(lastUser[block], run) != run) blocks.push_back(block);
      }
    }
    boxes.push_back(box);
    blockStarts.push_back(static_cast<std::uint32_t>(blocks.size()));
  }
}

}  // namespace raywick
