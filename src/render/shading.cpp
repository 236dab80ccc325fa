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
  for (std::size_t index = 0; survey.hitCount > 0 && index < frame.lighting.lights.size(); ++index) {
    addLight(index, packets, light);
  }
  return survey.hitCount;
}

RAYWICK_KERNEL void cShader::findLooks(std::span<const cRayPacket> packets) {
  const cMaterialTable& table = frame.lighting.materials;
  hasOneLook = survey.only && table.rows[frame.world.primitives().materials[*survey.only]].texture < 0;
  const std::span<const cRayPacket> different = hasOneLook ? packets.first(1) : packets;
  if (table.hasHighlights) {
    forEachWithMaterials(different, [&](std::size_t index, const tMaterialRow<cLanes>& materials) HWY_ATTR {
      looks[index] = {materials.color, materials.highlight, materials.shine};
    });
  } else {
    forEachWithMaterials(different, [&](std::size_t index, const tMaterialRow<cLanes>& materials)
                                        HWY_ATTR { looks[index].color = materials.color; });
  }
  if (!hasOneLook && !table.textures.empty()) applyTextures(packets);
  for (std::size_t index = 0; isSmooth && index < packets.size(); ++index) {
    smoothNormals[index] = smoothNormalsOf(frame.world.primitives(), packets[index], surfaces[index]);
  }
}

RAYWICK_KERNEL void cShader::applyTextures(std::span<const cRayPacket> packets) {
  forEachWithMaterials(packets, [&](std::size_t index, const tMaterialRow<cLanes>& materials) HWY_ATTR {
    const cMask isTextured = surfaces[index].hits && materials.texture >= 0;
    forEachDistinct(packets[index].id, isTextured, [&](cId id, const cMask& lanes) HWY_ATTR {
      const cTexture& texture =
          *frame.lighting.materials.textures[static_cast<std::size_t>(materials.texture[firstOf(lanes)])];
      const tUv<cLanes> uv = uvsOn(frame.world.primitives(), id, surfaces[index].point);
      tColor<cLanes> colors;
      if (const cChecker* checker = texture.asChecker()) {
        colors = checker->at(uv);
      } else {
        forEachLane(lanes, [&](int lane) HWY_ATTR { setLane(colors, lane, texture.at(laneOf(uv, lane))); });
      }
      looks[index].color = select(lanes, looks[index].color * colors, looks[index].color);
    });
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
  const cSky& sky = lighting.sky;
  const tVector<cLanes> up = lighting.up.as<cLanes>();
  for (std::size_t index = 0; index < packets.size(); ++index) {
    light[index] =
        select(packets[index].hits(), lookOf(index).color * ambient, sky.at(dot(packets[index].dir, up)));
  }
}

RAYWICK_KERNEL void cShader::addLight(std::size_t lightIndex, std::span<const cRayPacket> packets,
                                      std::span<cLightPacket> light) {
  const cLight source = frame.lighting.lights[lightIndex];
  const std::span<cShadowPacket> rays = std::span{toLight}.first(packets.size());
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const tRayToLight<cLanes> way = rayToLight(surfaces[index].point, source);
    rays[index].dir = way.ray.dir;
    rays[index].reach = way.reach;
  }
  if (source.castsShadows) {
    findSuspects(frame.shadows.of(lightIndex), frame.world.primitives(), survey.around, suspects);
  }
  const bool mayBeShaded = source.castsShadows && !suspects.empty();

  const tColor<cLanes> color = source.color.as<cLanes>();
  const auto slantOf = [&](std::size_t index) HWY_ATTR { return dot(normalOf(index), rays[index].dir); };
  const auto addMatte = [&](std::size_t index, const cLanes& slant, const cMask& isLit) HWY_ATTR {
    light[index] += lookOf(index).color * color * select(isLit, slant, 0);
  };
  std::size_t facingCount = 0;
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const cLanes slant = slantOf(index);
    const cMask facesLight = surfaces[index].hits && slant > 0;
    rays[index].isClear = facesLight;
    facingCount += countOf(facesLight);
    if (!mayBeShaded) addMatte(index, slant, facesLight);
  }
  if (source.castsShadows) counts.shadowRays += facingCount;
  if (mayBeShaded && facingCount > 0) {
    castShadows(frame.shadows.of(lightIndex), frame.world, suspects, {surfaces, rays});
    for (std::size_t index = 0; index < rays.size(); ++index) {
      addMatte(index, slantOf(index), rays[index].isClear);
    }
  }

  for (std::size_t index = 0; frame.lighting.materials.hasHighlights && index < rays.size(); ++index) {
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
