// Builds the tree from the top down.
#include <algorithm>

#include "base/parallel.hpp"
#include "trace/bvh.hpp"
#include "trace/bvh_split.hpp"

namespace raywick {
namespace {

/// Below this many leaves, handing subtrees to other threads costs more than it saves.
constexpr std::size_t worthThreads = 16384;

/// From this depth on, groups are split into equal halves, so that the deepest leaf is within cBvh::maxDepth.
constexpr int lastFreeDepth = cBvh::maxDepth - 12;

/// Splitting by area fills about this many of the slots of a node or a pack.
constexpr std::size_t usualFill = 11;

/// The children of a node.
struct cFamily {
  std::array<cGroup, bvhWidth> groups;
  std::size_t count = 0;
};

cFamily familyOf(const cGroup& parent, int depth) {
  // Keep splitting the child that rays meet most. One that fits a pack is left whole, because splitting it
  // would make two that are half empty.
  const bool isFree = depth < lastFreeDepth;
  cFamily family;
  std::array<double, bvhWidth> urgencies{};
  const auto adopt = [&](std::size_t slot, const cGroup& group) {
    family.groups[slot] = group;
    urgencies[slot] = isFree ? halfArea(group.around.narrow()) : static_cast<double>(group.size());
    if (group.size() <= bvhWidth) urgencies[slot] = -1;
  };
  adopt(family.count++, parent);
  while (family.count < bvhWidth) {
    const auto slot = static_cast<std::size_t>(
        std::max_element(urgencies.data(), urgencies.data() + family.count) - urgencies.data());
    if (urgencies[slot] < 0) break;
    const auto [first, second] = isFree ? splitByArea(family.groups[slot]) : splitEvenly(family.groups[slot]);
    adopt(slot, first);
    adopt(family.count++, second);
  }
  return family;
}

/// For a few leaves: the spheres together, the triangles together, and each of the others alone.
cFamily familyByKind(const cGroup& parent, const cPrimitives& primitives) {
  for (std::size_t next = 1; next < parent.size(); ++next) {
    for (std::size_t at = next; at > 0 && parent.ids[at] < parent.ids[at - 1]; --at) {
      std::swap(parent.ids[at], parent.ids[at - 1]);
      std::swap(parent.boxes[at], parent.boxes[at - 1]);
    }
  }
  cFamily family;
  for (std::size_t first = 0, count = 0; first < parent.size(); first += count) {
    const cId id = parent.ids[first];
    const cId kindEnd = id < primitives.firstTriangle() ? primitives.firstTriangle()
                                                        : std::max(primitives.firstCone(), id + 1);
    count =
        static_cast<std::size_t>(std::ranges::lower_bound(parent.ids, kindEnd) - parent.ids.begin()) - first;
    family.groups[family.count++] =
        cGroup::of(parent.boxes.subspan(first, count), parent.ids.subspan(first, count));
  }
  return family;
}

/// Adds trees to some parts.
class cBuilder {
 public:
  cBuilder(const cPrimitives& leaves, cBvhParts& growing) : primitives(leaves), parts(growing) {}

  /// Makes room for the packs of about this `share` of all primitives.
  void reserve(double share) {
    const auto packsFor = [&](std::size_t count) {
      return static_cast<std::size_t>(static_cast<double>(count) * share) / (usualFill - 1);
    };
    parts.spherePacks.reserve(packsFor(primitives.spheres.size()));
    parts.trianglePacks.reserve(packsFor(primitives.triangles.size()));
  }

  /// Adds the tree over `ids`, and returns its root.
  std::uint32_t addTree(std::vector<cId> ids) {
    std::vector<cWideBox> boxes;
    boxes.reserve(ids.size());
    for (const cId id : ids) boxes.push_back(cWideBox::of(padded(primitives.boundsOf(id))));
    return addNode(cGroup::of(boxes, ids), 0).index();
  }

