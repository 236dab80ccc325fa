// Embree's ray packets as SIMD lanes, and the tests of a packet against a sphere that Embree calls back.
#if defined(RAYWICK_BENCH_EMBREE_PACKET_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_BENCH_EMBREE_PACKET_INL
#undef RAYWICK_BENCH_EMBREE_PACKET_INL
#else
#define RAYWICK_BENCH_EMBREE_PACKET_INL
#endif

#include <array>
#include <cstring>

#include "embree.hpp"
#include "simd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::bench::HWY_NAMESPACE {

using namespace raywick::HWY_NAMESPACE;

inline constexpr int width = laneCount;
inline constexpr hn::CappedTag<float, width> floatTag;
inline constexpr hn::CappedTag<std::int32_t, width> intTag;

using cVectors = tVector<cLanes>;
using cColors = tColor<cLanes>;
using cRays = RTCRayNt<width>;
using cHits = RTCHitNt<width>;
using cPacket = RTCRayHitNt<width>;

// Embree's fields are floats and 32-bit integers. Here all of them travel as the bits of floats.
inline cLanes load(const void* from) { return hn::LoadU(floatTag, static_cast<const float*>(from)); }
inline void store(const cLanes& value, void* to) { hn::StoreU(value.raw, floatTag, static_cast<float*>(to)); }
inline void storeIf(const cMask& where, const cLanes& value, void* to) {
  store(select(where, value, load(to)), to);
}
inline cMask signBitOf(const cLanes& value) {
  return hn::RebindMask(floatTag, hn::BitCast(intTag, value.raw) < hn::Zero(intTag));
}

inline cVectors startOf(const cRays& rays) { return {load(rays.org_x), load(rays.org_y), load(rays.org_z)}; }
inline cVectors dirOf(const cRays& rays) { return {load(rays.dir_x), load(rays.dir_y), load(rays.dir_z)}; }

/// A negative `reach` switches a lane off.
inline void setRays(cRays& rays, const cVectors& start, const cVectors& dir, const cLanes& reach) {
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

inline cPass passOf(const cSphere& sphere, const cRays& rays) {
  const cVectors fromCenter = startOf(rays) - sphere.center.as<cLanes>();
  const cLanes along = -dot(fromCenter, dirOf(rays));
  const cVectors aside = mulAdd(dirOf(rays), along, fromCenter);
  return {aside, along, cLanes(sphere.radius * sphere.radius) - dot(aside, aside)};
}

/// No eye is inside a sphere, so only the near side counts. The color goes into fields of the hit that
/// spheres have no use for, which saves shading from gathering it.
inline HWY_FLATTEN void intersectSphere(const RTCIntersectFunctionNArguments* call) {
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

inline HWY_FLATTEN void occludeBySphere(const RTCOccludedFunctionNArguments* call) {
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
  cEmbreeCalls calls{scene, tuning.coherent};
  if (tuning.streams && hasStreams) return calls.traceStream<width>(packets, static_cast<unsigned>(count));
  alignas(64) std::array<int, width> valid;
  valid.fill(-1);
  for (Packet& packet : std::span{packets, count}) {
    if constexpr (std::is_same_v<Packet, cRays>) {
      store(hn::VecFromMask(floatTag, (load(packet.tfar) > cLanes(0)).raw), valid.data());
    }
    calls.tracePacket<width>(packet, valid.data());
  }
}

}  // namespace raywick::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
