// Where a shape can appear to rays that share an origin: the eye's, or a light's.
#pragma once

#include "trace/shapes.hpp"

namespace raywick {

/// A way to look at the world, such that each ray from the origin appears as one point on a screen.
struct cProjection {
  /// Points are measured from here. It is the rays' origin, unless that is far or infinitely far away.
  cVector pivot;
  /// From `point - pivot` to (x·w, y·w, w), where x and y are on the screen. w grows in proportion to the
  /// distance from the origin, and so is the same everywhere for parallel rays.
  cTransform toScreen;
  cVector forward;  ///< The unit vector along which depth is measured. Every ray gains depth as it goes.
  float slack = 0;  ///< How far rounding may move something on the screen.

  template <class T>
  RAYWICK_INLINE tVector<T> see(const tVector<T>& point) const {
    return toScreen.as<T>().point(point - pivot.as<T>());
  }

  template <class T>
  RAYWICK_INLINE T depthOf(const tVector<T>& point) const {
    return dot(forward.as<T>(), point - pivot.as<T>());
  }
};

/// Stands in for a w that is zero or less, so that what is beside the origin lands very far out and not on
/// NaN.
inline constexpr float smallestW = 1e-30F;

/// A rectangle on a screen that holds all of a shape, and the least depth of any part of it.
/// It is empty if `left > right`. Its sides may be infinite.
template <class T>
struct tFootprint {
  T left = T(infinity);
  T top = T(infinity);
  T right = T(-infinity);
  T bottom = T(-infinity);
  T nearest = T(infinity);
};

using cFootprint = tFootprint<float>;

/// Works out the footprint of a shape from a few points and balls that it lies between.
template <class T>
class tOutline {
 public:
  RAYWICK_INLINE explicit tOutline(const cProjection& seenBy) : projection(seenBy) {}

  RAYWICK_INLINE void add(const tVector<T>& point) {
    const tVector<T> seen = projection.see(point);
    const T perW = T(1) / maximum(seen.z, T(smallestW));
    box.grow(seen);
    grow(seen.x * perW, seen.y * perW, T(0), T(0), projection.depthOf(point));
  }

  RAYWICK_INLINE void add(const tSphere<T>& ball) {
    const tVector<T> seen = projection.see(ball.center);
    const cTransform& toScreen = projection.toScreen;
    const tVector<T> reach =
        cVector{length(toScreen.row(0)), length(toScreen.row(1)), length(toScreen.row(2))}.as<T>() *
        ball.radius;
    box.grow(tBox<T>{seen - reach, seen + reach});

    // A step s from the center moves a point on the screen by (rowX - x·rowW)·s / w. That is most for a step
    // of one radius along that vector, and with w at its least.
    const T perW = T(1) / maximum(seen.z, T(smallestW));
    const T x = seen.x * perW;
    const T y = seen.y * perW;
    const T spread = ball.radius / maximum(seen.z - reach.z, T(smallestW));
    const tVector<T> rowW = toScreen.row(2).as<T>();
    grow(x, y, length(mulAdd(rowW, -x, toScreen.row(0).as<T>())) * spread,
         length(mulAdd(rowW, -y, toScreen.row(1).as<T>())) * spread,
         projection.depthOf(ball.center) - ball.radius);
  }

  RAYWICK_INLINE tFootprint<T> footprint() const {
    tFootprint<T> result = tight;
    const tMask<T> comesClose = box.min.z * T(2) <= box.max.z;
    if (any(comesClose)) {
      // Toward the plane of the origin, things grow without bound, and past it they would turn over. There,
      // take the most that any x in the box over any positive w in it can be.
      const T nearW = maximum(box.min.z, T(smallestW));
      const T farW = maximum(box.max.z, T(smallestW));
      result.left = select(comesClose, box.min.x / select(box.min.x > T(0), farW, nearW), result.left);
      result.top = select(comesClose, box.min.y / select(box.min.y > T(0), farW, nearW), result.top);
      result.right = select(comesClose, box.max.x / select(box.max.x < T(0), farW, nearW), result.right);
      result.bottom = select(comesClose, box.max.y / select(box.max.y < T(0), farW, nearW), result.bottom);
      const tMask<T> isBehind = box.max.z <= T(0);
      result.left = select(isBehind, T(infinity), result.left);
      result.right = select(isBehind, T(-infinity), result.right);
    }
    const T slack = T(projection.slack);
    return {result.left - slack, result.top - slack, result.right + slack, result.bottom + slack,
            result.nearest};
  }

 private:
  RAYWICK_INLINE void grow(const T& x, const T& y, const T& halfWidth, const T& halfHeight, const T& depth) {
    tight = {minimum(tight.left, x - halfWidth), minimum(tight.top, y - halfHeight),
             maximum(tight.right, x + halfWidth), maximum(tight.bottom, y + halfHeight),
             minimum(tight.nearest, depth)};
  }

  const cProjection& projection;
  tFootprint<T> tight;  ///< Holds for a shape that is well in front of the origin.
  tBox<T> box;          ///< Around (x·w, y·w, w).
};

/// The footprint of whatever lies between `parts`, which are points and balls.
template <class T, template <class> class... Parts>
RAYWICK_INLINE tFootprint<T> footprintBetween(const cProjection& projection, const Parts<T>&... parts) {
  tOutline<T> outline{projection};
  (outline.add(parts), ...);
  return outline.footprint();
}

template <class T>
RAYWICK_INLINE tFootprint<T> footprintOf(const tSphere<T>& sphere, const cProjection& projection) {
  return footprintBetween(projection, sphere);
}

template <class T>
RAYWICK_INLINE tFootprint<T> footprintOf(const tTriangle<T>& triangle, const cProjection& projection) {
  return footprintBetween(projection, triangle.a, triangle.b, triangle.c);
}

template <class T>
RAYWICK_INLINE tFootprint<T> footprintOf(const tCone<T>& cone, const cProjection& projection) {
  return footprintBetween(projection, tSphere<T>{cone.base, cone.baseRadius},
                          tSphere<T>{cone.apex, cone.apexRadius});
}

}  // namespace raywick
