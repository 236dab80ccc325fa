// The light that surfaces pass on from elsewhere: mirrors and glass.
#include "render/frame.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/bounces.cpp"
#include <hwy/foreach_target.h>

#include "render/shading-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

// Glass doubles the rays with every bounce. So past the first few, a ray whose share of its pixel is too
// small to change an 8-bit level goes no farther.
constexpr int bouncesAlwaysFollowed = 4;
constexpr float faintestShare = 1.0F / 1024;

cMask isWorthFollowing(const cTrail& trail) {
  return !(trail.bounces > bouncesAlwaysFollowed && trail.share < faintestShare);
}

constexpr int usualBounces = 4;

}  // namespace

cShader::cShader(const cFrameJob& shaded, cRayCounts& tally, cWitness& watching)
    : frame(shaded),
      counts(tally),
      witness(watching),
      mostBounces(frame.options.bounces.value_or(usualBounces)),
      isSmooth(!frame.world.primitives().cornerNormals.empty()),
      mayBounce(mostBounces > 0 && frame.lighting.materials.hasBounces) {}

void cShader::shadeTile(const cRays& rays, int sample, std::span<cLightPacket> light) {
  for (std::size_t index = 0; (mayBounce || witness) && index < packetsPerTile; ++index) {
    trailsOfBounced[index] = {tColor<cLanes>::gray(1), 1, cInts::indices() + index * laneCount, 0, 0};
  }
  if (witness) watch(rays, sample);
  const std::size_t hitCount = shadeDirectly(rays, light);
  counts.eyeHits += hitCount;
  if (!mayBounce || hitCount == 0) return;
  bounce(rays.packets, trailsOfBounced);
  if (waiting.size() > 0) followBounces(sample, light);
}

HWY_NOINLINE void cShader::watch(const cRays& rays, int sample) {
  witness.watched.clear();
  for (std::size_t index = 0; index < rays.size(); ++index) {
    cTrail& trail = trailsOfBounced[index];
    const cMask isWatched =
        equal(trail.pixel, witness.rayInBlock() % raysPerTile) && rays.packets[index].distance > 0;
    forEachLane(isWatched, [&](int lane) HWY_ATTR {
      const auto parent = static_cast<std::size_t>(trail.parent[lane]);
      const cRayKind kind = trail.bounces[lane] == 0 ? cRayKind::eye
                            : parent % 2 == 0        ? cRayKind::mirror
                                                     : cRayKind::refracted;
      const cWatched& one =
          witness.watch(rays, index, lane, sample,
                        {.kind = kind, .parent = parent / 2, .weight = laneOf(trail.weight, lane)});
      trail.parent.set(lane, static_cast<std::int32_t>(2 * one.record));
    });
  }
}

RAYWICK_KERNEL void cShader::bounce(std::span<const cRayPacket> packets, std::span<const cTrail> trails) {
  // Mirror rays go in first and refracted ones after, so that neighbors in the queue go the same way.
  std::array<cMask, packetsPerTile> passes;
  std::size_t refractedCount = 0;
  auto toWaiting = waiting.pushUpTo(2 * raysPerTile);
  forEachWithMaterials(packets, [&](std::size_t index, const tMaterialRow<cLanes>& materials) HWY_ATTR {
    const cSurfacePacket& surface = surfaces[index];
    const cTrail& trail = trails[index];
    const cMask goesOn = surface.hits && trail.bounces < mostBounces;
    const cMask isClear = goesOn && brightest(materials.transmission) > 0;
    const cMask mirrors = isClear || (goesOn && brightest(materials.mirror) > 0);
    if (!any(mirrors)) return;

    const tVector<cLanes>& dir = packets[index].dir;
    const tVector<cLanes> normal = facing(dir, normalOf(index));  // A smoothed one can lean too far.
    const cLanes sharePerWeight =
        trail.share / maximum(brightest(materials.mirror) + brightest(materials.transmission), 1);
    const auto along = [&](const tVector<cLanes>& onward, const tColor<cLanes>& weight, int kind) HWY_ATTR {
      return cBounces{select(dot(onward, surface.faceNormal) > 0, surface.point, surface.beyond(dir)),
                      normalize(onward),
                      {trail.weight * weight, sharePerWeight * brightest(weight), trail.pixel,
                       trail.bounces + 1, trail.parent + kind}};
    };
    tColor<cLanes> mirrorWeight = materials.mirror;
    if (any(isClear)) {
      const cLanes ratio =
          select(surface.isBack, materials.refractiveIndex, cLanes{1} / materials.refractiveIndex);
      const tRefraction<cLanes> bent = refract(dir, normal, ratio);
      const cLanes turnedBack = select(bent.passes, bent.reflectance * materials.fresnel, 1);
      mirrorWeight += materials.transmission * turnedBack;
      refracted[refractedCount] = along(bent.dir, materials.transmission * (cLanes{1} - turnedBack), 1);
      passes[refractedCount] = isClear && bent.passes && isWorthFollowing(refracted[refractedCount].trail);
      ++refractedCount;
    }
    const cBounces mirrored = along(reflect(dir, normal), mirrorWeight, 0);
    const cMask isSent = mirrors && isWorthFollowing(mirrored.trail);
    toWaiting.push(mirrored, isSent);
    counts.reflectRays += countOf(isSent);
  });
  for (std::size_t index = 0; index < refractedCount; ++index) {
    toWaiting.push(refracted[index], passes[index]);
    counts.refractRays += countOf(passes[index]);
  }
}

/// Traces and shades the rays that are waiting, and theirs in turn, and adds what they see to their pixels.
RAYWICK_KERNEL void cShader::followBounces(int sample, std::span<cLightPacket> tileLight) {
  while (waiting.size() > 0) {
    // Taking the newest first finishes a ray's offspring before starting on others, so few ever wait at once.
    const std::size_t count = std::min(waiting.size(), raysPerTile);
    std::size_t packetCount = 0;
    waiting.pop(count, [&](const cBounces& rays, const cMask& inUse) HWY_ATTR {
      bounced[packetCount].begin(rays.dir, inUse);
      startsOfBounced[packetCount] = cStarts::at(rays.start);
      trailsOfBounced[packetCount++] = rays.trail;
    });
    const std::span<cRayPacket> packets = std::span{bounced}.first(packetCount);
    const cRays rays{packets, startsOfBounced};
    traceNeighbors(frame.world, rays, crowd);
    if (witness) watch(rays, sample);
    if (shadeDirectly(rays, lightOfBounced) > 0) bounce(packets, trailsOfBounced);

    for (std::size_t index = 0; index < packets.size(); ++index) {
      const cTrail& trail = trailsOfBounced[index];
      gathered.add(trail.pixel, lightOfBounced[index] * trail.weight, firstLanes(count - index * laneCount));
    }
  }
  for (std::size_t index = 0; index < packetsPerTile; ++index)
    tileLight[index] += gathered.take(index * laneCount);
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
