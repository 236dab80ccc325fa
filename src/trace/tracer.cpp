#include "raywick/trace/tracer.hpp"

#include "trace/surface.hpp"
#include "trace/world.hpp"

namespace raywick {

cTracer::cTracer(const cScene& scene) : world(std::make_unique<cWorld>(scene)) {}
cTracer::cTracer(cTracer&&) noexcept = default;
cTracer& cTracer::operator=(cTracer&&) noexcept = default;
cTracer::~cTracer() = default;

void cTracer::update(const cScene& scene) { world->update(scene); }

std::optional<cHit> cTracer::nearest(const cRay& ray, float reach) const {
  const cPrimitives& all = world->primitives();
  const auto [distance, id] = findNearest(world->bvh(), all, ray, reach);
  if (id == cNearest::nothing) return std::nullopt;
  const cVector position = ray.at(distance);
  const cVector faceNormal = faceNormalAt(all, id, position);
  return cHit{.distance = distance,
              .position = position,
              .normal = smoothNormalAt(all, id, position, faceNormal),
              .faceNormal = faceNormal,
              .uv = uvAt(all, id, position),
              .object = all.sources[id].object,
              .primitive = all.sources[id].primitive,
              .material = all.materials[id],
              .margin = marginOf(magnitude(ray.start), distance, magnitudeOf(all.anchors[id]))};
}

bool cTracer::occluded(const cRay& ray, float reach) const {
  return findAny(world->bvh(), world->primitives(), ray, reach);
}

}  // namespace raywick
