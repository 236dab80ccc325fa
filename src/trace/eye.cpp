// Eye rays all start at one place, so a shape can only meet those that pass through its footprint. A block
// goes through its clusters from near to far, skips those that are hidden by now, and tests each primitive of
// the others against the few packets under it. No ray walks a tree.
#include "trace/eye_bins.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/eye.cpp"
#include <hwy/foreach_target.h>

#include "trace/cluster-inl.hpp"
#include "trace/eye-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// A block that has made this many tests for each packet is under a heap of long, thin shapes, whose
/// footprints are mostly air. The tree finishes it sooner.
constexpr std::size_t testsBeforeGivingUp = 1024;

/// The columns and rows of packets that have a ray within a footprint, both ends included.
template <class T>
struct tPacketRange {
  T left, top, right, bottom;
};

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
        block(rays) {}

  void aim() {
    const cCamera2 camera = eye.camera;
    const cLanes laneY = floor(cLanes::indices() * (1.0F / packetWidth));
    const cLanes laneX = cLanes::indices() - laneY * packetWidth;
    const cLanes perWidth = 1.0 / eye.width;
    const cLanes perHeight = 1.0 / eye.height;
    const cLanes columnsLeft = eye.width - corner.x;
    const cLanes rowsLeft = eye.height - corner.y;
    const tVector<cLanes> wPerUnit = projection.toScreen.row(2).as<cLanes>();
    const bool hasTriangles = !primitives.triangles.empty();
    for (std::size_t index = 0; index < packetsPerBlock; ++index) {
      const cLanes column = laneX + packetCorner(index).x;
      const cLanes row = laneY + packetCorner(index).y;
      const cLanes x = column + firstX;
      const cLanes y = row + firstY;
      const tRay<cLanes> ray = camera.rayThrough<cLanes>(x * perWidth, y * perHeight);
      block.packets[index].begin(ray, column < columnsLeft && row < rowsLeft);
      if (hasTriangles) block.onScreen[index] = {x, y, cLanes{1} / dot(wPerUnit, ray.dir)};
    }
  }

  void meetPlanes() {
    for (cId id = primitives.firstPlane(); id < primitives.count(); ++id) {
      const tPlane<cLanes> plane = primitives.planes[id - primitives.firstPlane()].as<cLanes>();
      for (cRayPacket& packet : block.packets) packet.consider(id, plane.intersect(packet.ray()));
    }
  }

  /// Returns false if it gave up.
  bool meetClusters() {
    const cCellRange cell = eye.bins.cellsUnder({firstX, firstY, firstX, firstY});
    for (const cBinEntry& entry : eye.bins.listOf(eye.bins.cellAt(cell.left, cell.top))) {
      const auto& [footprint, cluster] = eye.seen[entry.id];
      if (isHidden(footprint)) continue;
      forEachRow(primitives, primitives.clusters[cluster],
                 [&](cId firstId, const auto* shapes, std::size_t count)
                     HWY_ATTR { meetRow(firstId, shapes, count); });
      if (tests > testsBeforeGivingUp * packetsPerBlock) return false;
    }
    return true;
  }

 private:
  /// In pixels of the block. The range is empty if no ray passes through the footprint.
  template <class T>
  tPacketRange<T> pixelsUnder(const tFootprint<T>& footprint) const {
    using std::ceil, std::floor;
    const T last = T(blockSide - 1);
    return {ceil(limited(footprint.left - firstX, T(0), T(blockSide))),
            ceil(limited(footprint.top - firstY, T(0), T(blockSide))),
            floor(limited(footprint.right - firstX, T(-1), last)),
            floor(limited(footprint.bottom - firstY, T(-1), last))};
  }

  /// Calls `work(index)` for each packet that holds one of `pixels`, until it returns true.
  template <class Work>
  static bool anyPacketOf(const tPacketRange<float>& pixels, const Work& work) {
    const auto whole = [](float pixel) { return static_cast<std::size_t>(static_cast<int>(pixel)); };
    for (std::size_t row = whole(pixels.top) / packetHeight; row <= whole(pixels.bottom) / packetHeight;
         ++row) {
      for (std::size_t column = whole(pixels.left) / packetWidth; column <= whole(pixels.right) / packetWidth;
           ++column) {
        if (work(packetIndex(column, row))) return true;
      }
    }
    return false;
  }

  bool isHidden(const cFootprint& footprint) const {
    const tPacketRange<float> pixels = pixelsUnder(footprint);
    if (pixels.left > pixels.right || pixels.top > pixels.bottom) return true;
    const cLanes nearest = footprint.nearest;
    return !anyPacketOf(
        pixels, [&](std::size_t index) HWY_ATTR { return any(block.packets[index].distance > nearest); });
  }

  template <class Shape>
  void meetRow(cId firstId, const Shape* shapes, std::size_t count) {
    const auto row = inLanes(shapes, count);
    const tPacketRange<cLanes> pixels = pixelsUnder(footprintOf(row, projection));
    const cMask shows = firstLanes(count) && pixels.left <= pixels.right && pixels.top <= pixels.bottom;
    const auto meetEach = [&](const auto& testFor) HWY_ATTR {
      forEachLane(shows, [&](int lane) HWY_ATTR {
        const auto test = testFor(lane);
        anyPacketOf(laneOf(pixels, lane), [&](std::size_t index) HWY_ATTR {
          block.packets[index].consider(firstId + static_cast<cId>(lane), test(index));
          ++tests;
          return false;
        });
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
        return meetEach([&](int lane) HWY_ATTR {
          return [&, triangle = laneOf(seen, lane).as<cLanes>()](std::size_t index) HWY_ATTR {
            const cBlock::cOnScreen& ray = block.onScreen[index];
            return triangle.intersectFromOrigin(ray.x, ray.y) * ray.distancePerW;
          };
        });
      }
    }
    meetEach([&](int lane) HWY_ATTR {
      return [&, shape = shapes[lane].template as<cLanes>()](std::size_t index)
                 HWY_ATTR { return shape.intersect(block.packets[index].ray()); };
    });
  }

  const cEyeBins& eye;
  const cProjection projection;
  const cPrimitives& primitives;
  const cPixelPlace corner;
  const float firstX;  ///< Where on the screen the ray of the block's first pixel is.
  const float firstY;
  cBlock& block;
  std::size_t tests = 0;
};

}  // namespace

RAYWICK_KERNEL void traceBlock(const cEyeBins& eye, const cWorld& world, cPixelPlace corner, float withinX,
                               float withinY, cBlock& block) {
  cBlockTracer tracer{eye, world.primitives(), corner, withinX, withinY, block};
  tracer.aim();
  tracer.meetPlanes();
  if (tracer.meetClusters()) return;
  for (cRayPacket& packet : block.packets) packet.traceThrough(world.bvh(), world.primitives());
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
