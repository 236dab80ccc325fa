// The steps of a path: what it sees, which lights it aims at, and where it goes next.
#include "render/frame.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/path.cpp"
#include <hwy/foreach_target.h>

#include "render/path-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// From this bounce on, a faint path is ended by chance, and those that go on count for it: Russian roulette.
constexpr std::uint32_t firstRoulette = 3;

/// From this one on, even a path that has lost nothing runs a small risk, so that each ends some time.
constexpr std::uint32_t firstRisk = 64;
constexpr float risk = 0.01F;

/// The density of a bounce that had only one way to go. Aiming gets no share of what it finds.
constexpr float sharp = std::numeric_limits<float>::max();

/// Whether there is any light, and whether it is a number. One NaN would ruin its pixel for good.
cMask isSomething(const cLightPacket& light) {
  const cLanes sum = light.r + light.g + light.b;
  return sum > 0 && sum < 1e30F;
}

}  // namespace

void cPathTracer::begin(cPixelPlace corner, int first) {
  // A picture is at most 2^11 blocks each way, and a block has 2^10 pixels.
  blockKey = static_cast<std::uint32_t>(corner.y / blockSide) << 21 |
             static_cast<std::uint32_t>(corner.x / blockSide) << 10;
  firstSample = first;
  bounce = 0;
}

cThrower cPathTracer::throwerFor(const cInts& slot) const {
  static_assert(raysPerBlock == 1 << 10);
  return {{stirred((slot & (raysPerBlock - 1)) | blockKey), shiftedRight<10>(slot) + firstSample}, bounce};
}

RAYWICK_KERNEL void cPathTracer::traceThroughLens(cBlock& block, int sample) const {
  const cCamera2& camera = frame.eye.camera;
  const auto [aperture, focus] = frame.options.lens;
  const tVector<cLanes> right = (normalize(camera.right) * (aperture / 2)).as<cLanes>();
  const tVector<cLanes> down = (normalize(camera.down) * (aperture / 2)).as<cLanes>();
  for (std::size_t index = 0; index < packetsPerBlock; ++index) {
    const cThrow place =
        throwerFor(cInts::indices() + (firstSlotOf(0, sample) + index * laneCount))(cChoice::lens);
    const auto [x, y] = onCircle(fractionOf(place.first));
    const tVector<cLanes> shift = (right * x + down * y) * sqrt(fractionOf(place.second));
    // Wherever it leaves the lens, a ray meets the one through its middle where things are sharp.
    tVector<cLanes>& dir = block.packets[index].dir;
    dir = normalize(dir * (cLanes{focus} / dot(dir, frame.eye.projection.forward.as<cLanes>())) - shift);
    block.starts[index] =
        cStarts::at((block.startsDiffer ? block.starts[index].point : camera.loc.as<cLanes>()) + shift);
  }
  block.startsDiffer = true;
  traceNeighbors(frame.world, block.all(), block.crowd);
}

void cPathTracer::start(const cRays& rays, std::size_t tile, int sample) {
  for (std::size_t index = 0; index < packetsPerTile; ++index) {
    ways[index] = {tColor<cLanes>::gray(1), infinity,
                   cInts::indices() + (firstSlotOf(tile, sample) + index * laneCount)};
    counts.eyeHits += countOf(rays.packets[index].hits());
  }
  step(rays);
}

void cPathTracer::finish() {
  std::array<cRayPacket, packetsPerTile> packets;
  std::array<cStarts, packetsPerTile> starts;
  for (bounce = 1; nextWave.size() > 0; ++bounce) {
    std::swap(wave, nextWave);
    while (wave.size() > 0) {
      std::size_t count = 0;
      wave.pop(raysPerTile, [&](const cPaths& paths, const cMask& inUse) HWY_ATTR {
        packets[count].begin(paths.dir, inUse);
        starts[count] = cStarts::at(paths.start);
        ways[count++] = paths.way;
      });
      const cRays rays{std::span{packets}.first(count), starts};
      crowd.trace(cGoal::nearest, frame.world, rays);
      step(rays);
    }
  }
}

void cPathTracer::takeLight(std::size_t tile, int sample, std::span<cLightPacket> tileLight) {
  for (std::size_t index = 0; index < packetsPerTile; ++index) {
    tileLight[index] = light.take(firstSlotOf(tile, sample) + index * laneCount);
  }
}

void cPathTracer::add(std::size_t packet, const cLightPacket& seen, const cMask& lanes) {
  const cLightPacket gain = ways[packet].weight * seen;
  light.add(ways[packet].slot, gain, lanes && isSomething(gain));
}

