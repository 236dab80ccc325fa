// The queries that cannot stop at the first thing they find: every hit of a ray, and the closest point.
#include <algorithm>
#include <ranges>

#include "trace/closest.hpp"
#include "trace/eye_bins.hpp"
#include "trace/placing.hpp"
#include "trace/queries.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trace/searches.cpp"
#include <hwy/foreach_target.h>

#include "trace/hits-inl.hpp"
#include "trace/tree-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

/// Calls `add(distance)` for each time that `ray` passes through `shape`.
template <class Shape, class Add>
void forEachCrossing(const Shape& shape, const cRay& ray, const Add& add) {
  const float first = shape.intersect(ray);
  if (first == infinity) return;
  add(first);
  if constexpr (!std::is_same_v<Shape, cTriangle>) {
    // A curved shape may be crossed twice. A ray that comes back from beyond it finds the last time, and that
    // is another if the surface there faces the other way.
    const float beyond = first + 2 * length(shape.bounds().size());
    const float last = beyond - shape.intersect(cRay::alongUnit(ray.at(beyond), -ray.dir));
    const auto isEntering = [&](float distance)
                                HWY_ATTR { return dot(shape.normalAt(ray.at(distance)), ray.dir) < 0; };
    if (last > first && isEntering(first) != isEntering(last)) add(last);
  }
}

/// Adds the crossings before `reach` in the tree below `root` to `crossings`, in any order. For a model's
/// tree, `ray` has been sent there from the object `copy`.
RAYWICK_KERNEL void listCrossings(const cWorld& world, std::uint32_t root, std::uint32_t copy,
                                  const cRay& ray, float reach, std::vector<cNearest>& crossings) {
  if (!isTraceable(ray.start, ray.dir)) return;
  const cPrimitives& primitives = world.primitives();
  const tProbe<float> probe = tProbe<float>::of(ray.start, ray.dir);
  const float ownReach = reachInModel(reach, ray);
  const auto meet = [&](cId leaf) HWY_ATTR {
    if (leaf >= primitives.count()) {
      const std::uint32_t object = leaf - primitives.count();
      return listCrossings(world, world.rootOfCopy(object), object,
                           ray.transformed(primitives.toLocal[object]), reach, crossings);
    }
    primitives.visitBounded(leaf, [&](const auto& shape) HWY_ATTR {
      forEachCrossing(shape, ray, [&](float distance) HWY_ATTR {
        if (distance * ray.distmult < reach) crossings.push_back({distance * ray.distmult, leaf, copy});
      });
    });
  };
  const auto measure = [&](const cBvhNode& node, std::size_t first)
                           HWY_ATTR { return within(node, first, probe, ownReach); };
  const cLean lean = leanOf(ray);
  seek(world.bvh(), root, ownReach, measure, [&](cChild child) HWY_ATTR {
    if (child.kind() != cChild::triangles) {
      world.bvh().forEachLeafIn(child, meet);
      return true;
    }
    forEachMet(world.bvh().trianglePacks[child.index()], ray, lean, ownReach,
               [&](float distance, cId id) HWY_ATTR {
                 if (distance * ray.distmult < reach)
                   crossings.push_back({distance * ray.distmult, id, copy});
               });
    return true;
  });
}

/// Whether `hit` is one of the last `hits` over again: where triangles meet, each may take the ray.
bool isRepeat(const cHit& hit, std::span<const cHit> hits) {
  const auto isEntering = [](const cHit& some) { return dot(some.faceNormal, some.dir) < 0; };
  for (const cHit& earlier : std::views::reverse(hits)) {
    if (hit.distance - earlier.distance > hit.margin + earlier.margin) return false;
    if (earlier.object == hit.object && isEntering(earlier) == isEntering(hit)) return true;
  }
  return false;
}

/// Looks for the surface point that is closest to a point.
class cClosestSearch {
 public:
  cClosestSearch(const cWorld& within, const cVector& from, float reach)
      : nearest{reach}, world(within), primitives(world.primitives()), point(from.as<double>()) {
    for (cId id = primitives.firstPlane(); id < primitives.count(); ++id) {
      consider(closestOn(primitives.planes[id - primitives.firstPlane()], point), id, cNearest::nothing);
    }
    searchBelow(0, cNearest::nothing, from, 1);
  }

  cNearest nearest;
  cVectorD closest;

 private:
  void consider(const cVectorD& candidate, cId id, std::uint32_t copy) {
    const auto distance = static_cast<float>(length(candidate - point));
    if (!(distance < nearest.distance)) return;
    nearest = {distance, id, copy};
    closest = candidate;
  }

