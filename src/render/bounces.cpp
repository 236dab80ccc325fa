// The light that surfaces pass on from elsewhere: mirrors and glass.
#include "render/frame.hpp"
#include "trace/surface.hpp"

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

}  // namespace

/// Puts the mirror and refracted rays of packet `index` aside.
RAYWICK_KERNEL void cShader::bounce(const cRound& round, std::size_t index, const cSurfacePacket& surface,
                                    const cLookup& materials) {
  const cRayPacket& packet = round.packets[index];
  const tOptics<cLanes> optics = materials.in(frame.lighting.materials.optics.data());
  const cMask isClear = packet.hits() && brightest(optics.transmission) > 0;
  const cMask mirrors = isClear || (packet.hits() && brightest(optics.mirror) > 0);
  if (!any(mirrors)) return;

  // A smoothed normal can lean so far that it faces away.
  const tVector<cLanes> normal = facing(packet.dir, surface.normal);
  const cLanes ratio = select(surface.isBack, optics.refractiveIndex, cLanes{1} / optics.refractiveIndex);
  const tRefraction<cLanes> bent = refract(packet.dir, normal, ratio);
  const cLanes turnedBack = select(bent.passes, bent.reflectance * optics.fresnel, 1);
  const tColor<cLanes> mirrorWeight = optics.mirror + optics.transmission * turnedBack;
  const tColor<cLanes> passingWeight = optics.transmission * (cLanes{1} - turnedBack);
  const cLanes totalWeight = maximum(brightest(mirrorWeight) + brightest(passingWeight), 1);

  const auto sendOn = [&](const cMask& lanes, const tVector<cLanes>& dir, const tColor<cLanes>& weight,
                          std::uint64_t& count) HWY_ATTR {
    const tRay<cLanes> rays = rayLeaving(surface.position, surface.faceNormal, surface.margin, dir);
    const cLanes share = brightest(weight) / totalWeight;
    forEachLane(lanes, [&](int lane) HWY_ATTR {
      const auto place = static_cast<std::uint32_t>(index * laneCount) + static_cast<std::uint32_t>(lane);
      const cPath from = round.paths.empty() ? cPath{.pixel = round.firstPixel + place} : round.paths[place];
      const cPath path{laneOf(rays, lane), from.weight * laneOf(weight, lane), from.share * share[lane],
                       from.pixel, from.bounces + 1};
      if (path.bounces > frame.options.bounces) return;
      if (path.bounces > bouncesAlwaysFollowed && path.share < faintestShare) return;
      waiting.push_back(path);
      ++count;
    });
  };
  sendOn(mirrors, reflect(packet.dir, normal), mirrorWeight, counts.reflectRays);
  sendOn(isClear && bent.passes, bent.dir, passingWeight, counts.refractRays);
}

/// Traces and shades the rays that are waiting, and theirs in turn, and adds what they see to their pixels.
void cShader::followBounces(std::span<cLightPacket> blockLight) {
  std::array<cRayPacket, packetsPerTile> packets;
  std::array<cLightPacket, packetsPerTile> light;
  std::vector<cPath> paths;
  while (!waiting.empty()) {
    // Taking the newest first finishes a ray's offspring before starting on others, so few ever wait at once.
    const std::size_t count = std::min(waiting.size(), packetsPerTile * laneCount);
    paths.assign(waiting.end() - static_cast<std::ptrdiff_t>(count), waiting.end());
    waiting.resize(waiting.size() - count);

    const std::size_t packetCount = (count + laneCount - 1) / laneCount;
    for (std::size_t index = 0; index < packetCount; ++index) {
      const cMask inUse = firstLanes(std::min<std::size_t>(laneCount, count - index * laneCount));
      tRay<cLanes> rays;
      forEachLane(inUse, [&](int lane) HWY_ATTR {
        setLane(rays, lane, paths[index * laneCount + static_cast<std::size_t>(lane)].ray);
      });
      packets[index].begin(rays, inUse);
      packets[index].traceThrough(frame.world.bvh(), frame.world.primitives());
    }
    shade({std::span{packets}.first(packetCount), light, paths});

    for (std::size_t place = 0; place < count; ++place) {
      const cPath& path = paths[place];
      const cColor seen = laneOf(light[place / laneCount], static_cast<int>(place % laneCount));
      cLightPacket& pixels = blockLight[path.pixel / laneCount];
      const auto lane = static_cast<int>(path.pixel % laneCount);
      setLane(pixels, lane, laneOf(pixels, lane) + seen * path.weight);
    }
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
