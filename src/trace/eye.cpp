// Eye rays all start at one place, so a shape can only meet those that pass through its footprint. A block
// goes through its clusters from near to far, and tests each primitive against the few patches that are under
// it and not yet covered by something nearer. No ray walks a tree.
#include "trace/eye_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/eye.cpp"
#include <hwy/foreach_target.h>

#include "trace/cluster-inl.hpp"
#include "trace/eye-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// A block that has made this many tests for each patch is under a heap of long, thin shapes, whose
/// footprints are mostly air. The tree finishes it sooner.
constexpr std::size_t testsBeforeGivingUp = 1024;

/// Some of a block's patches, one bit each.
using cPatches = std::uint64_t;
constexpr cPatches allPatches = ~cPatches{0};

/// Where a block's pixels are, looked up in both directions.
struct cBlockMap {
  // The pixels of the first packet, and how far from those each packet's are.
  std::array<float, laneCount> xOfLane{}, yOfLane{};
  std::array<float, packetsPerBlock> xOfPacket{}, yOfPacket{};
  // The patches that have a pixel in this column or row or after it, and those that have one in it or before.
  std::array<cPatches, blockSide> fromColumn{}, fromRow{}, upToColumn{}, upToRow{};

  constexpr cBlockMap() {
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
      xOfLane[lane] = static_cast<float>(pixelOfRay(lane).x);
      yOfLane[lane] = static_cast<float>(pixelOfRay(lane).y);
    }
    for (std::size_t packet = 0; packet < packetsPerBlock; ++packet) {
      xOfPacket[packet] = static_cast<float>(pixelOfRay(packet * laneCount).x);
      yOfPacket[packet] = static_cast<float>(pixelOfRay(packet * laneCount).y);
    }
    for (std::size_t y = 0; y < blockSide; ++y) {
      for (std::size_t x = 0; x < blockSide; ++x) {
        const cPatches patch = cPatches{1} << rayIndexOf(x, y) / (patchSide * patchSide);
        for (std::size_t line = 0; line < blockSide; ++line) {
          fromColumn[line] |= line <= x ? patch : 0;
          fromRow[line] |= line <= y ? patch : 0;
          upToColumn[line] |= line >= x ? patch : 0;
          upToRow[line] |= line >= y ? patch : 0;
        }
      }
    }
  }
};

alignas(64) constexpr cBlockMap blockMap;

/// The pixels of a block whose rays pass through a footprint, both ends included.
template <class T>
struct tPixelRange {
  T left, top, right, bottom;

  tMask<T> hasPixels() const { return !(left > right || top > bottom); }
};

cPatches patchesOf(const tPixelRange<int>& pixels) {
  const auto at = [](const std::array<cPatches, blockSide>& table, int line) {
    return table[static_cast<std::size_t>(line)];
  };
  return at(blockMap.fromColumn, pixels.left) & at(blockMap.upToColumn, pixels.right) &
         at(blockMap.fromRow, pixels.top) & at(blockMap.upToRow, pixels.bottom);
}

/// Calls `work(patch)` for each of `patches`.
template <class Work>
void forEachPatch(cPatches patches, const Work& work) {
  for (; patches != 0; patches &= patches - 1) work(static_cast<std::size_t>(std::countr_zero(patches)));
}

/// Traces one block.
class cBlockTracer {
 public:
  cBlockTracer(const cEyeBins& eyeBins, const cPrimitives& all, cPixelPlace blockCorner, float withinX,
               float withinY, cBlock& rays)
      : eye(eyeBins),
        projection(eyeBins.projection),
        primitives(all),
        corner(blockCorner),
        firstX(static_cast<float>(corner.x) + withinX),
        firstY(static_cast<float>(corner.y) + withinY),
        firstXs(cLanes::load(blockMap.xOfLane.data()) + firstX),
        firstYs(cLanes::load(blockMap.yOfLane.data()) + firstY),
        block(rays) {
    farthest.fill(infinity);
  }

