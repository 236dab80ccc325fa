/// @file
/// Asking a scene what a ray hits.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "raywick/math/optics.hpp"
#include "raywick/math/ray.hpp"
#include "raywick/scene/scene.hpp"

namespace raywick {

/// Where a ray met a surface.
struct cHit {
  float distance = infinity;    ///< Along the ray, from its start.
  cVector position{};           ///< The place in the scene.
  cVector normal{};             ///< The unit normal on the surface's front side, smooth if the mesh is.
  cVector faceNormal{};         ///< As #normal, but of the true surface, and so never smoothed.
  cUv uv{};                     ///< The texture coordinates.
  std::uint32_t object = 0;     ///< Its place in cScene::objects.
  std::uint32_t primitive = 0;  ///< Its number within the object's cGeometry, or 0 for a single shape.
  std::uint32_t material = 0;   ///< Its place in cScene::materials.
  float margin = 0;             ///< How far from the true surface rounding may have left #position.

  /// A ray from here along @p toward. It starts #margin clear of the surface, on the side that it goes to,
  /// so it never meets the spot that it leaves.
  cRay spawnRay(const cVector& toward) const {
    return {position - facing(toward, faceNormal) * margin, toward};
  }
};

/// @cond
class cWorld;
/// @endcond

/// Answers questions about rays in a scene.
///
/// It keeps what it needs, so it may outlive the scene. Any number of threads may call its const functions
/// at once. The first query builds the bounding volume hierarchy.
class cTracer {
 public:
  /// A tracer for @p scene as it is now.
  /// @throws cError if an object has a coordinate that is not finite, or an index that is out of range.
  explicit cTracer(const cScene& scene);

  cTracer(cTracer&&) noexcept;             ///< Takes over another tracer.
  cTracer& operator=(cTracer&&) noexcept;  ///< Takes over another tracer. @return This one.
  ~cTracer();                              ///< Frees its memory.

  /// Catches up with @p scene. Objects that only moved cost time for their own primitives alone. Adding or
  /// removing one, or giving it other geometry, starts afresh. No query may run meanwhile.
  /// @throws cError as the constructor does, and then the tracer is as it was.
  void update(const cScene& scene);

  /// The first surface that @p ray meets before @p reach, if any.
  std::optional<cHit> nearest(const cRay& ray, float reach = infinity) const;

  /// Whether @p ray meets any surface before @p reach.
  bool occluded(const cRay& ray, float reach = infinity) const;

 private:
  std::unique_ptr<cWorld> world;
};

}  // namespace raywick
