// Embree at its fastest: whole tiles of coherent ray packets, with every step around them in SIMD lanes.
// Highway compiles this file once for each instruction set, and a packet is as wide as that set's vectors.

#include <array>
#include <bit>
#include <cstring>

#include "embree.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "embree_packets.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "lanes.hpp"

#ifndef RAYWICK_BENCH_KERNEL
#define RAYWICK_BENCH_KERNEL
namespace raywick::bench {

/// The choices that can make Embree faster on one scene and slower on another.
struct cTuning {
  const char* name;
  bool coherent;         ///< Whether Embree is told that neighboring rays go the same way.
  bool streams;          ///< One call for a whole tile, or one for each packet.
  bool shadowsFromLamp;  ///< Shadow rays run from the lamp, so that they share a start.
};

/// This file's work for one instruction set.
struct cKernel {
  int width;
  cSphereCallbacks callbacks;
  void (*drawTile)(const cEmbreeScene&, cTuning, const cCamera2&, cImage&, int left, int top);
};

}  // namespace raywick::bench
#endif

HWY_BEFORE_NAMESPACE();
namespace raywick::bench::HWY_NAMESPACE {
namespace {

using cVectors = tVector<cLanes>;
using cColors = tColor<cLanes>;
using cRays = RTCRayNt<width>;
using cHits = RTCHitNt<width>;
using cPacket = RTCRayHitNt<width>;

constexpr int packetColumns = std::min(width, 4);
constexpr int packetRows = width / packetColumns;
constexpr std::size_t packetsInTile = tileSide * tileSide / width;

// Embree's fields are floats and 32-bit integers. Here all of them travel as the bits of floats.
HWY_INLINE cLanes load(const void* from) { return hn::LoadU(cTag{}, static_cast<const float*>(from)); }
HWY_INLINE void store(const cLanes& value, void* to) {
  hn::StoreU(value.raw, cTag{}, static_cast<float*>(to));
}
HWY_INLINE void storeIf(const cMask& where, const cLanes& value, void* to) {
  store(select(where, value, load(to)), to);
}
HWY_INLINE cMask signBitOf(const cLanes& value) {
  return hn::RebindMask(cTag{}, hn::BitCast(cIntTag{}, value.raw) < hn::Zero(cIntTag{}));
}

HWY_INLINE cVectors startOf(const cRays& rays) {
  return {load(rays.org_x), load(rays.org_y), load(rays.org_z)};
}
HWY_INLINE cVectors dirOf(const cRays& rays) {
  return {load(rays.dir_x), load(rays.dir_y), load(rays.dir_z)};
}

/// A negative `reach` switches a lane off.
HWY_INLINE void setRays(cRays& rays, const cVectors& start, const cVectors& dir, const cLanes& reach) {
  store(start.x, rays.org_x);
  store(start.y, rays.org_y);
  store(start.z, rays.org_z);
  store(dir.x, rays.dir_x);
  store(dir.y, rays.dir_y);
  store(dir.z, rays.dir_z);
  store(cLanes(0), rays.tnear);
  store(reach, rays.tfar);
  std::memset(rays.mask, 0xFF, sizeof rays.mask);
}

/// How a packet passes a sphere.
struct cPass {
  cVectors aside;  ///< From the center to the nearest point of each ray's line.
  cLanes along;    ///< The distance to that point.
  cLanes halfChordSquared;
};

HWY_INLINE cPass passOf(const cSphere& sphere, const cRays& rays) {
  const cVectors fromCenter = startOf(rays) - sphere.center.as<cLanes>();
  const cLanes along = -dot(fromCenter, dirOf(rays));
  const cVectors aside = mulAdd(dirOf(rays), along, fromCenter);
  return {aside, along, cLanes(sphere.radius * sphere.radius) - dot(aside, aside)};
}

/// No eye is inside a sphere, so only the near side counts. The color goes into fields of the hit that
/// spheres have no use for, which saves shading from gathering it.
void intersectSphere(const RTCIntersectFunctionNArguments* call) {
  HWY_ASSERT(call->N == width);
  auto& [rays, hits] = *reinterpret_cast<cPacket*>(call->rayhit);
  const auto& [sphere, color] = static_cast<const cEmbreeScene::cBall*>(call->geometryUserPtr)[call->primID];
  const cPass pass = passOf(sphere, rays);
  const cMask crosses = signBitOf(load(call->valid)) && pass.halfChordSquared > cLanes(0);
  if (!any(crosses)) return;
  const cLanes halfChord = sqrt(pass.halfChordSquared);
  const cLanes distance = pass.along - halfChord;
  const cMask nearer = crosses && distance > cLanes(0) && distance < load(rays.tfar);
  const cVectors outward = mulAdd(dirOf(rays), -halfChord, pass.aside);
  storeIf(nearer, distance, rays.tfar);
  storeIf(nearer, outward.x, hits.Ng_x);
  storeIf(nearer, outward.y, hits.Ng_y);
  storeIf(nearer, outward.z, hits.Ng_z);
  storeIf(nearer, cLanes(color.r), hits.u);
  storeIf(nearer, cLanes(color.g), hits.v);
  storeIf(nearer, cLanes(color.b), hits.primID);
  storeIf(nearer, cLanes(0), hits.geomID);
}

void occludeBySphere(const RTCOccludedFunctionNArguments* call) {
  HWY_ASSERT(call->N == width);
  auto& rays = *reinterpret_cast<cRays*>(call->ray);
  const cPass pass =
      passOf(static_cast<const cEmbreeScene::cBall*>(call->geometryUserPtr)[call->primID].sphere, rays);
  const cMask blocks =
      pass.halfChordSquared > cLanes(0) && pass.along > cLanes(0) && pass.along < load(rays.tfar);
  storeIf(signBitOf(load(call->valid)) && blocks, cLanes(-infinity), rays.tfar);
}

/// Hands `count` packets of eye rays or of shadow rays to Embree.
template <class Packet>
void trace(RTCScene scene, cTuning tuning, Packet* packets, std::size_t count) {
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  if (tuning.coherent) context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
  constexpr bool eye = std::is_same_v<Packet, cPacket>;
  if (tuning.streams || width < 8) {
    const auto size = static_cast<unsigned>(count);
    if constexpr (eye) {
      rtcIntersectNM(scene, &context, reinterpret_cast<RTCRayHitN*>(packets), width, size, sizeof(Packet));
    } else {
      rtcOccludedNM(scene, &context, reinterpret_cast<RTCRayN*>(packets), width, size, sizeof(Packet));
    }
    return;
  }
  alignas(64) std::array<int, width> valid;
  valid.fill(-1);
  for (Packet& packet : std::span{packets, count}) {
    if constexpr (eye && width == 16) {
      rtcIntersect16(valid.data(), scene, &context, reinterpret_cast<RTCRayHit16*>(&packet));
    } else if constexpr (eye) {
      rtcIntersect8(valid.data(), scene, &context, reinterpret_cast<RTCRayHit8*>(&packet));
    } else {
      store(hn::VecFromMask(cTag{}, (load(packet.tfar) > cLanes(0)).raw), valid.data());
      if constexpr (width == 16) {
        rtcOccluded16(valid.data(), scene, &context, reinterpret_cast<RTCRay16*>(&packet));
      } else {
        rtcOccluded8(valid.data(), scene, &context, reinterpret_cast<RTCRay8*>(&packet));
      }
    }
  }
}

using cFloats = std::array<float, width>;

/// What a packet of eye rays sees.
struct alignas(64) cSurfaces {
  std::array<cFloats, 3> point;
  std::array<cFloats, 3> normal;  ///< Zero for the sky, which no lamp lights.
  std::array<cFloats, 3> color;
  std::array<cFloats, 3> shown;
};

HWY_INLINE void store3(const cLanes& first, const cLanes& second, const cLanes& third,
                       std::array<cFloats, 3>& to) {
  store(first, to[0].data());
  store(second, to[1].data());
  store(third, to[2].data());
}

template <class Triple>
HWY_INLINE Triple load3(const std::array<cFloats, 3>& from) {
  return {load(from[0].data()), load(from[1].data()), load(from[2].data())};
}

HWY_INLINE cColors colorsOf(const cEmbreeScene& embree, const cHits& hits, const cMask& onFloorOrSky) {
  if (embree.hasOwnSpheres) return {load(hits.u), load(hits.v), load(hits.primID)};
  if (embree.balls.empty()) return embree.stage->palette[0].as<cLanes>();
  static_assert(sizeof(cEmbreeScene::cBall) == 8 * sizeof(float));
  const auto index =
      hn::ShiftLeft<3>(hn::BitCast(cIntTag{}, select(onFloorOrSky, cLanes(0), load(hits.primID)).raw));
  const cColor& first = embree.balls[0].color;
  return {hn::GatherIndex(cTag{}, &first.r, index), hn::GatherIndex(cTag{}, &first.g, index),
          hn::GatherIndex(cTag{}, &first.b, index)};
}

HWY_INLINE void findSurfaces(const cEmbreeScene& embree, const cPacket& packet, cSurfaces& surfaces) {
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

HWY_INLINE void writePixels(const cColors& shown, cImage& picture, int left, int top) {
  // Adding 2^23 leaves the rounded level in the low bits of a float, and no other bits below the 24th.
  const cLanes rounder(0x1p23F);
  const auto red = hn::BitCast(cIntTag{}, (srgbLevel(shown.r) + rounder).raw);
  const auto green = hn::BitCast(cIntTag{}, (srgbLevel(shown.g) + rounder).raw);
  const auto blue = hn::BitCast(cIntTag{}, (srgbLevel(shown.b) + rounder).raw);
  const auto opaque = hn::Set(cIntTag{}, std::bit_cast<std::int32_t>(packPixel(0, 0, 0)));
  alignas(64) std::array<std::array<std::int32_t, packetColumns>, packetRows> pixels;
  hn::Store(hn::ShiftLeft<16>(red) | hn::ShiftLeft<8>(green) | blue | opaque, cIntTag{}, pixels[0].data());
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

void drawTile(const cEmbreeScene& embree, cTuning tuning, const cCamera2& camera, cImage& picture, int left,
              int top) {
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
  for (std::size_t index = 0; index < packetsInTile; ++index)
    findSurfaces(embree, packets[index], tile[index]);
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

std::vector<cContender> packetEmbrees(const cStage& stage, int threads, bool ownSpheres) {
  std::vector<cKernel> kernels{HWY_DYNAMIC_DISPATCH(kernel)()};
#if HWY_TARGETS & HWY_AVX2
  if (kernels[0].width > 8) kernels.push_back(N_AVX2::kernel());
#endif
  std::vector<cContender> contenders;
  for (const cKernel& chosen : kernels) {
    // A stream takes Embree's fast path only if its packets are as wide as the device's vectors.
    const std::string settings = chosen.width == 16 ? "frequency_level=simd512" : "max_isa=avx2";
    const auto embree = std::make_shared<const cEmbreeScene>(
        stage, settings, ownSpheres ? chosen.callbacks : cSphereCallbacks{});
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

std::vector<cContender> tunedEmbrees(const cStage& stage, int threads) {
  return packetEmbrees(stage, threads, true);
}

std::vector<cContender> builtInSphereEmbrees(const cStage& stage, int threads) {
  return packetEmbrees(stage, threads, false);
}

}  // namespace raywick::bench
#endif
