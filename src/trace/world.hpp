// A scene's geometry as the tracer and the renderer both keep it.
#pragma once

#include <atomic>
#include <bit>
#include <mutex>
#include <optional>

#include "trace/bvh.hpp"
#include "trace/primitives.hpp"

namespace raywick {

/// The nearest thing that a ray has met so far.
struct cNearest {
  static constexpr cId nothing = ~0U;

  float distance = infinity;
  cId id = nothing;
  std::uint32_t copy = nothing;  ///< The object, if the primitive is a model's.

  /// Lower for a nearer hit, as positive floats sort as their bits do. The primitive's number settles a tie,
  /// so that the order of the tests does not.
  std::uint64_t rank() const { return std::uint64_t{std::bit_cast<std::uint32_t>(distance)} << 32 | id; }
};

/// Whether a ray wants the first thing in its way, or is done once it has met any.
enum class cGoal : std::uint8_t { nearest, any };

/// How far a change to a scene reaches.
enum class cChange : std::uint8_t {
  none,
  amongMoving,  ///< Only planes, and clusters that had moved before.
  everywhere,
};

/// The primitives of a scene, and a tree over them that is built only if someone asks for it.
class cWorld {
 public:
  cWorld(const cScene& scene, cPurpose keptFor) : purpose(keptFor), shapes(scene, purpose) {}

  /// Catches up with `scene`. If it throws cError, nothing has changed.
  cChange update(const cScene& scene);

  const cPrimitives& primitives() const { return shapes; }

  bool hasBvh() const { return built.load(std::memory_order_acquire) != nullptr; }

  /// Any number of threads may call this at once.
  const cBvh& bvh() const {
    const cBvh* ready = built.load(std::memory_order_acquire);
    return ready != nullptr ? *ready : buildBvh();
  }

  /// The root of the tree of the model that `object` is a copy of.
  std::uint32_t rootOfCopy(std::size_t object) const {
    return bvh().rootOfModel[shapes.copies.modelOf[object]];
  }

 private:
  const cBvh& buildBvh() const;

  cPurpose purpose;
  cPrimitives shapes;
  mutable std::mutex building;
  mutable std::optional<cBvh> tree;
  mutable std::atomic<const cBvh*> built = nullptr;
};

}  // namespace raywick
