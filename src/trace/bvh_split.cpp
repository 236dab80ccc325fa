#include "trace/bvh_split.hpp"

#include <algorithm>

#include "trace/bvh.hpp"

namespace raywick {
namespace {

/// A group is cut into at most this many slices, and split between two of them. More find little better.
constexpr std::size_t mostSlices = 16;

cGroup partOf(const cGroup& group, std::size_t first, std::size_t end, const cWideBox& around) {
  return {group.boxes.subspan(first, end - first), group.ids.subspan(first, end - first), around};
}

/// Equal slices across the longest side of the space that a group's centers take up.
struct cSlicing {
  explicit cSlicing(const cGroup& group) {
    // Twice the centers do as well, and save a multiplication.
    cWideBox centers;
    for (const cWideBox& box : group.boxes) {
      cWideBox::cCorner center;
      for (std::size_t each = 0; each < 4; ++each) center[each] = box.min[each] + box.max[each];
      centers.grow({center, center});
    }
    const cVector size = centers.narrow().size();
    axis = size.x == magnitude(size) ? 0 : size.y == magnitude(size) ? 1 : 2;
    low = centers.min[axis];
    // A little less than the count keeps the last center in the last slice.
    slicesPerUnit = (mostSlices - 0.01F) / magnitude(size);
  }

  std::size_t sliceOf(const cWideBox& box) const {
    return static_cast<unsigned>(static_cast<int>((box.min[axis] + box.max[axis] - low) * slicesPerUnit));
  }

  std::size_t axis;
  float low;
  float slicesPerUnit;  ///< Infinite if all centers coincide.
};

/// Leaves come a node's worth at a time, so a few more than that cost as much as two nodes.
double costOf(const cWideBox& around, std::size_t count) {
  const std::size_t nodes = (count + bvhWidth - 1) / bvhWidth;
  return halfArea(around.narrow()) * static_cast<double>(nodes * bvhWidth + count);
}

/// Moves the leaves in slices before `split` to the front.
void partition(const cGroup& group, const cSlicing slicing, std::size_t split) {
  // Swapping every leaf is quicker than asking which need it, because no processor can guess the answer.
  std::size_t front = 0;
  for (std::size_t next = 0; next < group.size(); ++next) {
    const bool goesInFront = slicing.sliceOf(group.boxes[next]) < split;
    std::swap(group.boxes[front], group.boxes[next]);
    std::swap(group.ids[front], group.ids[next]);
    front += goesInFront ? 1 : 0;
  }
}

}  // namespace

cGroup cGroup::of(std::span<cWideBox> boxes, std::span<cId> ids) {
  cWideBox around;
  for (const cWideBox& box : boxes) around.grow(box);
  return {boxes, ids, around};
}

cHalves splitEvenly(const cGroup& group) {
  const std::size_t half = group.size() / 2;
  return {cGroup::of(group.boxes.first(half), group.ids.first(half)),
          cGroup::of(group.boxes.subspan(half), group.ids.subspan(half))};
}

cHalves splitByArea(const cGroup& group) {
  const cSlicing slicing{group};
  if (!std::isfinite(slicing.slicesPerUnit)) return splitEvenly(group);

  std::array<cWideBox, mostSlices> boxes;
  std::array<std::uint32_t, mostSlices> counts{};
  for (const cWideBox& box : group.boxes) {
    const std::size_t slice = slicing.sliceOf(box);
    boxes[slice].grow(box);
    ++counts[slice];
  }
  std::array<cWideBox, mostSlices> fromHereOn;
  cWideBox running;
  for (std::size_t slice = mostSlices; slice-- > 0;) {
    running.grow(boxes[slice]);
    fromHereOn[slice] = running;
  }

  // The first and the last slice each hold a center, so no split leaves a side empty.
  double lowestCost = infinity;
  std::size_t best = 1;
  running = {};
  for (std::size_t split = 1; split < mostSlices; ++split) {
    running.grow(boxes[split - 1]);
    boxes[split - 1] = running;
    counts[split] += counts[split - 1];
    const double cost =
        costOf(running, counts[split - 1]) + costOf(fromHereOn[split], group.size() - counts[split - 1]);
    best = cost < lowestCost ? split : best;
    lowestCost = minimum(cost, lowestCost);
  }
  partition(group, slicing, best);
  return {partOf(group, 0, counts[best - 1], boxes[best - 1]),
          partOf(group, counts[best - 1], group.size(), fromHereOn[best])};
}

}  // namespace raywick
