// The queries of cTracer, each on the best instruction set that the processor has.
#pragma once

#include <span>

#include "raywick/trace/tracer.hpp"
#include "trace/world.hpp"

namespace raywick {

std::optional<cHit> nearestHit(const cWorld& world, const cRay& ray, float reach);
bool isOccluded(const cWorld& world, const cRay& ray, float reach);

/// Some rays, and how far they go.
struct cBatch {
  std::span<const cRay> rays;
  std::span<const float> reaches;  ///< One for each ray, or just one for all.
};

void findNearestHits(const cWorld& world, const cBatch& batch, std::span<cHit> hits);
void findOccluded(const cWorld& world, const cBatch& batch, std::span<std::uint8_t> answers);

std::vector<cHit> everyHit(const cWorld& world, const cRay& ray, float reach);
std::optional<cHit> closestHit(const cWorld& world, const cVector& point, float reach);

}  // namespace raywick
