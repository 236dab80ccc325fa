#include "wire/wire_runs.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace raywick {
namespace {

template <class Item>
void padToMultiple(std::vector<Item>& items, std::size_t multiple) {
  if (!items.empty()) items.resize((items.size() + multiple - 1) / multiple * multiple, Item{items.back()});
}

}  // namespace

cWireRuns::cWireRuns(cWires source) : wires(std::move(source)), edgeCount(wires.edges.size()) {
  wires.check();
  padToMultiple(wires.vertices, verticesPerBlock);
  padToMultiple(wires.colors, verticesPerBlock);
  padToMultiple(wires.edges, edgesPerRun);
  for (std::size_t first = 0; first < edgeCount; first += edgesPerRun) {
    cBox& box = boxes.emplace_back();
    cBlocks& used = blocks.emplace_back(cBlocks{UINT32_MAX, 0});
    for (const cWire& edge : std::span{wires.edges}.subspan(first, edgesPerRun)) {
      for (const std::uint32_t vertex : {edge.from, edge.to}) {
        box.grow(wires.vertices[vertex]);
        const auto block = static_cast<std::uint32_t>(vertex / verticesPerBlock);
        used = {std::min(used.first, block), std::max(used.last, block)};
      }
    }
  }
}

}  // namespace raywick
