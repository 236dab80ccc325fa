// A scene's geometry as the tracer and the renderer both keep it.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "trace/bvh.hpp"
#include "trace/primitives.hpp"

namespace raywick {

/// The primitives of a scene, and a tree over them that is built only if someone asks for it.
class cWorld {
 public:
  explicit cWorld(const cScene& scene) : shapes(scene) {}

  /// Catches up with `scene`, and returns whether any primitive changed. If it throws, nothing has changed.
  bool update(const cScene& scene);

  const cPrimitives& primitives() const { return shapes; }

  /// Any number of threads may call this at once.
  const cBvh& bvh() const {
    const cBvh* ready = built.load(std::memory_order_acquire);
    return ready != nullptr ? *ready : buildBvh();
  }

 private:
  const cBvh& buildBvh() const;

  cPrimitives shapes;
  mutable std::mutex building;
  mutable std::optional<cBvh> tree;
  mutable std::atomic<const cBvh*> built = nullptr;
};

}  // namespace raywick
