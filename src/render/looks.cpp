// Textures, vertex colors and panoramas.
#include "render/frame.hpp"
#include "scene/blending.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/looks.cpp"
#include <hwy/foreach_target.h>

#include "render/looks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// The light at `uv` in `picture`. Lanes that are not `wanted` read its first pixel.
template <class Pixel>
tColor<cLanes> lightIn(const tImage<Pixel>& picture, const tUv<cLanes>& uv, const cMask& wanted) {
  const tBlend<cLanes> blend{uv, picture.width(), picture.height()};
  // Far away, each pixel is a miss of the cache. In a loop that does nothing else, the waits overlap.
  std::array<std::array<Pixel, laneCount>, 4> pixels;
  for (std::size_t corner = 0; corner < pixels.size(); ++corner) {
    const cInts place = rounded(blend.rowOf(corner)) * picture.width() + rounded(blend.columnOf(corner));
    const cIndices places{select(wanted, place, 0)};
    for (int lane = 0; lane < laneCount; ++lane)
      pixels[corner][static_cast<std::size_t>(lane)] = picture.pixels()[places[lane]];
  }
  std::array<tColor<cLanes>, 4> colors;
  for (std::size_t corner = 0; corner < pixels.size(); ++corner) {
    for (int lane = 0; lane < laneCount; ++lane)
      setLane(colors[corner], lane, lightOf(pixels[corner][static_cast<std::size_t>(lane)]));
  }
  return blend.of(colors);
}

}  // namespace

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
    const cImage* const picture = texture.asImage();
    const tColor<cLanes> colors =
        picture != nullptr ? lightIn(*picture, uv, lanes) : texture.asChecker()->at(uv);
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
  const cLightPacket light = lightIn(*lighting.sky.environment, placeInSky(lighting, dir), wanted);
  // A file's pixel may be negative or no number at all.
  const auto sane = [](const cLanes& value)
                        HWY_ATTR { return select(value > 0 && value < infinity, value, 0); };
  return {sane(light.r), sane(light.g), sane(light.b)};
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
