// The light that surfaces give back directly: ambient, matte and highlights.
#include "render/frame.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/shading.cpp"
#include <hwy/foreach_target.h>

#include "render/shading-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

std::size_t cShader::shadeDirectly(const cRays& rays, std::span<cLightPacket> light) {
  const std::span<const cRayPacket> packets = rays.packets;
  survey = findSurfaces(frame.world.primitives(), rays, surfaces);
  if (survey.hitCount > 0) findLooks(packets);
  addSkyAndAmbient(packets, light);
  witness.noteGain(light, [&](const cWatched& one, cExplainedRay& record, const cColor& gain) HWY_ATTR {
    (record.hit ? record.ambient : record.sky) = gain;
    if (record.hit) record.surface = laneOf(lookOf(one.packet).color, one.lane);
  });
  if (survey.hitCount == 0) return 0;

  if (frame.lighting.materials.hasGlow) addGlow(packets, light);
  witness.noteGain(
      light, [](const cWatched& /*one*/, cExplainedRay& record, const cColor& gain) { record.glow = gain; });
  for (std::size_t index = 0; index < frame.lighting.lights.size(); ++index) {
    addMatte(index, packets, light);
    witness.noteGain(light, [&](const cWatched& one, cExplainedRay& record, const cColor& gain) HWY_ATTR {
      if (record.hit) noteLight(one, index, gain);
    });
    if (frame.lighting.materials.hasHighlights)
      addHighlights(frame.lighting.lights[index].color, packets, light);
    witness.noteGain(light, [](const cWatched& /*one*/, cExplainedRay& record, const cColor& gain) {
      if (record.hit) record.lights.back().highlight = gain;
    });
  }
  return survey.hitCount;
}

void cShader::noteLight(const cWatched& one, std::size_t lightIndex, const cColor& matte) {
  const cShadowPacket& rays = toLight[one.packet];
  const bool faces = dot(normalOf(one.packet), rays.dir)[one.lane] > 0;
  witness.addTerm(one,
                  {.number = lightIndex,
                   .dir = laneOf(rays.dir, one.lane),
                   .visibility = visibilityOf(faces, holdsIn(rays.isClear, one.lane)),
                   .matte = matte},
                  laneOf(surfaces[one.packet].point, one.lane), rays.reach[one.lane]);
}

RAYWICK_KERNEL void cShader::findLooks(std::span<const cRayPacket> packets) {
  const cMaterialTable& table = frame.lighting.materials;
  hasOneLook = survey.only && frame.world.primitives().cornerColors.empty() &&
               table.rows[frame.world.primitives().materials[*survey.only]].texture < 0;
  const std::span<const cRayPacket> different = hasOneLook ? packets.first(1) : packets;
  if (table.hasHighlights) {
    forEachWithMaterials(different, [&](std::size_t index, const tMaterialRow<cLanes>& materials) HWY_ATTR {
      looks[index] = {materials.color, materials.highlight, materials.shine};
    });
  } else {
    forEachWithMaterials(different, [&](std::size_t index, const tMaterialRow<cLanes>& materials)
                                        HWY_ATTR { looks[index].color = materials.color; });
  }
  if (!hasOneLook && hasPaint(frame)) {
    forEachWithMaterials(packets, [&](std::size_t index, const tMaterialRow<cLanes>& materials) HWY_ATTR {
      if (!any(surfaces[index].hits)) return;
      looks[index].color =
          looks[index].color * paintOf(frame, packets[index], surfaces[index], materials.texture);
    });
  }
  for (std::size_t index = 0; isSmooth && index < packets.size(); ++index) {
    smoothNormals[index] = smoothNormalsOf(frame.world.primitives(), packets[index], surfaces[index]);
  }
}

RAYWICK_KERNEL void cShader::addGlow(std::span<const cRayPacket> packets,
                                     std::span<cLightPacket> light) const {
  forEachWithMaterials(packets, [&](std::size_t index, const tMaterialRow<cLanes>& materials) HWY_ATTR {
    light[index] += select(surfaces[index].hits, glowOf(materials, surfaces[index].isBack), cLightPacket{});
  });
}

