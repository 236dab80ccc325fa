// Rays in lanes, and how the pixels of a picture are dealt out to them.
#if defined(RAYWICK_TRACE_PACKET_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_PACKET_INL
#undef RAYWICK_TRACE_PACKET_INL
#else
#define RAYWICK_TRACE_PACKET_INL
#endif

#include <span>

#include "simd/lookup-inl.hpp"
#include "trace/eye_bins.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// The direction of one ray in each lane, and the nearest thing that it has met so far.
struct cRayPacket {
  tVector<cLanes> dir;
  cLanes distance;  ///< Infinity until it meets something. It is 0 in a lane that is not in use.
  cInts id;         ///< The primitive that it met, or cNearest::nothing.
  cInts copy;       ///< As cNearest::copy. It means nothing in a scene without copies.

  cMask hits() const { return id > cNearest::nothing; }  // As a signed number, that is -1.

  void begin(const tVector<cLanes>& along, const cMask& inUse, const cLanes& reach = infinity) {
    dir = along;
    distance = select(inUse, reach, 0);
    id = cNearest::nothing;
  }

  cNearest nearestIn(int lane) const {
    return {distance[lane], static_cast<cId>(id[lane]), static_cast<std::uint32_t>(copy[lane])};
  }

  /// Takes `primitive` in each lane where it is nearer, at `candidate`, than what was met before.
  void consider(const cInts& primitive, const cLanes& candidate) {
    const cMask isNearer = candidate < distance;
    distance = select(isNearer, candidate, distance);
    id = select(isNearer, primitive, id);
  }
};

/// If any of `ids` is one of the `count` from `first` on, calls `work(thoseLanes, idsCountedFromFirst)`.
/// In the other lanes, that index is 0.
template <class Ints, class Work>
inline void forKind(const Ints& ids, cId first, std::size_t count, const Work& work) {
  if (count == 0) return;
  const auto isKind = without(ids < first + count, ids < first);
  if (any(isKind)) work(isKind, select(isKind, ids - first, 0));
}

inline cBox boxAroundLanes(const tBox<cLanes>& boxes) {
  return {{smallestLane(boxes.min.x), smallestLane(boxes.min.y), smallestLane(boxes.min.z)},
          {largestLane(boxes.max.x), largestLane(boxes.max.y), largestLane(boxes.max.z)}};
}

/// Where the rays of a packet start.
struct cStarts {
  tVector<cLanes> point;
  cLanes magnitude;

  static cStarts at(const tVector<cLanes>& points) { return {points, raywick::magnitude(points)}; }
};

/// Some packets, and where their rays start.
struct cRays {
  std::span<cRayPacket> packets;
  /// One for each packet, or just one if they share it. Eye rays do, and so take up less of the cache.
  std::span<const cStarts> starts;

  std::size_t size() const { return packets.size(); }
  cRays part(std::size_t first, std::size_t count) const {
    return {packets.subspan(first, count), starts.size() == 1 ? starts : starts.subspan(first, count)};
  }
  const cStarts& startOf(std::size_t index) const { return starts[starts.size() == 1 ? 0 : index]; }
  tRay<cLanes> ray(std::size_t index) const {
    return tRay<cLanes>::alongUnit(startOf(index).point, packets[index].dir);
  }
};

// A picture is cut into blocks of 32×32 pixels, for threads to share and for finding what the eye sees. A
// block is four tiles, each small enough to be shaded without leaving the processor's fastest cache. A tile
// is sixteen patches of 4×4 pixels, and a patch is as many packets as the lanes need for it.
inline constexpr int tileSide = blockSide / 2;
inline constexpr int patchSide = 4;
inline constexpr std::size_t tilesPerBlock = 4;
inline constexpr std::size_t raysPerTile = tileSide * tileSide;
inline constexpr std::size_t patchesPerBlock = blockSide * blockSide / (patchSide * patchSide);
inline constexpr std::size_t packetsPerPatch = patchSide * patchSide / laneCount;
inline constexpr std::size_t packetsPerTile = raysPerTile / laneCount;
inline constexpr std::size_t packetsPerBlock = blockSide * blockSide / laneCount;

/// Where a block keeps the ray of this pixel of it, counted in lanes. The patches of its left half come
/// first, row by row, and then those of its right half. That leaves each tile's rays together.
constexpr std::size_t rayIndexOf(std::size_t x, std::size_t y) {
  const std::size_t patch = x / tileSide * (patchesPerBlock / 2) + y / patchSide * (tileSide / patchSide) +
                            x % tileSide / patchSide;
  return (patch * patchSide + y % patchSide) * patchSide + x % patchSide;
}

/// The same for a pixel of the picture.
constexpr std::size_t rayOfPixel(cPixelPlace pixel) {
  return rayIndexOf(static_cast<std::size_t>(pixel.x % blockSide),
                    static_cast<std::size_t>(pixel.y % blockSide));
}

/// The opposite of rayIndexOf().
constexpr cPixelPlace pixelOfRay(std::size_t ray) {
  constexpr std::size_t patchesAcross = tileSide / patchSide;
  const std::size_t patch = ray / (patchSide * patchSide);
  const std::size_t half = patch / (patchesPerBlock / 2);
  const std::size_t patchRow = patch % (patchesPerBlock / 2) / patchesAcross;
  return {static_cast<int>(half * tileSide + patch % patchesAcross * patchSide + ray % patchSide),
          static_cast<int>(patchRow * patchSide + ray / patchSide % patchSide)};
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
