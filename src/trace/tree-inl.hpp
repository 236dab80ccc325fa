// One ray against all that a node or a pack holds, and its way down the tree when it is alone.
#if defined(RAYWICK_TRACE_TREE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_TREE_INL
#undef RAYWICK_TRACE_TREE_INL
#else
#define RAYWICK_TRACE_TREE_INL
#endif

#include <hwy/cache_control.h>

#include "trace/packet-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

static_assert(bvhWidth % laneCount == 0);

/// For one ray against one shape. Unlike a float, it rounds exactly as the lanes do.
using cOneLane = tLanes<hn::CappedTag<float, 1>>;

/// A ray as the boxes need it. It meets the plane at `side` after `side * perUnit + shift`, along each axis.
template <class T>
struct tProbe {
  tVector<T> perUnit;
  tVector<T> enterShift;
  tVector<T> leaveShift;

  static tProbe of(const tVector<T>& start, const tVector<T>& dir) {
    // Stands in for zero, and is as small as can be without a product of the largest coordinate overflowing.
    const auto reciprocal = [](const T& step)
                                HWY_ATTR { return T(1) / select(abs(step) < T(1e-18F), T(1e-18F), step); };
    const tVector<T> per{reciprocal(dir.x), reciprocal(dir.y), reciprocal(dir.z)};
    // The shapes' tests round in proportion to how far out a ray starts, so each box grows by that much.
    const tVector<T> slack =
        tVector<T>{abs(per.x), abs(per.y), abs(per.z)} * (roundingOf(magnitude(start)) * T(1.5F));
    return {per, -(start * per) - slack, -(start * per) + slack};
  }

  /// The part of the ray, up to `reach`, that is in a box which it enters by the sides `near` and leaves by
  /// `far`.
  tInterval<T> between(const tVector<T>& near, const tVector<T>& far, const T& reach) const {
    const auto along = [](const tVector<T>& sides, const tVector<T>& per, const tVector<T>& shift) HWY_ATTR {
      return tVector<T>{mulAdd(sides.x, per.x, shift.x), mulAdd(sides.y, per.y, shift.y),
                        mulAdd(sides.z, per.z, shift.z)};
    };
    const tVector<T> enter = along(near, perUnit, enterShift);
    const tVector<T> leave = along(far, perUnit, leaveShift);
    return {maximum(maximum(enter.x, enter.y), maximum(enter.z, T(0))),
            minimum(minimum(leave.x, leave.y), minimum(leave.z, reach))};
  }

  template <class U>
  tProbe<U> as() const {
    return {perUnit.template as<U>(), enterShift.template as<U>(), leaveShift.template as<U>()};
  }
};

/// A ray as the triangles need it: with its axes renamed in a circle, so that it goes fastest along z.
template <class T>
struct tLean {
  tVector<T> start;
  T stepX;
  T stepY;
  T perStep;  ///< One over its step along z.
  T axisX;    ///< The bits of 0, 1 or 2: which axis has become x.
  T axisZ;

  static tLean of(const tVector<T>& start, const tVector<T>& dir) {
    const tMask<T> isX = abs(dir.x) >= magnitude(dir);
    const tMask<T> isY = abs(dir.y) >= magnitude(dir);
    const auto renamed = [&](const tVector<T>& v) HWY_ATTR {
      return select(isX, tVector<T>{v.y, v.z, v.x}, select(isY, tVector<T>{v.z, v.x, v.y}, v));
    };
    const tVector<T> step = renamed(dir);
    const auto bits = [](int number) HWY_ATTR { return T(std::bit_cast<float>(number)); };
    const tVector<T> axes = renamed({bits(0), bits(1), bits(2)});
    return {renamed(start), step.x, step.y, T(1) / step.z, axes.x, axes.z};
  }
};

using cLean = tLean<float>;

inline cLean leanOf(const cRay& ray) {
  return laneOf(tLean<cOneLane>::of(ray.start.as<cOneLane>(), ray.dir.as<cOneLane>()), 0);
}