RAYWICK_KERNEL void cShader::addSkyAndAmbient(std::span<const cRayPacket> packets,
                                              std::span<cLightPacket> light) const {
  const cLighting& lighting = frame.lighting;
  const tColor<cLanes> ambient = lighting.ambient.as<cLanes>();
  if (survey.hitCount == packets.size() * laneCount) {
    for (std::size_t index = 0; index < packets.size(); ++index) light[index] = lookOf(index).color * ambient;
    return;
  }
  for (std::size_t index = 0; index < packets.size(); ++index) {
    const cMask hits = packets[index].hits();
    light[index] = select(hits, lookOf(index).color * ambient, skyAlong(lighting, packets[index].dir, !hits));
  }
}

RAYWICK_KERNEL void cShader::addMatte(std::size_t lightIndex, std::span<const cRayPacket> packets,
                                      std::span<cLightPacket> light) {
  const cLight source = frame.lighting.lights[lightIndex];
  const std::span<cShadowPacket> rays = std::span{toLight}.first(packets.size());
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const tRayToLight<cLanes> way = rayToLight(surfaces[index].point, source);
    rays[index].dir = way.ray.dir;
    rays[index].reach = way.reach;
  }
  const bool hasBins = frame.world.primitives().copies.empty();
  if (source.castsShadows && hasBins) {
    suspects.clear();
    for (const cLightBins* bins : frame.shadows.of(lightIndex)) {
      if (!bins->isEmpty()) addSuspects(*bins, frame.world.primitives(), survey.around, suspects);
    }
  }
  const bool mayBeShaded = source.castsShadows && !(hasBins && suspects.empty());

  const tColor<cLanes> color = source.color.as<cLanes>();
  const auto slantOf = [&](std::size_t index) HWY_ATTR { return dot(normalOf(index), rays[index].dir); };
  const auto add = [&](std::size_t index, const cLanes& slant, const cMask& isLit)
                       HWY_ATTR { light[index] += lookOf(index).color * color * select(isLit, slant, 0); };
  std::size_t facingCount = 0;
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const cLanes slant = slantOf(index);
    const cMask facesLight = surfaces[index].hits && slant > 0;
    rays[index].isClear = facesLight;
    facingCount += countOf(facesLight);
    if (!mayBeShaded) add(index, slant, facesLight);
  }
  if (source.castsShadows) counts.shadowRays += facingCount;
  if (mayBeShaded && facingCount > 0) {
    if (hasBins) {
      castShadows(source, frame.world, suspects, {packets, surfaces, rays});
    } else {
      castShadowsByTree(rays);
    }
    for (std::size_t index = 0; index < rays.size(); ++index) {
      add(index, slantOf(index), rays[index].isClear);
    }
  }
}

RAYWICK_KERNEL void cShader::castShadowsByTree(std::span<cShadowPacket> rays) {
  std::array<cRayPacket, packetsPerTile> packets;
  std::array<cStarts, packetsPerTile> starts;
  for (std::size_t index = 0; index < rays.size(); ++index) {
    packets[index].begin(rays[index].dir, rays[index].isClear, rays[index].reach);
    starts[index].point = surfaces[index].point;
  }
  crowd.trace(cGoal::any, frame.world, {std::span{packets}.first(rays.size()), starts});
  for (std::size_t index = 0; index < rays.size(); ++index) {
    rays[index].isClear = without(rays[index].isClear, packets[index].hits());
  }
}

RAYWICK_KERNEL void cShader::addHighlights(const cColor& tint, std::span<const cRayPacket> packets,
                                           std::span<cLightPacket> light) const {
  const tColor<cLanes> color = tint.as<cLanes>();
  const std::span<const cShadowPacket> rays = toLight;
  for (std::size_t index = 0; index < packets.size(); ++index) {
    const cLook& look = lookOf(index);
    const cLanes alignment = dot(reflect(packets[index].dir, normalOf(index)), rays[index].dir);
    const cMask glints = rays[index].isClear && alignment > 0 && abs(look.highlight) > 0;
    if (any(glints)) {
      light[index] += color * select(glints, look.highlight * pow(minimum(alignment, 1), look.shine), 0);
    }
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
