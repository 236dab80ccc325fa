// The light that surfaces give back directly: ambient, matte and highlights.
#include "render/frame.hpp"
#include "trace/surface.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/shading.cpp"
#include <hwy/foreach_target.h>

#include "render/shading-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

void cShader::shadeBlock(std::span<const cRayPacket> packets, std::span<cLightPacket> light) {
  for (std::size_t first = 0; first < packetsPerBlock; first += packetsPerTile) {
    shade({packets.subspan(first, packetsPerTile),
           light.subspan(first, packetsPerTile),
           {},
           static_cast<std::uint32_t>(first * laneCount)});
  }
  if (!waiting.empty()) followBounces(light);
}

void cShader::shade(const cRound& round) {
  const cBox around = findSurfaces(round);
  if (around.empty()) return;
  for (std::size_t index = 0; index < frame.lighting.lights.size(); ++index) addLight(round, index, around);
}

RAYWICK_KERNEL tColor<cLanes> cShader::textureColors(const cInts& ids, const cMask& textured,
                                                     const cInts& textures,
                                                     const tVector<cLanes>& positions) const {
  tColor<cLanes> colors = tColor<cLanes>::gray(1);
  forEachDistinct(ids, textured, [&](cId id, const cMask& lanes) HWY_ATTR {
    const cTexture& texture =
        *frame.lighting.materials.textures[static_cast<std::size_t>(textures[firstOf(lanes)])];
    const tUv<cLanes> uv = uvAt(frame.world.primitives(), id, positions);
    forEachLane(lanes, [&](int lane) HWY_ATTR { setLane(colors, lane, texture.at(laneOf(uv, lane))); });
  });
  return colors;
}

/// Starts each ray's light with the sky or the ambient light, notes what addLight() needs, and sends off the
/// bounces. Returns the box around all hits.
RAYWICK_KERNEL cBox cShader::findSurfaces(const cRound& round) {
  const cPrimitives& primitives = frame.world.primitives();
  const cLighting& lighting = frame.lighting;
  const cMaterialTables& tables = lighting.materials;
  const bool mayBounce = frame.options.bounces > 0 && !tables.optics.empty();
  tBox<cLanes> around;
  for (std::size_t index = 0; index < round.packets.size(); ++index) {
    const cRayPacket& packet = round.packets[index];
    cLitPoints& point = points[index];
    const cMask hits = packet.hits();
    point.hits = hits;
    const auto sky = [&]() HWY_ATTR { return lighting.sky.at(dot(packet.dir, lighting.up.as<cLanes>())); };
    if (!any(hits)) {
      round.light[index] = sky();
      continue;
    }

    const cSurfacePacket surface = surfacesOf(primitives, packet, hits);
    const cLookup materials = cLookup{packet.id, hits}.through(primitives.materials.data());
    tColor<cLanes> color = materials.in(tables.colors.data());
    if (!tables.textures.empty()) {
      const cInts textures = materials.through(tables.textureIndices.data()).values();
      const cMask textured = hits && textures > -1;
      if (any(textured))
        color = color * textureColors(packet.id, textured, textures, tVector{surface.position});
    }
    point.normal = surface.normal;
    point.color = color;
    if (!tables.gloss.empty()) point.gloss = materials.in(tables.gloss.data());
    const tColor<cLanes> ambient = color * lighting.ambient.as<cLanes>();
    round.light[index] = any(!hits) ? select(hits, ambient, sky()) : ambient;

    const tVector<cLanes> start = mulAdd(surface.faceNormal, surface.margin, surface.position);
    toLight[index].start = start;
    around = {select(hits, minimum(around.min, start), around.min),
              select(hits, maximum(around.max, start), around.max)};
    if (mayBounce) bounce(round, index, cSurfacePacket{surface}, cLookup{materials});
  }
  return {{smallestLane(around.min.x), smallestLane(around.min.y), smallestLane(around.min.z)},
          {largestLane(around.max.x), largestLane(around.max.y), largestLane(around.max.z)}};
}

RAYWICK_KERNEL void cShader::addLight(const cRound& round, std::size_t lightIndex, const cBox& around) {
  const cLight light = frame.lighting.lights[lightIndex];
  const std::span<cShadowPacket> rays = std::span{toLight}.first(round.packets.size());
  std::size_t facingCount = 0;
  for (std::size_t index = 0; index < rays.size(); ++index) {
    cShadowPacket& packet = rays[index];
    const tRayToLight<cLanes> way = rayToLight(packet.start, light);
    packet.dir = way.ray.dir;
    packet.reach = way.reach;
    packet.isClear = points[index].hits && dot(points[index].normal, way.ray.dir) > 0;
    facingCount += countOf(packet.isClear);
  }
  if (facingCount == 0) return;
  if (light.castsShadows) {
    counts.shadowRays += facingCount;
    castShadows(frame.shadows.of(lightIndex), frame.world, around, rays);
  }

  const bool anyGloss = !frame.lighting.materials.gloss.empty();
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const cLitPoints& point = points[index];
    const cShadowPacket& packet = rays[index];
    tColor<cLanes> givenBack = point.color * select(packet.isClear, dot(point.normal, packet.dir), 0);
    if (anyGloss) {
      const cLanes alignment = dot(reflect(round.packets[index].dir, point.normal), packet.dir);
      const cMask glints = packet.isClear && alignment > 0 && abs(point.gloss.highlight) > 0;
      if (any(glints)) {
        const cLanes glint = point.gloss.highlight * pow(minimum(alignment, 1), point.gloss.shine);
        givenBack += tColor<cLanes>::gray(select(glints, glint, 0));
      }
    }
    round.light[index] += givenBack * light.color.as<cLanes>();
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