  /// In this tree the point is at `local`, and a unit of length is at least `leastUnit` in the world.
  RAYWICK_KERNEL void searchBelow(std::uint32_t root, std::uint32_t copy, const cVector& local,
                                  float leastUnit) {
    const auto measure = [&](const cBvhNode& node, std::size_t first) HWY_ATTR {
      const tBox<cLanes> boxes = boxesIn(node, first);
      const tVector<cLanes> gaps =
          maximum(maximum(boxes.min - local.as<cLanes>(), local.as<cLanes>() - boxes.max), {});
      // An unused slot is infinitely far, and so beyond any reach that is a number.
      return tInterval<cLanes>{length(gaps) * leastUnit,
                               minimum(nearest.distance, std::numeric_limits<float>::max())};
    };
    seek(world.bvh(), root, nearest.distance, measure, [&](cChild child) HWY_ATTR {
      if (child.kind() == cChild::triangles) {
        searchPack(world.bvh().trianglePacks[child.index()], copy, local, leastUnit);
      } else {
        world.bvh().forEachLeafIn(child, [&](cId leaf) HWY_ATTR { searchLeaf(leaf, copy); });
      }
      return true;
    });
  }

  /// Lanes rule out nearly all of the triangles, and doubles decide among the rest.
  RAYWICK_KERNEL void searchPack(const tPack<cTriangle>& pack, std::uint32_t copy, const cVector& local,
                                 float leastUnit) {
    for (std::size_t first = 0; first < bvhWidth; first += laneCount) {
      const tVector<cLanes> from = local.as<cLanes>();
      const cLanes least = length(closestOnTriangle(shapesIn(pack, first), from) - from) * leastUnit;
      for (cMask open = least < nearest.distance; any(open); open = open && least < nearest.distance) {
        const int lane = firstOf(open && least <= leastOfLanes(select(open, least, infinity)));
        searchLeaf(pack.ids[first + static_cast<std::size_t>(lane)], copy);
        open = without(open, equal(cInts::indices(), lane));
      }
    }
  }

  HWY_NOINLINE void searchLeaf(cId leaf, std::uint32_t copy) {
    if (leaf < primitives.count()) {
      const cTransform toWorld =
          copy == cNearest::nothing ? cTransform{} : primitives.objects[copy].transform;
      const auto closestOnShape = [&](const auto& shape)
                                      HWY_ATTR { return closestOn(shape, toWorld, point); };
      return consider(primitives.visitBounded(leaf, closestOnShape), leaf, copy);
    }
    const std::uint32_t object = leaf - primitives.count();
    const cTransform& toLocal = primitives.toLocal[object];
    // No direction is stretched by more than √3 times the longest axis.
    const float mostStretch = stretchOf(toLocal) * (keepsRound(toLocal) ? 1 : std::numbers::sqrt3_v<float>);
    searchBelow(world.rootOfCopy(object), object, toLocal.point(point.as<float>()), 1 / mostStretch);
  }

  const cWorld& world;
  const cPrimitives& primitives;
  const cVectorD point;
};

}  // namespace

std::vector<cHit> everyHitInLanes(const cWorld& world, const cRay& asked, float reach) {
  const cPrimitives& primitives = world.primitives();
  const cRay ray = cRay::alongUnit(asked.start, asked.dir);
  std::vector<cNearest> crossings;
  if (reach > 0) listCrossings(world, 0, cNearest::nothing, ray, reach, crossings);
  for (cId id = primitives.firstPlane(); id < primitives.count(); ++id) {
    const float distance = primitives.planes[id - primitives.firstPlane()].intersect(ray);
    if (distance < reach) crossings.push_back({distance, id});
  }
  std::ranges::stable_sort(crossings, {}, &cNearest::distance);
  std::vector<cHit> hits;
  hits.reserve(crossings.size());
  for (const cNearest& crossing : crossings) {
    const cHit hit = describe(primitives, ray, crossing).value_or(cHit{});
    if (!primitives.isTriangle(crossing.id) || !isRepeat(hit, hits)) hits.push_back(hit);
  }
  return hits;
}

std::optional<cHit> closestHitInLanes(const cWorld& world, const cVector& point, float reach) {
  if (!isTraceable(point, cVector::Z)) return std::nullopt;
  const cClosestSearch search{world, point, reach};
  // A ray of no length that starts there keeps all of the place's precision.
  const cRay there =
      cRay::alongUnit(search.closest.as<float>(), normalize(search.closest - point.as<double>()).as<float>());
  std::optional<cHit> hit = describe(world.primitives(), there, {0, search.nearest.id, search.nearest.copy});
  if (hit) hit->distance = search.nearest.distance;
  return hit;
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {

HWY_EXPORT(everyHitInLanes);
HWY_EXPORT(closestHitInLanes);

std::vector<cHit> everyHit(const cWorld& world, const cRay& ray, float reach) {
  return HWY_DYNAMIC_DISPATCH(everyHitInLanes)(world, ray, reach);
}

std::optional<cHit> closestHit(const cWorld& world, const cVector& point, float reach) {
  return HWY_DYNAMIC_DISPATCH(closestHitInLanes)(world, point, reach);
}

}  // namespace raywick
#endif