void cPathTracer::step(const cRays& rays) {
  if (witness) watch(rays);
  meetSky(rays);
  if (findSurfaces(frame.world.primitives(), rays, surfaces).hitCount == 0) return;
  if (frame.options.mode == cRenderMode::ao) return showOcclusion(rays);
  meetSurfaces(rays);
  // A ray past the last bounce only stands in for the shadow ray that might have been aimed the same way.
  if (frame.options.bounces && std::cmp_greater(bounce, *frame.options.bounces)) return;

  const auto aimAt = [&](cLightKind kind, const auto& aim) HWY_ATTR {
    for (std::size_t index = 0; index < rays.size(); ++index)
      aims[index] = aim(frame, surfaces[index], throwerFor(ways[index].slot));
    gather(kind, rays.size());
  };
  if (!frame.paths->lampTable.empty()) aimAt(cLightKind::lamp, aimAtLamp);
  if (!frame.paths->glowTable.empty()) aimAt(cLightKind::glow, aimAtGlow);
  if (frame.paths->skyCells) aimAt(cLightKind::sky, aimAtSky);
  goOn(rays);
}

RAYWICK_KERNEL void cPathTracer::meetSky(const cRays& rays) {
  const auto skyOf = [&](std::size_t index, const cMask& misses) HWY_ATTR {
    const tVector<cLanes>& dir = rays.packets[index].dir;
    cLightPacket sky = skyAlong(frame.lighting, dir, misses);
    if (frame.options.mode == cRenderMode::ao) return sky;
    if (const std::optional<cColor>& surround = frame.paths->surround) {
      return select(ways[index].density < infinity, surround->as<cLanes>(), sky);
    }
    return frame.paths->skyCells ? sky * shareOf(ways[index].density, skyDensity(frame, dir)) : sky;
  };
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const cMask misses = without(rays.packets[index].distance > 0, rays.packets[index].hits());
    if (!any(misses)) continue;
    const cLightPacket sky = skyOf(index, misses);
    add(index, sky, misses);
    witness.forEachIn(index, misses, [&](const cWatched& one) HWY_ATTR {
      witness.recordOf(one).sky = laneOf(sky, one.lane);
    });
  }
}

RAYWICK_KERNEL void cPathTracer::meetSurfaces(const cRays& rays) {
  const cPrimitives& primitives = frame.world.primitives();
  const cPathScene& scene = *frame.paths;
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const cRayPacket& packet = rays.packets[index];
    const cSurfacePacket& surface = surfaces[index];
    const tPathMaterial<cLanes> material = materialsOf(primitives, packet, scene.materials.data());
    cScattering& scattering = scatterings[index];
    // Field by field, because the compiler would build a whole one aside and copy it.
    scattering.toEye = -packet.dir;
    scattering.faceNormal = surface.faceNormal;
    scattering.matte = material.matte;
    scattering.mirror = material.mirror;
    scattering.clear = material.clear;
    scattering.slope = material.slope;
    const cLanes bending = abs(material.refractiveIndex);
    scattering.ratio = select(surface.isBack, bending, cLanes{1} / bending);
    scattering.fresnel = select(material.refractiveIndex > 0, cLanes{1}, 0);
    const cLanes texture = material.texture;
    scattering.normal = normalOf(packet, surface);
    if (hasPaint(frame)) {
      const auto [r, g, b] = paintOf(frame, packet, surface, texture);
      scattering.matte =
          scattering.matte * cLightPacket{limited(r, 0, 1), limited(g, 0, 1), limited(b, 0, 1)};
    }
    witness.forEachIn(index, surface.hits, [&](const cWatched& one) HWY_ATTR {
      witness.recordOf(one).surface = laneOf(scattering.matte, one.lane);
    });
    if (!scene.hasFinishes) continue;

    const tPathFinish<cLanes> finish = materialsOf(primitives, packet, scene.finishes.data());
    if (any(finish.coat > 0)) scattering.addCoat(finish.coat);
    const cLightPacket ownGlow = glowOf(finish, surface.isBack);
    const cMask glows = surface.hits && brightest(ownGlow) > 0;
    if (!any(glows)) continue;
    const cLanes aimed =
        scene.glowTable.empty() ? 0 : glowDensity(frame, rays.startOf(index).point, packet, ownGlow);
    const cLightPacket glow =
        ownGlow * select(ways[index].density < sharp, shareOf(ways[index].density, aimed), 1);
    add(index, glow, glows);
    witness.forEachIn(index, glows, [&](const cWatched& one) HWY_ATTR {
      witness.recordOf(one).glow = laneOf(glow, one.lane);
    });
  }
}

inline tVector<cLanes> cPathTracer::normalOf(const cRayPacket& packet, const cSurfacePacket& surface) const {
  if (frame.world.primitives().cornerNormals.empty()) return surface.faceNormal;
  const tVector<cLanes> smooth = smoothNormalsOf(frame.world.primitives(), packet, surface);
  // Near an outline it can lean away from the eye.
  return select(dot(smooth, packet.dir) < 0, smooth, surface.faceNormal);
}

