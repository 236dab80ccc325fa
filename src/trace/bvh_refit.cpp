// Keeps the tree true when things move, without changing what hangs where.
#include <algorithm>

#include "trace/bvh.hpp"

namespace raywick {

void cBvh::findParents(std::size_t leafCount) {
  const std::size_t sceneNodes = rootOfModel.empty() ? nodes.size() : rootOfModel[0];
  parentOfNode.resize(sceneNodes);
  parentOfLeaf.resize(leafCount);
  for (std::uint32_t place = 0; place < sceneNodes * bvhWidth; ++place) {
    const cBvhNode& node = nodes[place / bvhWidth];
    if (!node.isUsed(place % bvhWidth)) continue;
    const cChild child = node.children[place % bvhWidth];
    if (child.kind() == cChild::node) {
      parentOfNode[child.index()] = place;
    } else {
      forEachLeafIn(child, [&](cId id) { parentOfLeaf[id] = place; });
    }
    area += halfArea(node.box(place % bvhWidth));
  }
  freshArea = area;
}

void cBvh::refit(const cPrimitives& primitives, std::span<const cId> moved) {
  if (moved.empty()) return;
  if (parentOfNode.empty()) findParents(primitives.count() + primitives.copies.modelOf.size());

  // A heap of the places whose boxes are out of date. Children come after their parents, so taking the last
  // one first fits each just once.
  std::vector<std::uint32_t> stale;
  std::vector<bool> isStale(parentOfNode.size() * bvhWidth);
  const auto mark = [&](std::uint32_t place) {
    if (isStale[place]) return;
    isStale[place] = true;
    stale.push_back(place);
    std::ranges::push_heap(stale);
  };
  for (const cId id : moved) {
    if (id < primitives.firstPlane() || id >= primitives.count()) mark(parentOfLeaf[id]);
  }

  while (!stale.empty()) {
    std::ranges::pop_heap(stale);
    const std::size_t index = stale.back() / bvhWidth;
    const std::size_t slot = stale.back() % bvhWidth;
    stale.pop_back();
    const cChild child = nodes[index].children[slot];
    cBox box;
    if (child.kind() == cChild::node) {
      box = nodes[child.index()].bounds();
    } else {
      forEachLeafIn(child, [&](cId id) { box.grow(padded(primitives.boundsOf(id))); });
    }
    if (child.kind() == cChild::spheres) {
      spherePacks[child.index()] = {spherePacks[child.index()].usedIds(), primitives.spheres, 0};
    } else if (child.kind() == cChild::triangles) {
      trianglePacks[child.index()] = {trianglePacks[child.index()].usedIds(), primitives.triangles,
                                      primitives.firstTriangle()};
    }
    area += halfArea(box) - halfArea(nodes[index].box(slot));
    nodes[index].setBox(slot, box);
    if (index != 0) mark(parentOfNode[index]);
  }
}

}  // namespace raywick
