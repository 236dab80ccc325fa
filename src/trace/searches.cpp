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

/// As seek(), but calls `visit(id)` for each primitive and copy, and never stops early.
template <class Measure, class Visit>
void seekLeaves(const cWorld& world, std::uint32_t root, const float& reach, const Measure& measure,
                const Visit& visit) {
  seek(world.bvh(), root, reach, measure, [&](cChild child) HWY_ATTR {
    world.bvh().forEachLeafIn(child, visit);
    return true;
  });
}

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
void listCrossings(const cWorld& world, std::uint32_t root, std::uint32_t copy, const cRay& ray, float reach,
                   std::vector<cNearest>& crossings) {
  if (!isTraceable(ray.start, ray.dir)) return;
  const cPrimitives& primitives = world.primitives();
  const tProbe<float> probe = tProbe<float>::of(ray.start, ray.dir);
  const float ownReach = reachInModel(reach, ray);
  seekLeaves(
      world, root, ownReach,
      [&](const cBvhNode& node, std::size_t first) HWY_ATTR { return within(node, first, probe, ownReach); },
      [&](cId leaf) HWY_ATTR {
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
  void searchBelow(std::uint32_t root, std::uint32_t copy, const cVector& local, float leastUnit) {
    const cTransform toWorld = copy == cNearest::nothing ? cTransform{} : primitives.objects[copy].transform;
    const auto measure = [&](const cBvhNode& node, std::size_t first) HWY_ATTR {
      const auto gap = [&](int axis) HWY_ATTR {
        const auto side = 2 * static_cast<std::size_t>(axis);
        const cLanes below = cLanes::load(&node.sides[side][first]) - local[axis];
        return maximum(maximum(below, cLanes{local[axis]} - cLanes::load(&node.sides[side + 1][first])), 0);
      };
      // An unused slot is infinitely far, and so beyond any reach that is a number.
      return tInterval<cLanes>{length(tVector<cLanes>{gap(0), gap(1), gap(2)}) * leastUnit,
                               minimum(nearest.distance, std::numeric_limits<float>::max())};
    };
    seekLeaves(world, root, nearest.distance, measure, [&](cId leaf) HWY_ATTR {
      if (leaf < primitives.count()) {
        consider(primitives.visitBounded(
                     leaf, [&](const auto& shape) HWY_ATTR { return closestOn(shape, toWorld, point); }),
                 leaf, copy);
      } else {
        const std::uint32_t object = leaf - primitives.count();
        const cTransform& toLocal = primitives.toLocal[object];
        // No direction is stretched by more than √3 times the longest axis.
        const float mostStretch =
            stretchOf(toLocal) * (keepsRound(toLocal) ? 1 : std::numbers::sqrt3_v<float>);
        searchBelow(world.rootOfCopy(object), object, toLocal.point(local), 1 / mostStretch);
      }
    });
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
