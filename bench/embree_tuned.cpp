// Embree at its fastest: whole tiles of coherent ray packets, with every step around them in SIMD lanes.
// Highway compiles this file once for each instruction set, and a packet is as wide as that set's vectors.

#include <array>
#include <bit>
#include <cstring>

#include "embree.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "embree_tuned.cpp"
#include <hwy/foreach_target.h>

#include "embree_packet-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::bench::HWY_NAMESPACE {
namespace {

constexpr int packetColumns = std::min(width, 4);
constexpr int packetRows = width / packetColumns;
constexpr std::size_t packetsInTile = tileSide * tileSide / width;

using cFloats = std::array<float, width>;

/// What a packet of eye rays sees.
struct alignas(64) cSurfaces {
  std::array<cFloats, 3> point;
  std::array<cFloats, 3> normal;  ///< Zero for the sky, which no lamp lights.
  std::array<cFloats, 3> color;
  std::array<cFloats, 3> shown;
};

inline void store3(const cLanes& first, const cLanes& second, const cLanes& third,
                   std::array<cFloats, 3>& to) {
  store(first, to[0].data());
  store(second, to[1].data());
  store(third, to[2].data());
}

template <class Triple>
inline Triple load3(const std::array<cFloats, 3>& from) {
  return {load(from[0].data()), load(from[1].data()), load(from[2].data())};
}

inline cColors colorsOf(const cEmbreeScene& embree, const cHits& hits, const cMask& onFloorOrSky) {
  if (embree.hasOwnSpheres) return {load(hits.u), load(hits.v), load(hits.primID)};
  if (embree.balls.empty()) return embree.stage->palette[0].as<cLanes>();
  static_assert(sizeof(cEmbreeScene::cBall) == 8 * sizeof(float));
  const auto index =
      hn::ShiftLeft<3>(hn::BitCast(intTag, select(onFloorOrSky, cLanes(0), load(hits.primID)).raw));
  const cColor& first = embree.balls[0].color;
  return {hn::GatherIndex(floatTag, &first.r, index), hn::GatherIndex(floatTag, &first.g, index),
          hn::GatherIndex(floatTag, &first.b, index)};
}

inline void findSurfaces(const cEmbreeScene& embree, const cPacket& packet, cSurfaces& surfaces) {
  const auto& [rays, hits] = packet;
  const cLanes distance = load(rays.tfar);
  const cMask solid = distance < cLanes(infinity);
  const cMask onFloorOrSky = signBitOf(load(hits.geomID));
  cVectors normal{cLanes(0), select(solid, cLanes(1), cLanes(0)), cLanes(0)};
  cColors color = select(solid, floorColor.as<cLanes>(), skyColor.as<cLanes>());
  if (any(!onFloorOrSky)) {
    const cVectors outward = normalize(cVectors{load(hits.Ng_x), load(hits.Ng_y), load(hits.Ng_z)});
    normal = select(onFloorOrSky, normal, facing(dirOf(rays), outward));
    color = select(onFloorOrSky, color, colorsOf(embree, hits, onFloorOrSky));
  }
  const cVectors way = mulAdd(normal, cLanes(shadowOffset), dirOf(rays));
  const cVectors point = mulAdd(way, select(solid, distance, cLanes(0)), startOf(rays));
  const cColors shown = select(solid, color * ambient.as<cLanes>(), color);
  store3(point.x, point.y, point.z, surfaces.point);
  store3(normal.x, normal.y, normal.z, surfaces.normal);
  store3(color.r, color.g, color.b, surfaces.color);
  store3(shown.r, shown.g, shown.b, surfaces.shown);
}

/// Adds one lamp's light. Only packets with a point that faces it go to Embree.
void addLamp(RTCScene scene, cTuning tuning, const cLight& lamp, std::span<cSurfaces> tile) {
  alignas(64) std::array<cRays, packetsInTile> shadows;
  alignas(64) std::array<cFloats, packetsInTile> cosines;
  std::array<cSurfaces*, packetsInTile> owners;
  std::size_t count = 0;
  const cVectors position = lamp.position.as<cLanes>();
  for (cSurfaces& surfaces : tile) {
    const auto point = load3<cVectors>(surfaces.point);
    const cLanes rise = dot(position - point, load3<cVectors>(surfaces.normal));
    if (!any(rise > cLanes(0))) continue;
    const cLanes distance = length(position - point);
    const cLanes perDistance = cLanes(1) / distance;
    const cLanes reach = select(rise > cLanes(0), distance, cLanes(-infinity));
    if (tuning.shadowsFromLamp) {
      setRays(shadows[count], position, (point - position) * perDistance, reach);
    } else {
      setRays(shadows[count], point, (position - point) * perDistance, reach);
    }
    store(rise * perDistance, cosines[count].data());
    owners[count++] = &surfaces;
  }
  if (count > 0) trace(scene, tuning, shadows.data(), count);
  for (std::size_t index = 0; index < count; ++index) {
    cSurfaces& surfaces = *owners[index];
    const cLanes share =
        select(load(shadows[index].tfar) > cLanes(0), load(cosines[index].data()), cLanes(0));
    const cColors shown =
        load3<cColors>(surfaces.shown) + load3<cColors>(surfaces.color) * lamp.color.as<cLanes>() * share;
    store3(shown.r, shown.g, shown.b, surfaces.shown);
  }
}

inline void writePixels(const cColors& shown, cImage& picture, int left, int top) {
  const cInts opaque{std::bit_cast<std::int32_t>(packPixel(0, 0, 0))};
  alignas(64) std::array<std::array<std::int32_t, packetColumns>, packetRows> pixels;
  (opaque + shiftedLeft<16>(rounded(srgbLevel(shown.r))) + shiftedLeft<8>(rounded(srgbLevel(shown.g))) +
   rounded(srgbLevel(shown.b)))
      .store(pixels[0].data());
  for (const auto& row : pixels) std::memcpy(&picture.at(left, top++), row.data(), sizeof row);
}

/// Where each packet lies in a tile. They run along rows, so that the 32 rays that Embree takes from a
/// stream at a time are a compact block.
constexpr std::pair<int, int> cornerOf(std::size_t packet) {
  constexpr int stacked = 4 / packetRows;
  const int block = static_cast<int>(packet) / stacked;
  const int across = tileSide / packetColumns;
  return {block % across * packetColumns,
          block / across * 4 + static_cast<int>(packet) % stacked * packetRows};
}

constexpr std::array<cFloats, 2> pixelCenters = [] {
  std::array<cFloats, 2> centers{};
  for (std::size_t lane = 0; lane < width; ++lane) {
    const std::size_t row = lane / packetColumns;
    centers[0][lane] = static_cast<float>(lane % packetColumns) + 0.5F;
    centers[1][lane] = static_cast<float>(row) + 0.5F;
  }
  return centers;
}();

RAYWICK_KERNEL void drawTile(const cEmbreeScene& embree, cTuning tuning, const cCamera2& camera,
                             cImage& picture, int left, int top) {
  const cStage& stage = *embree.stage;
  const cLanes perColumn(1 / static_cast<float>(picture.width()));
  const cLanes perRow(1 / static_cast<float>(picture.height()));
  alignas(64) std::array<cPacket, packetsInTile> packets;
  for (std::size_t index = 0; index < packetsInTile; ++index) {
    const auto [x, y] = cornerOf(index);
    const cLanes u = (load(pixelCenters[0].data()) + cLanes(static_cast<float>(left + x))) * perColumn;
    const cLanes v = (load(pixelCenters[1].data()) + cLanes(static_cast<float>(top + y))) * perRow;
    const tRay<cLanes> rays = camera.rayThrough<cLanes>(u, v);
    setRays(packets[index].ray, rays.start, rays.dir,
            stage.floorReach > 0 ? stage.floorDistance(rays) : cLanes(infinity));
    std::memset(packets[index].hit.geomID, 0xFF, sizeof packets[index].hit.geomID);
  }
  trace(embree.handle(), tuning, packets.data(), packetsInTile);

  std::array<cSurfaces, packetsInTile> tile;
  for (std::size_t index = 0; index < packetsInTile; ++index) {
    findSurfaces(embree, packets[index], tile[index]);
  }
  for (const cLight& lamp : stage.lamps) addLamp(embree.handle(), tuning, lamp, tile);
  for (std::size_t index = 0; index < packetsInTile; ++index) {
    const auto [x, y] = cornerOf(index);
    writePixels(load3<cColors>(tile[index].shown), picture, left + x, top + y);
  }
}

}  // namespace