 private:
  cChild add(const cGroup& group, int depth) {
    // Even one triangle gets a pack. Neighbors leave no crack only if they are tested in the very same way.
    if (group.size() == 1 && !primitives.isTriangle(group.ids[0]))
      return cChild::of(cChild::single, group.ids[0]);
    if (group.size() > bvhWidth) return addNode(group, depth);
    const auto [lowest, highest] = std::ranges::minmax(group.ids);
    if (highest < primitives.firstTriangle()) {
      parts.spherePacks.emplace_back(group.ids, primitives.spheres, 0);
      return cChild::of(cChild::spheres, parts.spherePacks.size() - 1);
    }
    if (primitives.isTriangle(lowest) && primitives.isTriangle(highest)) {
      parts.trianglePacks.emplace_back(group.ids, primitives.triangles, primitives.firstTriangle());
      return cChild::of(cChild::triangles, parts.trianglePacks.size() - 1);
    }
    return addNode(group, depth);
  }

  cChild addNode(const cGroup& group, int depth) {
    const std::size_t self = parts.nodes.size();
    parts.nodes.emplace_back();
    const cFamily family = group.size() > bvhWidth ? familyOf(group, depth) : familyByKind(group, primitives);
    tRow<cChild> children = parts.nodes[self].children;
    if (depth == 0 && group.size() >= worthThreads && threadsAtHand() > 1) {
      std::array<cBvhParts, bvhWidth> subtrees;
      parallelFor(family.count, [&](std::size_t slot) {
        cBuilder helper{primitives, subtrees[slot]};
        helper.reserve(static_cast<double>(family.groups[slot].size()) / static_cast<double>(group.size()));
        children[slot] = helper.add(family.groups[slot], depth + 1);
      });
      for (std::size_t slot = 0; slot < family.count; ++slot)
        children[slot] = graft(std::move(subtrees[slot]), children[slot]);
    } else {
      for (std::size_t slot = 0; slot < family.count; ++slot)
        children[slot] = add(family.groups[slot], depth + 1);
    }
    parts.nodes[self].children = children;
    for (std::size_t slot = 0; slot < family.count; ++slot)
      parts.nodes[self].setBox(slot, family.groups[slot].around.narrow());
    return cChild::of(cChild::node, self);
  }

  /// Moves `subtree` to the end of the parts, and returns what its `top` has become.
  cChild graft(cBvhParts subtree, cChild top) {
    const std::array shifts{parts.nodes.size(), parts.spherePacks.size(), parts.trianglePacks.size(),
                            std::size_t{0}};
    const auto shifted = [&](cChild child) {
      return cChild::of(child.kind(), child.index() + shifts[child.kind()]);
    };
    for (cBvhNode& node : subtree.nodes)
      std::ranges::transform(node.children, node.children.begin(), shifted);
    const auto append = [](auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); };
    append(parts.nodes, subtree.nodes);
    append(parts.spherePacks, subtree.spherePacks);
    append(parts.trianglePacks, subtree.trianglePacks);
    return shifted(top);
  }

  const cPrimitives& primitives;
  cBvhParts& parts;
};

}  // namespace

cBvh::cBvh(const cPrimitives& primitives) {
  std::vector<cId> ids;
  ids.reserve(primitives.firstPlane() + primitives.copies.modelOf.size());
  for (cId id = 0; id < primitives.firstPlane(); ++id) {
    if (!primitives.isInModel(id)) ids.push_back(id);
  }
  for (cId object = 0; object < primitives.copies.modelOf.size(); ++object) {
    if (primitives.copies.modelFor(object) != nullptr) ids.push_back(primitives.count() + object);
  }
  cBuilder builder{primitives, *this};
  builder.reserve(1);
  builder.addTree(std::move(ids));
  for (std::size_t model = 0; model < primitives.copies.models.size(); ++model) {
    const std::span<const cId> ofModel = primitives.idsOf(primitives.objectOfModel(model));
    rootOfModel.push_back(builder.addTree({ofModel.begin(), ofModel.end()}));
  }
}

}  // namespace raywick
