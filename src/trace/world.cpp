#include "trace/world.hpp"

namespace raywick {

cChange cWorld::update(const cScene& scene) {
  const std::size_t wereStill = shapes.stillClusterCount();
  const std::optional<std::vector<cId>> moved = shapes.follow(scene);
  const bool startsAfresh = !moved || shapes.isLoose();
  if (startsAfresh) {
    shapes = cPrimitives{scene, purpose};
  } else if (tree) {
    tree->refit(shapes, *moved);
  }
  if (tree && (startsAfresh || tree->isLoose())) {
    built = nullptr;
    tree.reset();
  }
  if (startsAfresh || shapes.stillClusterCount() != wereStill) return cChange::everywhere;
  return moved->empty() ? cChange::none : cChange::amongMoving;
}

const cBvh& cWorld::buildBvh() const {
  const std::scoped_lock lock{building};
  if (!tree) tree.emplace(shapes);
  built.store(&*tree, std::memory_order_release);
  return *tree;
}

}  // namespace raywick