cKernel kernel() { return {width, {intersectSphere, occludeBySphere}, drawTile}; }

}  // namespace raywick::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick::bench {
namespace {

HWY_EXPORT(kernel);

constexpr std::array tunings{cTuning{"streams", true, true, false},
                             cTuning{"streams, shadows from the lamp", true, true, true},
                             cTuning{"packets, shadows from the lamp", true, false, true},
                             cTuning{"incoherent packets", false, false, false}};

std::vector<cContender> packetEmbrees(const cStage& stage, int threads, cPacketWidth allowed,
                                      bool ownSpheres) {
  std::vector<cContender> contenders;
  for (const cKernel& chosen : kernelsHere()) {
    if (allowed == (chosen.width == 16 ? cPacketWidth::upTo8 : cPacketWidth::of16)) continue;
    const auto embree = std::make_shared<const cEmbreeScene>(
        stage, settingsFor(chosen), ownSpheres ? chosen.callbacks : cSphereCallbacks{});
    for (const cTuning& tuning : tunings) {
      const auto draw = [=](const cCamera2& camera, cImage& picture, int left, int top) {
        chosen.drawTile(*embree, tuning, camera, picture, left, top);
      };
      contenders.push_back(tileByTile(std::to_string(chosen.width) + "-wide " + tuning.name, threads, draw));
    }
  }
  return contenders;
}

}  // namespace

std::vector<cKernel> kernelsHere() {
  std::vector<cKernel> kernels{HWY_DYNAMIC_DISPATCH(kernel)()};
#if HWY_TARGETS & HWY_AVX2
  if (kernels[0].width > 8) kernels.push_back(N_AVX2::kernel());
#endif
  return kernels;
}

std::string settingsFor(const cKernel& kernel) {
  return kernel.width == 16 ? "frequency_level=simd512" : "max_isa=avx2";
}

std::vector<cContender> tunedEmbrees(const cStage& stage, int threads, cPacketWidth width) {
  return packetEmbrees(stage, threads, width, true);
}

std::vector<cContender> builtInSphereEmbrees(const cStage& stage, int threads) {
  return packetEmbrees(stage, threads, cPacketWidth::any, false);
}

}  // namespace raywick::bench
#endif
