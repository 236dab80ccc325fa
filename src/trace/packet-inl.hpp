// Rays in lanes, and how the pixels of a picture are dealt out to them.
#if defined(RAYWICK_TRACE_PACKET_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_PACKET_INL
#undef RAYWICK_TRACE_PACKET_INL
#else
#define RAYWICK_TRACE_PACKET_INL
#endif

#include <algorithm>

#include "simd/lookup-inl.hpp"
#include "trace/eye_bins.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// One ray in each lane, and the nearest thing that it has met so far.
struct cRayPacket {
  tVector<cLanes> start;
  tVector<cLanes> dir;
  cLanes distance;  ///< Infinity until it meets something. It is 0 in a lane that is not in use.
  cInts id;         ///< The primitive that it met, or cNearest::nothing.

  tRay<cLanes> ray() const { return tRay<cLanes>::alongUnit(start, dir); }
  cMask hits() const { return id > cNearest::nothing; }  // As a signed number, that is -1.

  void begin(const tRay<cLanes>& rays, const cMask& inUse) {
    start = rays.start;
    dir = rays.dir;
    distance = select(inUse, cLanes{infinity}, 0);
    id = cNearest::nothing;
  }

  /// Takes `primitive` in each lane where it is nearer, at `candidate`, than what was met before.
  void consider(cId primitive, const cLanes& candidate) {
    const cMask isNearer = candidate < distance;
    distance = select(isNearer, candidate, distance);
    id = select(isNearer, cInts{primitive}, id);
  }

  /// Sends each ray through the tree, one at a time.
  void traceThrough(const cBvh& bvh, const cPrimitives& primitives) {
    forEachLane(distance > 0, [&](int lane) HWY_ATTR {
      const cRay one = cRay::alongUnit(laneOf(start, lane), laneOf(dir, lane));
      const cNearest nearest = findNearest(bvh, primitives, one, distance[lane]);
      if (nearest.id == cNearest::nothing) return;
      distance.set(lane, nearest.distance);
      id.set(lane, static_cast<std::int32_t>(nearest.id));
    });
  }
};

// A picture is cut into square blocks, for threads to share and for finding what the eye sees. A block is
// four square tiles, each small enough to be shaded without leaving the processor's fastest cache. A tile is
// packets, as near to square as the lanes allow, so that a small shape touches few of them.
inline constexpr int tileSide = blockSide / 2;
inline constexpr int packetWidth = std::min(laneCount, 4);
inline constexpr int packetHeight = laneCount / packetWidth;
inline constexpr std::size_t packetsPerTile = tileSide * tileSide / laneCount;
inline constexpr std::size_t packetsPerBlock = blockSide * blockSide / laneCount;

/// Where a block keeps the packet in this column and row of packets: first its left half row by row, and then
/// its right half. That leaves each tile's packets together.
constexpr std::size_t packetIndex(std::size_t column, std::size_t row) {
  constexpr std::size_t columnsPerTile = tileSide / packetWidth;
  return column / columnsPerTile * (packetsPerBlock / 2) + row * columnsPerTile + column % columnsPerTile;
}

/// A place in a picture, in whole pixels.
struct cPixelPlace {
  int x = 0;
  int y = 0;
};

/// The top left pixel of packet `index` within its block: the opposite of packetIndex().
constexpr cPixelPlace packetCorner(std::size_t index) {
  constexpr std::size_t columnsPerTile = tileSide / packetWidth;
  const std::size_t half = index / (packetsPerBlock / 2);
  const std::size_t withinHalf = index % (packetsPerBlock / 2);
  return {static_cast<int>(half * tileSide + withinHalf % columnsPerTile * packetWidth),
          static_cast<int>(withinHalf / columnsPerTile * packetHeight)};
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
