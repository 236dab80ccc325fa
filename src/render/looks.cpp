// Textures, vertex colors and panoramas.
#include "render/frame.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/looks.cpp"
#include <hwy/foreach_target.h>

#include "render/looks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
RAYWICK_KERNEL cInts materialsOfCopies(const cPrimitives& primitives, const cRayPacket& packet) {
  const cIndices ids{maximum(packet.id, 0)};
  const cIndices copies{packet.copy};
  return lanesOf<cInts>([&](int lane) HWY_ATTR { return primitives.materialOf(ids[lane], copies[lane]); });
}

RAYWICK_KERNEL tColor<cLanes> paintOf(const cFrameJob& frame, const cRayPacket& packet,
                                      const cSurfacePacket& surface, const cLanes& textures) {
  const tSpots<cLanes> spots = spotsOf(frame.world.primitives(), packet, surface);
  tColor<cLanes> paint = spots.tint();
  const cMask isTextured = surface.hits && textures >= 0;
  if (!any(isTextured)) return paint;
  const tUv<cLanes> uv = spots.uv(isTextured);
  forEachDistinct(rounded(textures), isTextured, [&](std::uint32_t number, const cMask& lanes) HWY_ATTR {
    const cTexture& texture = *frame.lighting.materials.textures[number];
    tColor<cLanes> colors;
    if (const cChecker* checker = texture.asChecker()) {
      colors = checker->at(uv);
    } else {
      forEachLane(lanes, [&](int lane) HWY_ATTR { setLane(colors, lane, texture.at(laneOf(uv, lane))); });
    }
    paint = select(lanes, paint * colors, paint);
  });
  return paint;
}

RAYWICK_KERNEL tUv<cLanes> placeInSky(const cLighting& lighting, const tVector<cLanes>& dir) {
  const auto along = [&](const cVector& axis) HWY_ATTR { return dot(dir, axis.as<cLanes>()); };
  const cTransform& axes = lighting.skyAxes;
  return tSphere<cLanes>{}.uvAt({along(axes.xAxis), along(axes.zAxis), along(axes.yAxis)});
}

RAYWICK_KERNEL cLightPacket panoramaAlong(const cLighting& lighting, const tVector<cLanes>& dir,
                                          const cMask& wanted) {
  cLightPacket light;
  const tUv<cLanes> uv = placeInSky(lighting, dir);
  forEachLane(wanted, [&](int lane) HWY_ATTR {
    setLane(light, lane, blendedAt(*lighting.sky.environment, laneOf(uv, lane)));
  });
  // A file's pixel may be negative or no number at all.
  const auto sane = [](const cLanes& value)
                        HWY_ATTR { return select(value > 0 && value < infinity, value, 0); };
  return {sane(light.r), sane(light.g), sane(light.b)};
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
