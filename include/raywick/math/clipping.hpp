/// @file
/// Clip space, where what a camera sees has the same six walls for every camera, and cutting lines to them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "raywick/math/scalar.hpp"

namespace raywick {

/// A point after the projection matrix and before the divide. It is in the picture if x and y are both
/// between −w and w. Lines are still straight here, even those that pass behind the eye.
template <class T>
struct tClipPoint {
  T x;  ///< −w at the picture's left edge and w at its right.
  T y;  ///< −w at the picture's bottom edge and w at its top.
  T z;  ///< −w on the near plane and w on the far plane.
  T w;  ///< What to divide by: the depth in a perspective view, and 1 in a parallel one.
  /// How far the point is in front of the eye. The near and far planes are tested with this, since z says
  /// the same only in exact numbers: as the near plane nears the eye, z rounds to w at every depth.
  T depth;
};

using cClipPoint = tClipPoint<float>;    ///< A clip-space point in floats.
using cClipPointD = tClipPoint<double>;  ///< A clip-space point in doubles.

/// The depths between which things are seen. It starts as all that is in front of the camera.
template <class T>
struct tDepthRange {
  T nearest = T(0);          ///< The near plane. It may be 0, and in a parallel view down to −infinity.
  T farthest = T(infinity);  ///< The far plane. It may be infinity.

  /// The same range in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tDepthRange<U> as() const {
    return {U(nearest), U(farthest)};
  }
};

using cDepthRange = tDepthRange<float>;    ///< A range of depths in floats.
using cDepthRangeD = tDepthRange<double>;  ///< A range of depths in doubles.

/// The six planes around what a camera sees. Each one's value is its bit in an outcode().
enum class cClipPlane : std::uint8_t {
  front = 1,    ///< The near plane.
  back = 2,     ///< The far plane.
  left = 4,     ///< Where x is −w.
  right = 8,    ///< Where x is w.
  bottom = 16,  ///< Where y is −w.
  top = 32,     ///< Where y is w.
};

/// All six planes.
inline constexpr std::array clipPlanes{cClipPlane::front, cClipPlane::back,   cClipPlane::left,
                                       cClipPlane::right, cClipPlane::bottom, cClipPlane::top};

/// How far @p point is on the visible side of @p plane. It is negative on the other side.
template <class T>
RAYWICK_INLINE constexpr T insideBy(const tClipPoint<T>& point, cClipPlane plane,
                                    const tDepthRange<T>& depths) {
  if (plane == cClipPlane::front) return point.depth - depths.nearest;
  if (plane == cClipPlane::back) return depths.farthest - point.depth;
  if (plane == cClipPlane::left) return point.w + point.x;
  if (plane == cClipPlane::right) return point.w - point.x;
  if (plane == cClipPlane::bottom) return point.w + point.y;
  return point.w - point.y;
}

/// outcode() as a whole number held in a `T`, which lanes can compute too.
template <class T>
RAYWICK_INLINE constexpr T outcodeNumber(const tClipPoint<T>& point, const tDepthRange<T>& depths) {
  using enum cClipPlane;
  const T none = T(0);
  // With the near plane at 0, the eye itself is on five planes at once, but it has no place in the picture.
  const tMask<T> inFront = insideBy(point, front, depths) >= none && point.w > none;
  return select(inFront, none, T(static_cast<int>(front))) +
         select(insideBy(point, back, depths) >= none, none, T(static_cast<int>(back))) +
         select(insideBy(point, left, depths) >= none, none, T(static_cast<int>(left))) +
         select(insideBy(point, right, depths) >= none, none, T(static_cast<int>(right))) +
         select(insideBy(point, bottom, depths) >= none, none, T(static_cast<int>(bottom))) +
         select(insideBy(point, top, depths) >= none, none, T(static_cast<int>(top)));
}

/// One bit for each cClipPlane that @p point is outside of, so 0 if it is seen. A line is wholly seen if
/// both its ends have 0, and wholly unseen if they share a bit. Only the lines between need clip().
template <std::floating_point T>
constexpr unsigned outcode(const tClipPoint<T>& point, const tDepthRange<T>& depths) {
  return static_cast<unsigned>(outcodeNumber(point, depths));
}

/// One end of what clip() leaves of a line.
template <class T>
struct tClippedEnd {
  tClipPoint<T> point;  ///< Where it is. Its w is above 0, so it can be divided.
  T along;              ///< 0 at the whole line's start and 1 at its end: for blending colors.
};

/// What clip() leaves of a line.
template <class T>
struct tClippedLine {
  tClippedEnd<T> from;  ///< The end nearer to the whole line's start.
  tClippedEnd<T> to;    ///< The other end.
};

/// Where the line from @p a to @p b crosses @p plane. They are insideBy() @p aBy and @p bBy, of opposite
/// signs.
template <std::floating_point T>
constexpr tClippedEnd<T> crossing(tClippedEnd<T> a, T aBy, tClippedEnd<T> b, T bBy, cClipPlane plane) {
  // The short way to the plane has the small rounding error, so start from the nearer end.
  if (abs(bBy) < abs(aBy)) {
    std::swap(a, b);
    std::swap(aBy, bBy);
  }
  const T share = aBy / (aBy - bBy);
  const auto blend = [share](T start, T end) { return start + (end - start) * share; };
  tClipPoint<T> cut{blend(a.point.x, b.point.x), blend(a.point.y, b.point.y), blend(a.point.z, b.point.z),
                    blend(a.point.w, b.point.w), blend(a.point.depth, b.point.depth)};
  // Between two distant ends, the blend can miss the plane by more than the picture is wide.
  if (plane == cClipPlane::left) cut.x = -cut.w;
  if (plane == cClipPlane::right) cut.x = cut.w;
  if (plane == cClipPlane::bottom) cut.y = -cut.w;
  if (plane == cClipPlane::top) cut.y = cut.w;
  return {cut, blend(a.along, b.along)};
}

/// The part of the line from @p start to @p end that is inside all six planes, if there is one.
/// The work is the same however far away the ends are. A line with an end that is not finite is not seen.
template <std::floating_point T>
constexpr std::optional<tClippedLine<T>> clip(const tClipPoint<T>& start, const tClipPoint<T>& end,
                                              const tDepthRange<T>& depths = {}) {
  tClippedLine<T> line{{start, 0}, {end, 1}};
  for (const cClipPlane plane : clipPlanes) {
    const T fromBy = insideBy(line.from.point, plane, depths);
    const T toBy = insideBy(line.to.point, plane, depths);
    if (fromBy < 0 && toBy < 0) return std::nullopt;
    if (fromBy < 0 || toBy < 0)
      (fromBy < 0 ? line.from : line.to) = crossing(line.from, fromBy, line.to, toBy, plane);
  }
  for (const tClipPoint<T>& point : {line.from.point, line.to.point}) {
    if (!std::isfinite(point.x + point.y + point.w)) return std::nullopt;
  }
  // A line through the eye is seen end on, as a dot. What is left of w at the eye is only rounding.
  const T rounding = 4 * std::numeric_limits<T>::epsilon() * minimum(abs(start.w), abs(end.w));
  if (line.from.point.w <= rounding) line.from = line.to;
  if (line.to.point.w <= rounding) line.to = line.from;
  if (line.from.point.w <= rounding) return std::nullopt;
  return line;
}

}  // namespace raywick
