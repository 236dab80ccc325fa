#include "trace/bvh_split.hpp"

#include <algorithm>

#include "trace/bvh.hpp"

namespace raywick {
namespace {

// A group is cut into slices across each axis, and split between two of them. More slices find little better,
// and for a small group they would take longer than its leaves do.
constexpr std::size_t slicesOfLargeGroup = 16;
constexpr std::size_t slicesOfSmallGroup = 6;
constexpr std::size_t largestSmallGroup = 64;

cGroup partOf(const cGroup& group, std::size_t first, std::size_t end, const cWideBox& around) {
  return {group.boxes.subspan(first, end - first), group.ids.subspan(first, end - first), around};
}

/// The box around the centers of a group's boxes. Twice the centers do as well, and save a multiplication.
cWideBox centersOf(const cGroup& group) {
  cWideBox centers;
  for (const cWideBox& box : group.boxes) {
    cWideBox::cCorner center;
    for (std::size_t axis = 0; axis < 4; ++axis) center[axis] = box.min[axis] + box.max[axis];
    centers.grow({center, center});
  }
  return centers;
}

/// Leaves come a node's worth at a time, so a few more than that cost as much as two nodes.
double costOf(const cWideBox& around, std::size_t count) {
  const std::size_t nodes = (count + bvhWidth - 1) / bvhWidth;
  return halfArea(around.narrow()) * static_cast<double>(nodes * bvhWidth + count);
}

/// The leaves of a group, sorted into equal slices across each side of the space that their centers take up.
template <std::size_t Count>
class tSlices {
 public:
  explicit tSlices(const cGroup& sliced) : group(sliced) {
    const cWideBox centers = centersOf(group);
    low = centers.min;
    for (std::size_t axis = 0; axis < 4; ++axis) {
      // A little less than the count keeps the last center in the last slice.
      const float perUnit = (Count - 0.01F) / (centers.max[axis] - low[axis]);
      slicesPerUnit[axis] = std::isfinite(perUnit) ? perUnit : 0;
    }
    for (const cWideBox box : group.boxes) {
      std::array<int, 4> slices;
      for (std::size_t axis = 0; axis < 4; ++axis) slices[axis] = sliceOf(box, axis);
      for (std::size_t axis = 0; axis < 3; ++axis) {
        boxes[axis][static_cast<unsigned>(slices[axis])].grow(box);
        ++counts[axis][static_cast<unsigned>(slices[axis])];
      }
    }
  }

  cHalves split() {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (slicesPerUnit[axis] > 0) tryAcross(axis);
    }
    if (best.countBefore == 0) return splitEvenly(group);  // All centers coincide.
    // Swapping every leaf is quicker than asking which need it, because no processor can guess the answer.
    const std::span<cWideBox> leaves = group.boxes;
    const std::span<cId> ids = group.ids;
    std::size_t front = 0;
    for (std::size_t next = 0; next < ids.size(); ++next) {
      const bool goesInFront = sliceOf(leaves[next], best.axis) < best.slice;
      std::swap(leaves[front], leaves[next]);
      std::swap(ids[front], ids[next]);
      front += goesInFront ? 1 : 0;
    }
    return {partOf(group, 0, front, best.before), partOf(group, front, group.size(), best.after)};
  }

 private:
  /// A way to split: before one slice across one axis.
  struct cSplit {
    cWideBox before;
    cWideBox after;
    double cost = infinity;
    std::size_t axis = 0;
    int slice = 0;
    std::size_t countBefore = 0;
  };

  int sliceOf(const cWideBox& box, std::size_t axis) const {
    return static_cast<int>((box.min[axis] + box.max[axis] - low[axis]) * slicesPerUnit[axis]);
  }

  void tryAcross(std::size_t axis) {
    std::array<cWideBox, Count>& upTo = boxes[axis];
    std::array<cWideBox, Count> from = upTo;
    for (std::size_t slice = 1; slice < Count; ++slice) {
      upTo[slice].grow(upTo[slice - 1]);
      from[Count - 1 - slice].grow(from[Count - slice]);
      counts[axis][slice] += counts[axis][slice - 1];
    }
    // The first and the last slice each hold a center, so no split leaves a side empty.
    double lowestCost = best.cost;
    std::size_t cheapest = 0;
    for (std::size_t slice = 1; slice < Count; ++slice) {
      const std::size_t before = counts[axis][slice - 1];
      const double cost = costOf(upTo[slice - 1], before) + costOf(from[slice], group.size() - before);
      cheapest = cost < lowestCost ? slice : cheapest;
      lowestCost = minimum(cost, lowestCost);
    }
    if (cheapest == 0) return;
    best = {upTo[cheapest - 1],        from[cheapest], lowestCost, axis, static_cast<int>(cheapest),
            counts[axis][cheapest - 1]};
  }

  const cGroup& group;
  cWideBox::cCorner low;
  cWideBox::cCorner slicesPerUnit;  ///< 0 along an axis where all centers coincide.
  std::array<std::array<cWideBox, Count>, 3> boxes;
  std::array<std::array<std::uint32_t, Count>, 3> counts{};
  cSplit best;
};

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
  return group.size() <= largestSmallGroup ? tSlices<slicesOfSmallGroup>{group}.split()
                                           : tSlices<slicesOfLargeGroup>{group}.split();
}

}  // namespace raywick
