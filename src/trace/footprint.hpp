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
/// Its sides may be infinite.
template <class T>
struct tFootprint {
  T left = T(infinity);
  T top = T(infinity);
  T right = T(-infinity);
  T bottom = T(-infinity);
  T nearest = T(infinity);

  RAYWICK_INLINE tMask<T> isEmpty() const { return !(left <= right && top <= bottom); }

  /// The part of it that is in `area`.
  RAYWICK_INLINE tFootprint within(const tFootprint& area) const {
    return {maximum(left, area.left), maximum(top, area.top), minimum(right, area.right),
            minimum(bottom, area.bottom), nearest};
  }

  /// Makes it hold `other` as well.
  RAYWICK_INLINE void grow(const tFootprint& other) {
    *this = {minimum(left, other.left), minimum(top, other.top), maximum(right, other.right),
             maximum(bottom, other.bottom), minimum(nearest, other.nearest)};
  }

  template <class U>
  RAYWICK_INLINE tFootprint<U> as() const {
    return {U(left), U(top), U(right), U(bottom), U(nearest)};
  }
};

using cFootprint = tFootprint<float>;

/// Works out the footprint of a shape from a few points, balls and boxes that it lies between.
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
    addSolid(ball.center,
             [&](const tVector<T>& along) RAYWICK_INLINE_LAMBDA { return length(along) * ball.radius; });
  }

  RAYWICK_INLINE void add(const tBox<T>& solid) {
    const tVector<T> half = solid.size() * T(0.5F);
    addSolid(solid.center(), [&](const tVector<T>& along) RAYWICK_INLINE_LAMBDA {
      return dot(tVector<T>{abs(along.x), abs(along.y), abs(along.z)}, half);
    });
  }

  /// Whether all of it is in front of the origin.
  RAYWICK_INLINE tMask<T> isInFront() const { return box.min.z > T(smallestW); }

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
  /// `reach(v)` is the largest dot product of v with a step from `center` that stays within the solid.
  template <class Reach>
  RAYWICK_INLINE void addSolid(const tVector<T>& center, const Reach& reach) {
    const tVector<T> rowX = projection.toScreen.row(0).as<T>();
    const tVector<T> rowY = projection.toScreen.row(1).as<T>();
    const tVector<T> rowW = projection.toScreen.row(2).as<T>();
    const tVector<T> seen = projection.see(center);
    const tVector<T> extent{reach(rowX), reach(rowY), reach(rowW)};
    box.grow(tBox<T>{seen - extent, seen + extent});

    // A step s from the center moves a point on the screen by (rowX - x·rowW)·s / w, and w is at least this.
    const T perLeastW = T(1) / maximum(seen.z - extent.z, T(smallestW));
    const T perW = T(1) / maximum(seen.z, T(smallestW));
    const T x = seen.x * perW;
    const T y = seen.y * perW;
    grow(x, y, reach(mulAdd(rowW, -x, rowX)) * perLeastW, reach(mulAdd(rowW, -y, rowY)) * perLeastW,
         projection.depthOf(center) - reach(projection.forward.as<T>()));
  }

  RAYWICK_INLINE void grow(const T& x, const T& y, const T& halfWidth, const T& halfHeight, const T& depth) {
    tight.grow({x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight, depth});
  }

  const cProjection& projection;
  tFootprint<T> tight;  ///< Holds for a shape that is well in front of the origin.
  tBox<T> box;          ///< Around (x·w, y·w, w).
};

/// The outline of whatever lies between `parts`.
template <class T, template <class> class... Parts>
RAYWICK_INLINE tOutline<T> outlineAround(const cProjection& projection, const Parts<T>&... parts) {
  tOutline<T> outline{projection};
  (outline.add(parts), ...);
  return outline;
}

/// For a box or a sphere.
template <class Solid>
RAYWICK_INLINE auto outlineOf(const Solid& solid, const cProjection& projection) {
  return outlineAround(projection, solid);
}

template <class T>
RAYWICK_INLINE tOutline<T> outlineOf(const tTriangle<T>& triangle, const cProjection& projection) {
  return outlineAround(projection, triangle.a, triangle.b, triangle.c);
}

template <class T>
RAYWICK_INLINE tOutline<T> outlineOf(const tCone<T>& cone, const cProjection& projection) {
  return outlineAround(projection, tSphere<T>{cone.base, cone.baseRadius},
                       tSphere<T>{cone.apex, cone.apexRadius});
}

template <class Shape>
RAYWICK_INLINE auto footprintOf(const Shape& shape, const cProjection& projection) {
  return outlineOf(shape, projection).footprint();
}

}  // namespace raywick
