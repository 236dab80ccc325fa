// Eye rays all start at one place, so a shape can only meet those that pass through its footprint. A block
// goes through its clusters from near to far, and tests each primitive against the few patches that are under
// it and not yet covered by something nearer. No ray walks a tree.
#include "trace/eye_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/eye.cpp"
#include <hwy/foreach_target.h>

#include "trace/cluster-inl.hpp"
#include "trace/eye-inl.hpp"
#include "trace/patches-inl.hpp"
#include "trace/silhouette-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// A block that has made this many tests for each patch is under a heap of long, thin shapes, whose
/// footprints are mostly air. The tree finishes it sooner.
constexpr std::size_t testsBeforeGivingUp = 1024;

/// Where on the screen the rays of a block's packets are.
class cScreenPlaces {
 public:
  cScreenPlaces(cPixelPlace corner, float withinX, float withinY)
      : firstXs(cLanes::load(blockMap.xOfLane.data()) + (static_cast<float>(corner.x) + withinX)),
        firstYs(cLanes::load(blockMap.yOfLane.data()) + (static_cast<float>(corner.y) + withinY)) {}

  cLanes x(std::size_t packet) const { return firstXs + blockMap.xOfPacket[packet]; }
  cLanes y(std::size_t packet) const { return firstYs + blockMap.yOfPacket[packet]; }

 private:
  cLanes firstXs;
  cLanes firstYs;
};

/// Traces one block.
class cBlockTracer {
 public:
  cBlockTracer(const cEyeBins& eyeBins, const cPrimitives& all, cPixelPlace corner, float withinX,
               float withinY, cBlock& rays)
      : eye(eyeBins),
        projection(eyeBins.projection),
        primitives(all),
        firstX(static_cast<float>(corner.x) + withinX),
        firstY(static_cast<float>(corner.y) + withinY),
        screen(corner, withinX, withinY),
        block(rays) {
    farthest.fill(infinity);
  }

  /// Tests all rays against the plane that the flat primitive `id` lies in.
  void meetAsPlane(cId id) {
    const cRays rays = block.all();
    const tPlane<cLanes> plane = primitives.planeOf(id).as<cLanes>();
    for (std::size_t index = 0; index < packetsPerBlock; ++index) {
      rays.packets[index].consider(id, plane.intersect(rays.ray(index)));
    }
    changed = allPatches;
  }

