// The colors that rays find, before any light falls on them: materials, textures and the sky.
#if defined(RAYWICK_RENDER_LOOKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_RENDER_LOOKS_INL
#undef RAYWICK_RENDER_LOOKS_INL
#else
#define RAYWICK_RENDER_LOOKS_INL
#endif

#include "render/frame.hpp"
#include "trace/surface-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

using cLightPacket = tColor<cLanes>;

cInts materialsOfCopies(const cPrimitives& primitives, const cRayPacket& packet);

/// The row of `table` for the material that each ray of `packet` has hit.
template <template <class> class Row>
inline Row<cLanes> materialsOf(const cPrimitives& primitives, const cRayPacket& packet,
                               const Row<float>* table) {
  const bool hasCopies = !primitives.copies.empty();
  const cIndices numbers{hasCopies ? materialsOfCopies(primitives, packet) : maximum(packet.id, 0)};
  std::array<const Row<float>*, laneCount> rows;
  for (int lane = 0; lane < laneCount; ++lane) {
    rows[static_cast<std::size_t>(lane)] =
        table + (hasCopies ? numbers[lane] : primitives.materials[numbers[lane]]);
  }
  return fetchEach<Row>([&](int lane) HWY_ATTR { return rows[static_cast<std::size_t>(lane)]; });
}

/// What `material` gives off on its back or its front.
template <class Row>
inline cLightPacket glowOf(const Row& material, const cMask& isBack) {
  return material.glow * select(isBack, material.glowsOnBack, 1);
}

/// Whether paintOf() can be anything but white.
inline bool hasPaint(const cFrameJob& frame) {
  return !frame.lighting.materials.textures.empty() || !frame.world.primitives().cornerColors.empty();
}

/// What textures and vertex colors multiply the color of `surface` by. `textures` is tMaterialRow::texture.
tColor<cLanes> paintOf(const cFrameJob& frame, const cRayPacket& packet, const cSurfacePacket& surface,
                       const cLanes& textures);

/// Where the unit vectors `dir` are in a panorama.
tUv<cLanes> placeInSky(const cLighting& lighting, const tVector<cLanes>& dir);

/// The panorama along `dir`, in the `wanted` lanes.
cLightPacket panoramaAlong(const cLighting& lighting, const tVector<cLanes>& dir, const cMask& wanted);

/// The sky along `dir`, in the `wanted` lanes.
inline cLightPacket skyAlong(const cLighting& lighting, const tVector<cLanes>& dir, const cMask& wanted) {
  if (lighting.sky.environment) return panoramaAlong(lighting, dir, wanted);
  if (lighting.sky.horizon == lighting.sky.zenith) return lighting.sky.horizon.as<cLanes>();
  return lighting.sky.at(dot(dir, lighting.skyAxes.zAxis.as<cLanes>()));
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