RAYWICK_KERNEL void cPathTracer::gather(cLightKind kind, std::size_t packetCount) {
  std::array<cRayPacket, packetsPerTile> shadows;
  std::array<cStarts, packetsPerTile> starts;
  std::array<cLightPacket, packetsPerTile> mattes;
  std::array<cLightPacket, packetsPerTile> highlights;
  const auto brings = [&](std::size_t index) HWY_ATTR {
    return surfaces[index].hits && isSomething(mattes[index] + highlights[index]);
  };
  for (std::size_t index = 0; index < packetCount; ++index) {
    const cAim& aim = aims[index];
    if (frame.options.mode == cRenderMode::ao) {
      mattes[index] = aim.light;
    } else {
      const cScattering::cResponse response = scatterings[index].respondTo(aim.dir);
      const cLightPacket counted = aim.light * shareOf(aim.density, response.density);
      mattes[index] = response.matte * counted;
      highlights[index] = response.highlight * counted;
    }
    shadows[index].begin(aim.dir, brings(index), aim.reach);
    starts[index].point = surfaces[index].point;
    counts.shadowRays += countOf(shadows[index].distance > 0);
  }
  crowd.trace(cGoal::any, frame.world, {std::span{shadows}.first(packetCount), starts});
  for (std::size_t index = 0; index < packetCount; ++index) {
    const cMask isLit = without(brings(index), shadows[index].hits());
    add(index, mattes[index] + highlights[index], isLit);
    witness.forEachIn(index, surfaces[index].hits, [&](const cWatched& one) HWY_ATTR {
      const auto number = static_cast<std::size_t>(aims[index].number[one.lane]);
      witness.addTerm(
          one,
          {.kind = kind,
           .number = kind == cLightKind::glow ? frame.world.primitives().sources[number].object : number,
           .dir = laneOf(aims[index].dir, one.lane),
           .visibility = visibilityOf(holdsIn(brings(index), one.lane), holdsIn(isLit, one.lane)),
           .matte = laneOf(select(isLit, mattes[index], {}), one.lane),
           .highlight = laneOf(select(isLit, highlights[index], {}), one.lane)},
          laneOf(starts[index].point, one.lane), aims[index].reach[one.lane]);
    });
  }
}

RAYWICK_KERNEL void cPathTracer::goOn(const cRays& rays) {
  const bool aimsAtAreas = !frame.paths->glowTable.empty() || frame.paths->skyCells;
  auto onward = nextWave.pushUpTo(raysPerTile);
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const cSurfacePacket& surface = surfaces[index];
    const cThrower thrower = throwerFor(ways[index].slot);
    const cThrow part = thrower(cChoice::part);
    const cThrow direction = thrower(cChoice::direction);
    const cScattering::cPick pick = scatterings[index].pick(
        fractionOf(part.first), fractionOf(direction.first), fractionOf(direction.second));

    tColor<cLanes> weight = ways[index].weight * pick.weight;
    cMask lives = surface.hits && isSomething(weight);
    if (bounce >= firstRoulette) {
      const cLanes chance = minimum(brightest(weight), bounce < firstRisk ? 1 : 1 - risk);
      lives = lives && fractionOf(part.second) < chance;
      weight = weight * (cLanes{1} / chance);
    }
    const cLanes density = aimsAtAreas ? scatterings[index].respondTo(pick.dir).density : 1;
    onward.push(
        {select(pick.passes, surface.beyond(rays.packets[index].dir), surface.point),
         pick.dir,
         {weight, select(pick.isSharp, maximum(ways[index].density, sharp), density), ways[index].slot}},
        lives);
    counts.refractRays += countOf(lives && pick.passes);
    counts.reflectRays += countOf(without(lives, pick.passes));
    witness.forEachIn(index, lives, [&](const cWatched& one) HWY_ATTR {
      lastBounces[static_cast<std::size_t>(one.sample - firstSample)] =
          holdsIn(pick.isMatte, one.lane)  ? cRayKind::scattered
          : holdsIn(pick.passes, one.lane) ? cRayKind::refracted
                                           : cRayKind::mirror;
    });
  }
}

/// Ambient occlusion is one bounce off white chalk, toward a white sky that is not far away.
RAYWICK_KERNEL void cPathTracer::showOcclusion(const cRays& rays) {
  const cLightPacket white = cLightPacket::gray(1);
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const cRayPacket& packet = rays.packets[index];
    const cScattering chalk{
        -packet.dir, surfaces[index].faceNormal, normalOf(packet, surfaces[index]), white, {}, {}, 0, 1, 0};
    const cThrow direction = throwerFor(ways[index].slot)(cChoice::direction);
    aims[index] = {chalk.pick(0, fractionOf(direction.first), fractionOf(direction.second)).dir,
                   frame.occlusionReach, white, infinity, 0};
  }
  for (const cWatched& one : witness.watched) witness.recordOf(one).surface = cColor::gray(1);
  gather(cLightKind::sky, rays.size());
}

HWY_NOINLINE void cPathTracer::watch(const cRays& rays) {
  witness.watched.clear();
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const cWay& way = ways[index];
    forEachLane(
        equal(way.slot & (raysPerBlock - 1), witness.rayInBlock()) && rays.packets[index].distance > 0,
        [&](int lane) HWY_ATTR {
          const std::size_t which = static_cast<std::size_t>(way.slot[lane]) / raysPerBlock;
          witness.watch(rays, index, lane, firstSample + static_cast<int>(which),
                        {.kind = bounce == 0 ? cRayKind::eye : lastBounces[which],
                         .parent = std::max(bounce, 1U) - 1,
                         .weight = laneOf(way.weight, lane)});
        });
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
