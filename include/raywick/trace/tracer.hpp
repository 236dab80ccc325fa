/// @file
/// Asking a scene what a ray hits.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "raywick/math/optics.hpp"
#include "raywick/math/projection.hpp"
#include "raywick/math/ray.hpp"
#include "raywick/scene/scene.hpp"

namespace raywick {

/// Where a ray met a surface. In a batch, a ray that met none gets `cHit{}`, which converts to false.
struct cHit {
  float distance = infinity;    ///< Along the ray, from its start.
  cVector position{};           ///< The place in the scene.
  cVector normal{};             ///< The unit normal on the surface's front side, smooth if the mesh is.
  cVector faceNormal{};         ///< As #normal, but of the true surface, and so never smoothed.
  cVector dir{};                ///< The direction in which the ray came.
  cUv uv{};                     ///< The texture coordinates.
  float margin = 0;             ///< How far from the true surface rounding may have left #position.
  std::uint32_t object = 0;     ///< Its place in cScene::objects.
  std::uint32_t primitive = 0;  ///< Its number within the object's cGeometry, or 0 for a single shape.
  std::uint32_t material = 0;   ///< Its place in cScene::materials.

  /// Whether there was a surface.
  explicit operator bool() const { return distance < infinity; }

  /// A ray from here along @p toward. It starts #margin clear of the surface, on the side that it goes to,
  /// so it never meets the spot that it leaves.
  cRay spawnRay(const cVector& toward) const {
    const cVector side = -facing(toward, faceNormal);
    // Moving along the first ray as well keeps a hit in a corner on the same side of the other wall.
    return {position + (side - facing(side, dir)) * margin, toward};
  }
};

/// Answers questions about rays in a scene.
///
/// It keeps what it needs, so it may outlive the scene. Any number of threads may call its const functions
/// at once. The first query builds the bounding volume hierarchy.
///
/// Each query has a form for a batch, which gives the same answers in the same order. For nearest() and
/// occluded() it is also much faster, from a few dozen rays on, and the rays need have nothing in common.
/// A ray with no direction, or with a number that is not finite, meets nothing.
class cTracer {
 public:
  /// A tracer for @p scene as it is now. It builds, and works through large batches, on at most @p threads
  /// threads, or on all cores if that is 0.
  /// @throws cError if an object has a coordinate that is not within 1e18 of zero, an index that is out of
  /// range, a null geometry, or a transform that squashes a sphere or a cone flat.
  explicit cTracer(const cScene& scene, int threads = 0);

  cTracer(cTracer&&) noexcept;             ///< Takes over another tracer.
  cTracer& operator=(cTracer&&) noexcept;  ///< Takes over another tracer. @return This one.
  ~cTracer();                              ///< Frees its memory.

  /// Catches up with @p scene. Objects that only moved cost time for their own primitives alone. Adding or
  /// removing one, or giving it other geometry, starts afresh. No query may run meanwhile.
  /// @throws cError as the constructor does, and then the tracer is as it was.
  void update(const cScene& scene);

  /// The first surface that @p ray meets before @p reach, if any.
  std::optional<cHit> nearest(const cRay& ray, float reach = infinity) const;

  /// The first surface that each of @p rays meets before @p reach.
  std::vector<cHit> nearest(std::span<const cRay> rays, float reach = infinity) const;

  /// The same, into memory that you keep. @throws cError unless there are as many @p hits as @p rays.
  void nearest(std::span<const cRay> rays, std::span<cHit> hits, float reach = infinity) const;

  /// Whether @p ray meets any surface before @p reach.
  bool occluded(const cRay& ray, float reach = infinity) const;

  /// Whether each of @p rays meets any surface before @p reach.
  std::vector<bool> occluded(std::span<const cRay> rays, float reach = infinity) const;

  /// The same, with a reach for each ray. @throws cError unless there are as many @p reaches as @p rays.
  std::vector<bool> occluded(std::span<const cRay> rays, std::span<const float> reaches) const;

  /// Each place where @p ray passes through a surface before @p reach, nearest first. A sphere gives two, and
  /// the faces of an object that meet at the very place count once.
  std::vector<cHit> allHits(const cRay& ray, float reach = infinity) const;

  /// allHits() for each of @p rays.
  std::vector<std::vector<cHit>> allHits(std::span<const cRay> rays, float reach = infinity) const;

  /// The place on any surface that is closest to @p point, if it is closer than @p reach. It is given as the
  /// hit of a ray from @p point straight to it.
  std::optional<cHit> closestPoint(const cVector& point, float reach = infinity) const;

  /// closestPoint() for each of @p points.
  std::vector<cHit> closestPoint(std::span<const cVector> points, float reach = infinity) const;

  /// What @p camera shows in the middle of @p pixel, in a picture of @p width × @p height.
  /// @throws cError if the picture has no such pixel.
  std::optional<cHit> pick(const cCamera2& camera, int width, int height, cPixelPlace pixel) const;

  /// pick() for each of @p pixels.
  std::vector<cHit> pick(const cCamera2& camera, int width, int height,
                         std::span<const cPixelPlace> pixels) const;

 private:
  struct cState;
  std::unique_ptr<cState> state;
};

}  // namespace raywick
