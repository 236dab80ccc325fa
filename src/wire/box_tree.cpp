#include "wire/box_tree.hpp"

#include <algorithm>

namespace raywick {

struct cBoxTree::cItem {
  std::array<float, 3> center;
  std::uint32_t index;
};

cBoxTree::cBoxTree(std::span<const cBox> boxes, float depthWeight) {
  std::vector<cItem> items;
  items.reserve(boxes.size());
  for (std::uint32_t index = 0; index < boxes.size(); ++index) {
    if (boxes[index].empty()) continue;
    const cVector center = boxes[index].center();
    items.push_back({{center.x, center.y, center.z * depthWeight}, index});
  }
  nodes.reserve(items.size() / 3);
  if (!items.empty()) addNode(items, boxes, 0);
}

/// Parts `items` across the direction in which they spread most. Returns how many are in the first part.
std::size_t cBoxTree::split(std::span<cItem> items) {
  constexpr std::size_t samples = 16;  // Enough to tell how they spread.
  cBox spread;
  for (std::size_t index = 0; index < items.size(); index += items.size() / samples + 1) {
    spread.grow(cVector{items[index].center[0], items[index].center[1], items[index].center[2]});
  }
  const cVector size = spread.size();
  const int axis = size.x >= maximum(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
  const float middle = spread.center()[axis];
  // std::partition() branches on each item, and the processor would guess half of those wrong.
  std::size_t before = 0;
  for (cItem& item : items) {
    const bool isBefore = item.center[static_cast<std::size_t>(axis)] < middle;
    std::swap(item, items[before]);
    before += isBefore ? 1 : 0;
  }
  return before == 0 || before == items.size() ? items.size() / 2 : before;
}

cBox cBoxTree::addNode(std::span<cItem> items, std::span<const cBox> boxes, std::size_t depth) {
  std::array<std::span<cItem>, fanOut> parts{items};
  if (items.size() <= fanOut) {
    for (std::size_t slot = 0; slot < items.size(); ++slot) parts[slot] = items.subspan(slot, 1);
  }
  for (std::size_t count = 1; count < fanOut; ++count) {
    std::span<cItem>& largest = *std::ranges::max_element(parts, {}, &std::span<cItem>::size);
    if (largest.size() <= fanOut) break;
    const std::size_t before = depth < deepest / 2 ? split(largest) : largest.size() / 2;
    parts[count] = largest.subspan(before);
    largest = largest.first(before);
  }

  const std::size_t self = nodes.size();
  nodes.emplace_back();
  std::array<std::pair<cBox, std::uint32_t>, fanOut> children{};
  for (std::size_t slot = 0; slot < fanOut && !parts[slot].empty(); ++slot) {
    const std::span<cItem> part = parts[slot];
    auto& [box, child] = children[slot];
    child = part.size() == 1 ? firstBox + part[0].index : static_cast<std::uint32_t>(nodes.size());
    box = part.size() == 1 ? boxes[part[0].index] : addNode(part, boxes, depth + 1);
  }
  // A search takes the last child first.
  if (items.size() > fanOut) {
    std::ranges::sort(children, std::greater{}, [](const auto& child) { return child.first.min.z; });
  }
  cBox all;
  for (std::size_t slot = 0; slot < fanOut; ++slot) {
    const auto& [box, child] = children[slot];
    const std::array sides{box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z};
    for (std::size_t side = 0; side < sides.size(); ++side) nodes[self].sides[side][slot] = sides[side];
    nodes[self].children[slot] = child;
    all.grow(box);
  }
  return all;
}

}  // namespace raywick