  void aim() {
    const cCamera2 camera = eye.camera;
    const cLanes perWidth = 1.0 / eye.width;
    const cLanes perHeight = 1.0 / eye.height;
    block.isParallel = camera.parallel;
    block.starts[0] = camera.loc.as<cLanes>();
    for (std::size_t index = 0; index < packetsPerBlock; ++index) {
      const tRay<cLanes> ray =
          camera.rayThrough<cLanes>(screenX(index) * perWidth, screenY(index) * perHeight);
      block.packets[index].begin(ray.dir, firstLanes(laneCount));
      if (camera.parallel) block.starts[index] = ray.start;
    }
    if (corner.x + blockSide <= eye.width && corner.y + blockSide <= eye.height) return;
    for (std::size_t index = 0; index < packetsPerBlock; ++index) {
      const cMask isInPicture =
          cLanes::load(blockMap.xOfLane.data()) + blockMap.xOfPacket[index] < eye.width - corner.x &&
          cLanes::load(blockMap.yOfLane.data()) + blockMap.yOfPacket[index] < eye.height - corner.y;
      block.packets[index].begin(block.packets[index].dir, isInPicture);
    }
  }

  /// Tests all rays against the plane that the flat primitive `id` lies in.
  void meetAsPlane(cId id) {
    const cRays rays = block.all();
    const tPlane<cLanes> plane = primitives.planeOf(id).as<cLanes>();
    for (std::size_t index = 0; index < packetsPerBlock; ++index)
      rays.packets[index].consider(id, plane.intersect(rays.ray(index)));
    changed = allPatches;
  }

  /// Returns false if it gave up.
  bool meetClusters() {
    const cCellRange cell = eye.bins.cellsUnder({firstX, firstY, firstX, firstY});
    const std::span<const cBinEntry> list = eye.bins.listOf(eye.bins.cellAt(cell.left, cell.top));
    for (const cBinEntry& entry : list) {
      const auto& [footprint, cluster] = eye.seen[entry.id];
      const tPixelRange<cInts> everyLane = pixelsUnder(footprint.as<cLanes>());
      if (!any(everyLane.hasPixels())) continue;
      const cPatches under = patchesOf(rangeIn(everyLane, 0));
      if (list.size() > clustersWorthHiding) measure(under & changed);
      if ((under & patchesBeyond(footprint.nearest)) == 0) continue;
      forEachRow(primitives, primitives.clusters[cluster],
                 [&](cId firstId, const auto* shapes, std::size_t count)
                     HWY_ATTR { meetRow(firstId, shapes, count); });
      if (tests > testsBeforeGivingUp * patchesPerBlock) return false;
    }
    return true;
  }

 private:
  /// With fewer clusters than this in a block, finding what is hidden costs more than testing it.
  static constexpr std::size_t clustersWorthHiding = 8;

  cLanes screenX(std::size_t packet) const { return firstXs + blockMap.xOfPacket[packet]; }
  cLanes screenY(std::size_t packet) const { return firstYs + blockMap.yOfPacket[packet]; }

  static tPixelRange<int> rangeIn(const tPixelRange<cInts>& ranges, int lane) {
    return {ranges.left[lane], ranges.top[lane], ranges.right[lane], ranges.bottom[lane]};
  }

  tPixelRange<cInts> pixelsUnder(const tFootprint<cLanes>& footprint) const {
    const auto first = [](const cLanes& edge) HWY_ATTR { return rounded(ceil(limited(edge, 0, blockSide))); };
    const auto last = [](const cLanes& edge)
                          HWY_ATTR { return rounded(floor(limited(edge, -1, blockSide - 1))); };
    return {first(footprint.left - firstX), first(footprint.top - firstY), last(footprint.right - firstX),
            last(footprint.bottom - firstY)};
  }

  /// Brings `farthest` up to date for `patches`.
  void measure(cPatches patches) {
    changed &= ~patches;
    forEachPatch(patches, [&](std::size_t patch) HWY_ATTR {
      cLanes depth = 0;
      for (const cRayPacket& packet : std::span{&block.packets[patch * packetsPerPatch], packetsPerPatch}) {
        depth = maximum(depth, packet.distance * dot(packet.dir, projection.forward.as<cLanes>()));
      }
      farthest[patch] = largestLane(depth);
    });
  }

  /// The patches in which some ray may get as far as `depth`.
  cPatches patchesBeyond(float depth) const {
    cPatches patches = 0;
    for (std::size_t first = 0; first < patchesPerBlock; first += laneCount) {
      patches |= cPatches{bitsOf(cLanes::load(&farthest[first]) >= depth)} << first;
    }
    return patches;
  }