/// Whether a ray is within the numbers that tProbe can take. Any other, as one with a NaN, meets nothing.
template <class T>
inline tMask<T> isTraceable(const tVector<T>& start, const tVector<T>& dir) {
  return dot(start, start) < T(1e37F) && dot(dir, dir) > T(0);
}

/// `reach`, for the `local` ray in a copy's model. It is a little more, so that rounding loses no hit.
template <class T>
inline T reachInModel(const T& reach, const tRay<T>& local) {
  return reach / local.distmult * (1 + roundingOf(1.0F));
}

/// The part of one ray, up to `reach`, that is in each box of `node` from slot `first` on.
inline tInterval<cLanes> within(const cBvhNode& node, std::size_t first, const tProbe<float>& ray,
                                float reach) {
  const auto row = [&](std::size_t axis, bool isGreatest)
                       HWY_ATTR { return cLanes::load(&node.sides[2 * axis + (isGreatest ? 1 : 0)][first]); };
  // A ray that falls along an axis enters by the greatest side.
  const bool x = std::signbit(ray.perUnit.x);
  const bool y = std::signbit(ray.perUnit.y);
  const bool z = std::signbit(ray.perUnit.z);
  return ray.as<cLanes>().between({row(0, x), row(1, y), row(2, z)}, {row(0, !x), row(1, !y), row(2, !z)},
                                  reach);
}

/// A lanes' worth of `row` from slot `first` on.
template <class Number>
inline cInts bitsIn(const tRow<Number>& row, std::size_t first) {
  return cInts::load(reinterpret_cast<const std::int32_t*>(&row[first]));
}

/// The boxes of `node` from slot `first` on.
inline tBox<cLanes> boxesIn(const cBvhNode& node, std::size_t first) {
  const auto row = [&](std::size_t side) HWY_ATTR { return cLanes::load(&node.sides[side][first]); };
  return {{row(0), row(2), row(4)}, {row(1), row(3), row(5)}};
}

/// The shapes of `pack` from slot `first` on.
template <template <class> class Shape>
inline Shape<cLanes> shapesIn(const tPack<Shape<float>>& pack, std::size_t first) {
  const auto row = [&](std::size_t field) HWY_ATTR { return cLanes::load(&pack.fields[field][first]); };
  const auto point = [&](std::size_t field)
                         HWY_ATTR { return tVector<cLanes>{row(field), row(field + 1), row(field + 2)}; };
  if constexpr (std::is_same_v<Shape<float>, cSphere>) {
    return {point(0), row(3)};
  } else {
    return {point(0), point(3), point(6)};
  }
}

/// Has `packet` consider the planes, which are not in the tree.
inline void meetPlanes(const cPrimitives& primitives, const tRay<cLanes>& rays, cRayPacket& packet) {
  for (cId id = primitives.firstPlane(); id < primitives.count(); ++id) {
    packet.consider(id, primitives.planes[id - primitives.firstPlane()].as<cLanes>().intersect(rays));
  }
}

/// The distance from one `ray` to each sphere of `pack` from slot `first` on.
inline cLanes distancesIn(const tPack<cSphere>& pack, std::size_t first, const cRay& ray,
                          const cLean& /*unused*/) {
  return shapesIn(pack, first).intersect(ray.as<cLanes>());
}

/// The same for triangles. Taking the rows in another order turns them, for nothing, so that the ray is
/// close to the z axis.
inline cLanes distancesIn(const tPack<cTriangle>& pack, std::size_t first, const cRay& /*unused*/,
                          const cLean& lean) {
  const auto x = std::size_t{std::bit_cast<std::uint32_t>(lean.axisX)};
  const auto z = std::size_t{std::bit_cast<std::uint32_t>(lean.axisZ)};
  const std::size_t y = 3 - x - z;
  const auto corner = [&](std::size_t field) HWY_ATTR {
    const auto row = [&](std::size_t axis)
                         HWY_ATTR { return cLanes::load(&pack.fields[field + axis][first]); };
    return tVector<cLanes>{row(x) - lean.start.x, row(y) - lean.start.y,
                           (row(z) - lean.start.z) * lean.perStep};
  };
  return tTriangle<cLanes>{corner(0), corner(3), corner(6)}.intersectFromOrigin(lean.stepX, lean.stepY);
}

