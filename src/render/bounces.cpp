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

/// Each round takes up to a tile's worth of the newest rays, and may put back twice as many, one bounce
/// further on. So no more than that ever wait for each bounce.
std::size_t mostWaiting(int bounces) { return 2 * raysPerTile * static_cast<std::size_t>(bounces + 1); }

}  // namespace

cShader::cShader(const cFrameJob& shaded, cRayCounts& tally)
    : frame(shaded),
      counts(tally),
      isSmooth(frame.world.primitives().hasSmoothNormals),
      mayBounce(frame.options.bounces > 0 && frame.lighting.materials.hasBounces),
      waiting(mayBounce ? mostWaiting(frame.options.bounces) : 0) {}

void cShader::shadeTile(const cRays& rays, std::span<cLightPacket> light) {
  const std::size_t hitCount = shadeDirectly(rays, light);
  counts.eyeHits += hitCount;
  if (!mayBounce || hitCount == 0) return;
  for (std::size_t index = 0; index < packetsPerTile; ++index) {
    trailsOfBounced[index] = {tColor<cLanes>::gray(1), 1, cInts::indices() + index * laneCount, 0};
  }
  bounce(rays.packets, trailsOfBounced);
  followBounces(light);
}

RAYWICK_KERNEL void cShader::bounce(std::span<const cRayPacket> packets, std::span<const cTrail> trails) {
  // Mirror rays go in first and refracted ones after, so that neighbors in the queue go the same way.
  for (const bool isRefracted : {false, true}) {
    bool anyClear = false;
    const std::size_t before = waitingCount;
    forEachWithMaterials(packets, [&](std::size_t index, const tMaterialRow<cLanes>& materials) HWY_ATTR {
      const cSurfacePacket& surface = surfaces[index];
      const cTrail& trail = trails[index];
      const cMask goesOn = surface.hits && trail.bounces < frame.options.bounces;
      const cMask isClear = goesOn && brightest(materials.transmission) > 0;
      cMask sends = isRefracted ? isClear : isClear || (goesOn && brightest(materials.mirror) > 0);
      if (!any(sends)) return;

      const tVector<cLanes>& dir = packets[index].dir;
      const tVector<cLanes> normal = facing(dir, normalOf(index));  // A smoothed one can lean too far.
      tVector<cLanes> onward = reflect(dir, normal);
      tColor<cLanes> weight = materials.mirror;
      if (any(isClear)) {
        anyClear = true;
        const cLanes ratio =
            select(surface.isBack, materials.refractiveIndex, cLanes{1} / materials.refractiveIndex);
        const tRefraction<cLanes> bent = refract(dir, normal, ratio);
        const cLanes turnedBack = select(bent.passes, bent.reflectance * materials.fresnel, 1);
        if (isRefracted) {
          sends = sends && bent.passes;
          onward = bent.dir;
          weight = materials.transmission * (cLanes{1} - turnedBack);
        } else {
          weight += materials.transmission * turnedBack;
        }
      }

      const cLanes totalWeight = maximum(brightest(materials.mirror) + brightest(materials.transmission), 1);
      const cTrail next{trail.weight * weight, trail.share * brightest(weight) / totalWeight, trail.pixel,
                        trail.bounces + 1};
      const tVector<cLanes> hit = mulAdd(dir - surface.faceNormal, surface.margin, surface.point);
      const tVector<cLanes> beyond = mulAdd(surface.faceNormal, -surface.margin, hit);
      const tRay<cLanes> rays{select(dot(onward, surface.faceNormal) > 0, surface.point, beyond), onward};
      waitingCount =
          waiting.put(waitingCount, {rays.start, rays.dir, next},
                      without(sends, next.bounces > bouncesAlwaysFollowed && next.share < faintestShare));
    });
    (isRefracted ? counts.refractRays : counts.reflectRays) += waitingCount - before;
    if (!anyClear) break;
  }
}

/// Traces and shades the rays that are waiting, and theirs in turn, and adds what they see to their pixels.
RAYWICK_KERNEL void cShader::followBounces(std::span<cLightPacket> tileLight) {
  while (waitingCount > 0) {
    // Taking the newest first finishes a ray's offspring before starting on others, so few ever wait at once.
    const std::size_t end = waitingCount;
    const std::size_t count = std::min(end, raysPerTile);
    waitingCount -= count;
    const std::span<cRayPacket> packets = std::span{bounced}.first((count + laneCount - 1) / laneCount);
    for (std::size_t index = 0; index < packets.size(); ++index) {
      const std::size_t place = waitingCount + index * laneCount;
      const cBounces rays = waiting.get(place, end);
      packets[index].begin(rays.dir, firstLanes(end - place));
      startsOfBounced[index] = cStarts::at(rays.start);
      trailsOfBounced[index] = rays.trail;
    }
    const cRays rays{packets, startsOfBounced};
    traceThroughTree(frame.world, rays);
    if (shadeDirectly(rays, lightOfBounced) > 0) bounce(packets, trailsOfBounced);

    for (std::size_t index = 0; index < packets.size(); ++index) {
      lightOfBounced[index] = lightOfBounced[index] * trailsOfBounced[index].weight;
    }
    for (std::size_t place = 0; place < count; ++place) {
      const auto from = static_cast<int>(place % laneCount);
      const auto pixel = static_cast<std::size_t>(trailsOfBounced[place / laneCount].pixel[from]);
      cLightPacket& pixels = tileLight[pixel / laneCount];
      const auto to = static_cast<int>(pixel % laneCount);
      setLane(pixels, to, laneOf(pixels, to) + laneOf(lightOfBounced[place / laneCount], from));
    }
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