  /// Returns false if it gave up.
  bool meetClusters() {
    const cCellRange cell = eye.grid.cellsUnder({firstX, firstY, firstX, firstY});
    const std::span<const std::uint32_t> list = eye.bins.listOf(eye.grid.cellAt(cell.left, cell.top));
    for (std::size_t rank = 0; rank < list.size(); ++rank) {
      const auto& [footprint, cluster] = eye.seen[list[rank]];
      const cPixelRanges everyLane = pixelsUnder(footprint.as<cLanes>());
      if (!any(everyLane.havePixels())) continue;
      const cPatches under = everyLane.patchesIn(0);
      if (list.size() > clustersWorthHiding) measure(under & changed);
      if ((under & patchesBeyond(footprint.nearest)) == 0) continue;
      if (rank + 1 < list.size())
        prefetchShapes(primitives, primitives.clusters[eye.seen[list[rank + 1]].cluster]);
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

  /// A footprint must be more than this many pixels each way for a silhouette to rule out enough patches.
  static constexpr int longSide = 2 * patchSide;

  /// The pixels whose rays pass through each footprint.
  cPixelRanges pixelsUnder(const tFootprint<cLanes>& footprint) const {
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

  cPatches patchesUnder(const cSilhouette& shape) const {
    cPatches patches = 0;
    for (std::size_t tile = 0; tile < tilesPerBlock; ++tile) {
      const cPixelPlace corner = pixelOfRay(tile * raysPerTile);
      // A pixel's square has its ray in the middle.
      const cPatches ofTile = coverOf(shape, firstX + static_cast<float>(corner.x) - 0.5F,
                                      firstY + static_cast<float>(corner.y) - 0.5F, tileSide);
      patches |= ofTile << tile * (patchesPerBlock / tilesPerBlock);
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

  /// Some primitives with consecutive numbers, one in each lane, as the block sees them.
  struct cRow {
    cId firstId;
    cPixelRanges pixels;
    cLanes nearest;
    cMask shows;
    cLaneBits areLong = 0;  ///< Those whose footprints are large enough for their silhouettes to matter.
  };

  template <class Shape>
  void meetRow(cId firstId, const Shape* shapes, std::size_t count) {
    const auto sideBySide = inLanes(shapes, count);
    const tFootprint<cLanes> footprints = footprintOf(sideBySide, projection);
    const cPixelRanges pixels = pixelsUnder(footprints);
    cRow row{firstId, pixels, footprints.nearest, firstLanes(count) && pixels.havePixels()};
    if (!any(row.shows)) return;
    // Shading will want these.
    prefetchRun(&primitives.anchors[firstId], laneCount);
    prefetchRun(&primitives.materials[firstId], laneCount);
    if constexpr (std::is_same_v<Shape, cTriangle> || std::is_same_v<Shape, cCone>) {
      const cMask isLong =
          row.shows && minimum(pixels.right - pixels.left, pixels.bottom - pixels.top) > longSide;
      row.areLong = bitsOf(isLong);
      if (any(isLong)) {
        const tSilhouette<cLanes> silhouettes = silhouetteOf(sideBySide, projection);
        forEachLane(isLong, [&](int lane) HWY_ATTR {
          underLong[static_cast<std::size_t>(lane)] = patchesUnder(laneOf(silhouettes, lane));
        });
      }
    }
    if constexpr (std::is_same_v<Shape, cSphere> || std::is_same_v<Shape, cTriangle>) {
      if (!eye.camera.parallel) return meetFromOrigin(row, sideBySide);
    }
    meetEach(row, [&](int lane, std::size_t index) HWY_ATTR {
      return shapes[lane].template as<cLanes>().intersect(block.all().ray(index));
    });
  }

  void meetFromOrigin(const cRow& row, const tSphere<cLanes>& spheres) {
    const tSphere<cLanes> seen = spheres.seenFrom(projection.pivot.as<cLanes>());
    meetEach(row, [&](int lane, std::size_t index) HWY_ATTR {
      return laneOf(seen, lane).as<cLanes>().intersectFromOrigin(block.packets[index].dir);
    });
  }

  void meetFromOrigin(cRow& row, const tTriangle<cLanes>& triangles) {
    const tTriangle<cLanes> seen =
        triangles.seenFrom(projection.pivot.as<cLanes>(), projection.toScreen.as<cLanes>());
    const auto& [left, top, right, bottom] = row.pixels;
    const cMask isLarge = row.shows && right - left + bottom - top > blockSide;
    if (any(isLarge)) row.shows = without(row.shows, settleByCorners(row.firstId, seen, isLarge));
    meetEach(row, [&](int lane, std::size_t index) HWY_ATTR {
      const cLanes w = laneOf(seen, lane).as<cLanes>().intersectFromOrigin(screen.x(index), screen.y(index));
      const cLanes wPerUnit = dot(block.packets[index].dir, projection.toScreen.row(2).as<cLanes>());
      return w * (cLanes{1} / wPerUnit);  // This way, the division need not wait for the test.
    });
  }

  /// Tests each primitive that shows against the packets where it could be the nearest.
  /// `distanceOf(lane, index)` tests the one in that lane against that packet.
  template <class DistanceOf>
  void meetEach(const cRow& row, const DistanceOf& distanceOf) {
    forEachLane(row.shows, [&](int lane) HWY_ATTR {
      cPatches patches = row.pixels.patchesIn(lane) & patchesBeyond(row.nearest[lane]);
      if ((row.areLong >> lane & 1) != 0) patches &= underLong[static_cast<std::size_t>(lane)];
      forEachPatch(patches, [&](std::size_t patch) HWY_ATTR {
        for (std::size_t index = patch * packetsPerPatch; index < (patch + 1) * packetsPerPatch; ++index) {
          block.packets[index].consider(row.firstId + static_cast<cId>(lane), distanceOf(lane, index));
        }
      });
      changed |= patches;
      tests += static_cast<std::size_t>(std::popcount(patches));
    });
  }

  const cEyeBins& eye;
  const cProjection projection;
  const cPrimitives& primitives;
  const float firstX;  ///< Where on the screen the ray of the block's first pixel is.
  const float firstY;
  const cScreenPlaces screen;
  cBlock& block;
  alignas(64) std::array<float, patchesPerBlock> farthest;  ///< No ray of a patch gets deeper than this.
  cPatches changed = allPatches;                            ///< Where `farthest` could be nearer by now.
  std::array<cPatches, laneCount> underLong;  ///< The patches under the long silhouettes of a row.
  std::size_t tests = 0;
};

}  // namespace

RAYWICK_KERNEL void aimBlock(const cEyeBins& eye, cPixelPlace corner, float withinX, float withinY,
                             cBlock& block) {
  const cScreenPlaces screen{corner, withinX, withinY};
  const cCamera2 camera = eye.camera;
  const cLanes perWidth = 1.0 / eye.width;
  const cLanes perHeight = 1.0 / eye.height;
  block.startsDiffer = camera.parallel;
  block.starts[0] = cStarts::at(camera.loc.as<cLanes>());
  for (std::size_t index = 0; index < packetsPerBlock; ++index) {
    const tRay<cLanes> ray =
        camera.rayThrough<cLanes>(screen.x(index) * perWidth, screen.y(index) * perHeight);
    block.packets[index].begin(ray.dir, firstLanes(laneCount));
    if (camera.parallel) block.starts[index] = cStarts::at(ray.start);
  }
  if (corner.x + blockSide <= eye.width && corner.y + blockSide <= eye.height) return;
  for (std::size_t index = 0; index < packetsPerBlock; ++index) {
    const cMask isInPicture =
        cLanes::load(blockMap.xOfLane.data()) + blockMap.xOfPacket[index] < eye.width - corner.x &&
        cLanes::load(blockMap.yOfLane.data()) + blockMap.yOfPacket[index] < eye.height - corner.y;
    block.packets[index].begin(block.packets[index].dir, isInPicture);
  }
}

RAYWICK_KERNEL void traceBlock(const cEyeBins& eye, const cWorld& world, cPixelPlace corner, float withinX,
                               float withinY, cBlock& block) {
  aimBlock(eye, corner, withinX, withinY, block);
  if (!world.primitives().copies.empty()) return block.crowd.trace(cGoal::nearest, world, block.all());
  cBlockTracer tracer{eye, world.primitives(), corner, withinX, withinY, block};
  for (cId id = world.primitives().firstPlane(); id < world.primitives().count(); ++id) {
    tracer.meetAsPlane(id);
  }
  if (!tracer.meetClusters()) block.crowd.trace(cGoal::nearest, world, block.all());
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