/// Calls `work(distance, id)` for each shape of `pack` that one ray meets within `reach`.
template <class Pack, class Work>
inline void forEachMet(const Pack& pack, const cRay& ray, const cLean& lean, float reach, const Work& work) {
  for (std::size_t first = 0; first < bvhWidth; first += laneCount) {
    const cLanes distances = distancesIn(pack, first, ray, lean);
    forEachLane(distances <= minimum(reach, std::numeric_limits<float>::max()), [&](int lane) HWY_ATTR {
      work(distances[lane], pack.ids[first + static_cast<std::size_t>(lane)]);
    });
  }
}

/// Asks for what it takes to describe a hit on primitive `id`.
HWY_INLINE void prefetchDetails(const cPrimitives& primitives, cId id) {
  hwy::Prefetch(primitives.anchors.data() + id);
  hwy::Prefetch(primitives.sources.data() + id);
  hwy::Prefetch(primitives.materials.data() + id);
  if (primitives.triangles.empty()) return;
  const std::size_t triangle = primitives.isTriangle(id) ? id - primitives.firstTriangle() : 0;
  hwy::Prefetch(&primitives.triangles[triangle].a);
  hwy::Prefetch(&primitives.triangles[triangle].c.z);
}

/// A child that has yet to be visited, and how far away its box begins.
struct cPending {
  cChild child;
  float enter;
};

/// Returns the nearest of the children of `node` that `met` has a bit for, since a hit in it may rule out the
/// rest. Those go on the stack at `top`.
inline cPending takeNearest(const cBvh& bvh, const cBvhNode& node, std::uint32_t met,
                            const tRow<float>& enters, cPending*& top) {
  const auto take = [&]() HWY_ATTR {
    const auto slot = static_cast<std::size_t>(std::countr_zero(met));
    met &= met - 1;
    const cChild child = node.children[slot];
    if (child.kind() == cChild::spheres) prefetchRun(&bvh.spherePacks[child.index()], 1);
    if (child.kind() == cChild::triangles) prefetchRun(&bvh.trianglePacks[child.index()], 1);
    return cPending{child, enters[slot]};
  };
  cPending nearest = take();
  while (met != 0) {
    const cPending other = take();
    const bool isNearer = other.enter < nearest.enter;
    *top++ = isNearer ? nearest : other;
    nearest = isNearer ? other : nearest;
  }
  return nearest;
}

/// Takes one seeker through the tree from node `root` down, nearest first, and leaves out what is beyond
/// `reach`. `measure(node, first)` gives the tInterval in which it finds each box from slot `first` on.
/// `visit(child)` gets what is not a node. It may shorten `reach`, and returns whether to go on.
template <class Measure, class Visit>
inline void seek(const cBvh& bvh, std::uint32_t root, const float& reach, const Measure& measure,
                 const Visit& visit) {
  const cBvhNode* const nodes = bvh.nodes.data();
  std::array<cPending, cBvh::maxDepth * bvhWidth> stack;
  cPending* top = stack.data();
  for (cPending next{cChild::of(cChild::node, root), 0};;) {
    if (next.child.kind() == cChild::node) {
      const cBvhNode& node = nodes[next.child.index()];
      hwy::Prefetch(node.children.data());
      alignas(cLanes) tRow<float> enters;
      std::uint32_t met = 0;
      for (std::size_t first = 0; first < bvhWidth; first += laneCount) {
        const auto [enter, leave] = measure(node, first);
        enter.store(&enters[first]);
        met |= bitsOf(enter <= leave) << first;
      }
      if (met != 0) {
        next = takeNearest(bvh, node, met, enters, top);
        continue;
      }
    } else if (!visit(next.child)) {
      return;
    }
    do {
      if (top == stack.data()) return;
      next = *--top;
    } while (next.enter > reach);
  }
}

/// What one ray meets before `reach`, planes included.
cNearest findAlone(cGoal goal, const cWorld& world, const cRay& ray, float reach);

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