  /// A large triangle mostly covers all of a block or none of it, and the block's corners tell which. Then
  /// its edges do not matter. Returns those of the `large` triangles that it has dealt with.
  cMask settleByCorners(cId firstId, const tTriangle<cLanes>& seen, const cMask& large) {
    tBox<cLanes> sides;
    // A pixel to spare all round, for rounding.
    for (const float x : {firstX - 1, firstX + blockSide}) {
      for (const float y : {firstY - 1, firstY + blockSide}) sides.grow(seen.sidesFromOrigin(x, y));
    }
    const cMask covers = large && minimum(minimum(sides.min.x, sides.min.y), sides.min.z) > 0;
    const cMask misses = minimum(minimum(sides.max.x, sides.max.y), sides.max.z) < 0;
    forEachLane(covers, [&](int lane) HWY_ATTR { meetAsPlane(firstId + static_cast<cId>(lane)); });
    return covers || (large && misses);
  }

  template <class Shape>
  void meetRow(cId firstId, const Shape* shapes, std::size_t count) {
    const auto row = inLanes(shapes, count);
    const tFootprint<cLanes> footprints = footprintOf(row, projection);
    const tPixelRange<cInts> pixels = pixelsUnder(footprints);
    cMask shows = firstLanes(count) && pixels.hasPixels();
    if (!any(shows)) return;

    // `testFor(lane)` makes the function that tests that lane's shape against the packet with a given index.
    const auto meetEach = [&](const auto& testFor) HWY_ATTR {
      forEachLane(shows, [&](int lane) HWY_ATTR {
        const cPatches patches = patchesOf(rangeIn(pixels, lane)) & patchesBeyond(footprints.nearest[lane]);
        const auto test = testFor(lane);
        forEachPatch(patches, [&](std::size_t patch) HWY_ATTR {
          for (std::size_t index = patch * packetsPerPatch; index < (patch + 1) * packetsPerPatch; ++index) {
            block.packets[index].consider(firstId + static_cast<cId>(lane), test(index));
          }
        });
        changed |= patches;
        tests += static_cast<std::size_t>(std::popcount(patches));
      });
    };

    if constexpr (std::is_same_v<Shape, cSphere>) {
      if (!eye.camera.parallel) {
        const tSphere<cLanes> seen = row.seenFrom(projection.pivot.as<cLanes>());
        return meetEach([&](int lane) HWY_ATTR {
          return [&, sphere = laneOf(seen, lane).as<cLanes>()](std::size_t index)
                     HWY_ATTR { return sphere.intersectFromOrigin(block.packets[index].dir); };
        });
      }
    } else if constexpr (std::is_same_v<Shape, cTriangle>) {
      if (!eye.camera.parallel) {
        const tTriangle<cLanes> seen =
            row.seenFrom(projection.pivot.as<cLanes>(), projection.toScreen.as<cLanes>());
        const cMask isLarge = shows && pixels.right - pixels.left + pixels.bottom - pixels.top > blockSide;
        if (any(isLarge)) shows = without(shows, settleByCorners(firstId, seen, isLarge));
        return meetEach([&](int lane) HWY_ATTR {
          return [&, triangle = laneOf(seen, lane).as<cLanes>()](std::size_t index) HWY_ATTR {
            const cLanes wPerUnit = dot(block.packets[index].dir, projection.toScreen.row(2).as<cLanes>());
            return triangle.intersectFromOrigin(screenX(index), screenY(index)) * (cLanes{1} / wPerUnit);
          };
        });
      }
    }
    meetEach([&](int lane) HWY_ATTR {
      return [&, shape = shapes[lane].template as<cLanes>()](std::size_t index)
                 HWY_ATTR { return shape.intersect(block.all().ray(index)); };
    });
  }

  const cEyeBins& eye;
  const cProjection projection;
  const cPrimitives& primitives;
  const cPixelPlace corner;
  const float firstX;  ///< Where on the screen the ray of the block's first pixel is.
  const float firstY;
  const cLanes firstXs;  ///< The same for all of its first packet.
  const cLanes firstYs;
  cBlock& block;
  alignas(64) std::array<float, patchesPerBlock> farthest;  ///< No ray of a patch gets deeper than this.
  cPatches changed = allPatches;                            ///< Where `farthest` could be nearer by now.
  std::size_t tests = 0;
};

}  // namespace

RAYWICK_KERNEL void traceBlock(const cEyeBins& eye, const cWorld& world, cPixelPlace corner, float withinX,
                               float withinY, cBlock& block) {
  cBlockTracer tracer{eye, world.primitives(), corner, withinX, withinY, block};
  tracer.aim();
  for (cId id = world.primitives().firstPlane(); id < world.primitives().count(); ++id)
    tracer.meetAsPlane(id);
  if (!tracer.meetClusters()) traceThroughTree(world, block.all());
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
