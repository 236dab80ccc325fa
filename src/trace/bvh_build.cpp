// Builds the tree from the top down, by the surface area heuristic: of all ways to split a group in two, take
// the one for which a stray ray can expect the fewest primitives in the boxes that it meets.
#include <algorithm>

#include "base/parallel.hpp"
#include "trace/bvh.hpp"

namespace raywick {
namespace {

/// How many places along a group's longest side are tried as the split. More find little better.
constexpr std::size_t sliceCount = 16;

/// Below this many primitives, handing subtrees to other threads costs more than it saves.
constexpr std::size_t worthThreads = 16384;

/// From this depth on, groups are split into equal halves, so that the deepest leaf is within cBvh::maxDepth.
constexpr int lastFreeDepth = cBvh::maxDepth - 12;

struct cItem {
  cBox box;
  cId id = 0;
};

struct cGroup {
  std::span<cItem> items;
  cBox box;
};

cGroup groupOf(std::span<cItem> items) {
  cGroup group{items, {}};
  for (const cItem& item : items) group.box.grow(item.box);
  return group;
}

std::pair<cGroup, cGroup> halves(std::span<cItem> items) {
  return {groupOf(items.first(items.size() / 2)), groupOf(items.subspan(items.size() / 2))};
}

std::pair<cGroup, cGroup> cheapestSplit(std::span<cItem> items) {
  cBox centers;
  for (const cItem& item : items) centers.grow(item.box.center());
  const cVector size = centers.size();
  float cVector::* axis = &cVector::z;
  if (size.y == magnitude(size)) axis = &cVector::y;
  if (size.x == magnitude(size)) axis = &cVector::x;
  const float slicesPerUnit = sliceCount / size.*axis;
  if (!std::isfinite(slicesPerUnit)) return halves(items);  // All centers coincide.
  const auto sliceOf = [&, low = centers.min.*axis](const cItem& item) {
    const float center = (item.box.min.*axis + item.box.max.*axis) * 0.5F;
    return std::min(static_cast<std::size_t>(static_cast<int>((center - low) * slicesPerUnit)),
                    sliceCount - 1);
  };

  std::array<cBox, sliceCount> boxes;
  std::array<std::size_t, sliceCount> counts{};
  for (const cItem& item : items) {
    const std::size_t slice = sliceOf(item);
    boxes[slice].grow(item.box);
    ++counts[slice];
  }
  std::array<cBox, sliceCount> fromHereOn = boxes;
  for (std::size_t slice = sliceCount - 1; slice > 0; --slice) fromHereOn[slice - 1].grow(fromHereOn[slice]);

  // The first and the last slice each hold a center, so no split leaves a side empty.
  double lowestCost = infinity;
  std::size_t best = 1;
  cBox bestBefore;
  cBox before;
  std::size_t countBefore = 0;
  for (std::size_t split = 1; split < sliceCount; ++split) {
    before.grow(boxes[split - 1]);
    countBefore += counts[split - 1];
    const double cost = halfArea(before) * static_cast<double>(countBefore) +
                        halfArea(fromHereOn[split]) * static_cast<double>(items.size() - countBefore);
    if (cost < lowestCost) {
      lowestCost = cost;
      best = split;
      bestBefore = before;
    }
  }
  const auto middle =
      std::partition(items.begin(), items.end(), [&](const cItem& item) { return sliceOf(item) < best; });
  return {{{items.begin(), middle}, bestBefore}, {{middle, items.end()}, fromHereOn[best]}};
}

/// The children of a node.
struct cFamily {
  std::array<cGroup, cBvhNode::width> groups;
  std::size_t count = 0;
};

cFamily familyOf(const cGroup& parent, int depth) {
  cFamily family;
  if (parent.items.size() <= cBvhNode::width) {
    for (cItem& item : parent.items) family.groups[family.count++] = {{&item, 1}, item.box};
    return family;
  }
  // Keep splitting the child that rays meet most. One that fits a node of its own is left whole, because
  // splitting it would make two nodes that are half empty.
  const bool isFree = depth < lastFreeDepth;
  const auto urgency = [&](const cGroup& group) {
    if (group.items.size() <= cBvhNode::width) return -1.0;
    return isFree ? halfArea(group.box) : static_cast<double>(group.items.size());
  };
  family.groups[family.count++] = parent;
  while (family.count < cBvhNode::width) {
    cGroup& largest = *std::ranges::max_element(std::span{family.groups}.first(family.count), {}, urgency);
    if (urgency(largest) < 0) break;
    std::tie(largest, family.groups[family.count++]) =
        isFree ? cheapestSplit(largest.items) : halves(largest.items);
  }
  return family;
}

/// Moves `subtree`, whose nodes count from its own root, to the end of `nodes`.
void graft(std::vector<cBvhNode>& nodes, std::vector<cBvhNode> subtree) {
  const auto shift = static_cast<std::uint32_t>(nodes.size());
  for (cBvhNode& node : subtree) {
    for (std::uint32_t& child : node.children) child += (child & cBvhNode::leafBit) != 0 ? 0 : shift;
  }
  nodes.insert(nodes.end(), subtree.begin(), subtree.end());
}

/// Adds a node for `group` to `nodes`, and after it all nodes below it.
void build(const cGroup& group, int depth, std::vector<cBvhNode>& nodes) {
  const cFamily family = familyOf(group, depth);
  const bool isShared = group.items.size() >= worthThreads;
  std::array<std::vector<cBvhNode>, cBvhNode::width> subtrees;
  if (isShared) {
    parallelFor(family.count, [&](std::size_t slot) {
      if (family.groups[slot].items.size() > 1) build(family.groups[slot], depth + 1, subtrees[slot]);
    });
    std::size_t total = nodes.size() + 1;
    for (const std::vector<cBvhNode>& subtree : subtrees) total += subtree.size();
    nodes.reserve(total);
  }

  const std::size_t self = nodes.size();
  nodes.emplace_back();
  for (std::size_t slot = 0; slot < family.count; ++slot) {
    const cGroup& child = family.groups[slot];
    nodes[self].setBox(slot, child.box);
    if (child.items.size() == 1) {
      nodes[self].children[slot] = cBvhNode::leafBit | child.items[0].id;
      continue;
    }
    nodes[self].children[slot] = static_cast<std::uint32_t>(nodes.size());
    if (isShared) {
      graft(nodes, std::move(subtrees[slot]));
    } else {
      build(child, depth + 1, nodes);
    }
  }
}

}  // namespace

cBvh::cBvh(const cPrimitives& primitives) {
  std::vector<cItem> items;
  items.reserve(primitives.firstPlane());
  for (cId id = 0; id < primitives.firstPlane(); ++id) items.push_back({padded(primitives.boundsOf(id)), id});
  build(groupOf(items), 0, nodes);
}

void cBvh::findParents(std::size_t primitiveCount) {
  parentOfNode.resize(nodes.size());
  parentOfPrimitive.resize(primitiveCount);
  for (std::uint32_t place = 0; place < nodes.size() * cBvhNode::width; ++place) {
    const cBvhNode& node = nodes[place / cBvhNode::width];
    const std::uint32_t child = node.children[place % cBvhNode::width];
    if (child == cBvhNode::noChild) continue;
    ((child & cBvhNode::leafBit) != 0 ? parentOfPrimitive : parentOfNode)[child & ~cBvhNode::leafBit] = place;
    area += halfArea(node.box(place % cBvhNode::width));
  }
  freshArea = area;
}

void cBvh::refit(const cPrimitives& primitives, std::span<const cId> moved) {
  if (moved.empty()) return;
  if (parentOfNode.empty()) findParents(primitives.firstPlane());

  // Children come after their parents, so taking the last stale node first fits each node just once.
  std::vector<std::uint32_t> stale;
  std::vector<bool> isStale(nodes.size());
  const auto setBox = [&](std::uint32_t place, const cBox& box) {
    const std::uint32_t node = place / cBvhNode::width;
    area += halfArea(box) - halfArea(nodes[node].box(place % cBvhNode::width));
    nodes[node].setBox(place % cBvhNode::width, box);
    if (node == 0 || isStale[node]) return;
    isStale[node] = true;
    stale.push_back(node);
    std::ranges::push_heap(stale);
  };
  for (const cId id : moved) {
    if (id < primitives.firstPlane()) setBox(parentOfPrimitive[id], padded(primitives.boundsOf(id)));
  }
  while (!stale.empty()) {
    std::ranges::pop_heap(stale);
    const std::uint32_t node = stale.back();
    stale.pop_back();
    cBox box;
    for (std::size_t slot = 0; slot < cBvhNode::width && nodes[node].children[slot] != cBvhNode::noChild;
         ++slot) {
      box.grow(nodes[node].box(slot));
    }
    setBox(parentOfNode[node], box);
  }
}

}  // namespace raywick
