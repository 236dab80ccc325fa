/// @file
/// The first layer: points and directions in space.
#pragma once

#include "raywick/math/scalar.hpp"

namespace raywick {

/// A point or a direction in right-handed space. Most code uses ::raywick::cVector, its `float` form.
template <class T>
struct tVector {
  T x;  ///< To the right of a default camera.
  T y;  ///< Upward, for a default camera.
  T z;  ///< Out of a default camera's screen.

  static const tVector O;  ///< The origin.
  static const tVector X;  ///< One step along x.
  static const tVector Y;  ///< One step along y.
  static const tVector Z;  ///< One step along z.

  /// The origin.
  RAYWICK_INLINE constexpr tVector() : x(0), y(0), z(0) {}

  /// The vector with these three coordinates.
  RAYWICK_INLINE constexpr tVector(const T& alongX, const T& alongY, const T& alongZ)
      : x(alongX), y(alongY), z(alongZ) {}

  /// The coordinate along @p axis: 0 is x, 1 is y and 2 is z.
  RAYWICK_INLINE constexpr const T& operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }

  /// The same vector in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tVector<U> as() const {
    return {U(x), U(y), U(z)};
  }

  /// Whether all three coordinates are exactly equal.
  constexpr bool operator==(const tVector&) const = default;
};

/// @cond
template <class T>
inline constexpr tVector<T> tVector<T>::O{0, 0, 0};
template <class T>
inline constexpr tVector<T> tVector<T>::X{1, 0, 0};
template <class T>
inline constexpr tVector<T> tVector<T>::Y{0, 1, 0};
template <class T>
inline constexpr tVector<T> tVector<T>::Z{0, 0, 1};
/// @endcond

using cVector = tVector<float>;    ///< A vector of floats.
using cVectorD = tVector<double>;  ///< A vector of doubles.

/// Going along @p a and then along @p b.
template <class T>
RAYWICK_INLINE constexpr tVector<T> operator+(const tVector<T>& a, const tVector<T>& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}

/// The way from @p b to @p a.
template <class T>
RAYWICK_INLINE constexpr tVector<T> operator-(const tVector<T>& a, const tVector<T>& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

/// The opposite of @p v.
template <class T>
RAYWICK_INLINE constexpr tVector<T> operator-(const tVector<T>& v) {
  return {-v.x, -v.y, -v.z};
}

/// @p v made @p factor times as long.
template <class T>
RAYWICK_INLINE constexpr tVector<T> operator*(const tVector<T>& v, const tSame<T>& factor) {
  return {v.x * factor, v.y * factor, v.z * factor};
}

/// @p v made @p factor times as long.
template <class T>
RAYWICK_INLINE constexpr tVector<T> operator*(const tSame<T>& factor, const tVector<T>& v) {
  return v * factor;
}

/// Each coordinate of @p a times the same one of @p b. See dot() and cross() for the geometric products.
template <class T>
RAYWICK_INLINE constexpr tVector<T> operator*(const tVector<T>& a, const tVector<T>& b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}

/// @p v with its length divided by @p divisor.
template <class T>
RAYWICK_INLINE constexpr tVector<T> operator/(const tVector<T>& v, const tSame<T>& divisor) {
  return {v.x / divisor, v.y / divisor, v.z / divisor};
}

/// Each coordinate of @p a divided by the same one of @p b.
template <class T>
RAYWICK_INLINE constexpr tVector<T> operator/(const tVector<T>& a, const tVector<T>& b) {
  return {a.x / b.x, a.y / b.y, a.z / b.z};
}

/// Moves @p v by @p step.
template <class T>
RAYWICK_INLINE constexpr tVector<T>& operator+=(tVector<T>& v, const tSame<tVector<T>>& step) {
  return v = v + step;
}

/// Moves @p v back by @p step.
template <class T>
RAYWICK_INLINE constexpr tVector<T>& operator-=(tVector<T>& v, const tSame<tVector<T>>& step) {
  return v = v - step;
}

/// Makes @p v @p factor times as long.
template <class T>
RAYWICK_INLINE constexpr tVector<T>& operator*=(tVector<T>& v, const tSame<T>& factor) {
  return v = v * factor;
}

/// Divides the length of @p v by @p divisor.
template <class T>
RAYWICK_INLINE constexpr tVector<T>& operator/=(tVector<T>& v, const tSame<T>& divisor) {
  return v = v / divisor;
}

/// `v * factor + offset`, which lanes do in one step.
template <class T>
RAYWICK_INLINE constexpr tVector<T> mulAdd(const tVector<T>& v, const tSame<T>& factor,
                                           const tVector<T>& offset) {
  return {mulAdd(v.x, factor, offset.x), mulAdd(v.y, factor, offset.y), mulAdd(v.z, factor, offset.z)};
}

/// The product of the two lengths and the cosine of the angle between them.
template <class T = float>
RAYWICK_INLINE constexpr T dot(const tVector<T>& a, const tVector<T>& b) {
  return mulAdd(a.z, b.z, mulAdd(a.y, b.y, a.x * b.x));
}

/// The vector at right angles to both, as long as their parallelogram is large. `cross(X, Y)` is Z.
template <class T = float>
RAYWICK_INLINE constexpr tVector<T> cross(const tVector<T>& a, const tVector<T>& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// How long @p v is. Its square must fit in a `T`: for floats, that is lengths from 1e-18 to 1e18.
template <class T = float>
RAYWICK_INLINE T length(const tVector<T>& v) {
  return sqrt(dot(v, v));
}

/// The vector of length 1 along @p v. The zero vector has no direction, and stays zero.
template <class T = float>
RAYWICK_INLINE tVector<T> normalize(const tVector<T>& v) {
  const T size = length(v);
  return v * select(size > T(0), T(1) / size, T(0));
}

/// @p ifTrue where @p condition holds, and @p ifFalse elsewhere.
template <class T>
RAYWICK_INLINE constexpr tVector<T> select(const tMask<T>& condition, const tVector<T>& ifTrue,
                                           const tVector<T>& ifFalse) {
  return {select(condition, ifTrue.x, ifFalse.x), select(condition, ifTrue.y, ifFalse.y),
          select(condition, ifTrue.z, ifFalse.z)};
}

/// The smaller coordinate along each axis.
template <class T>
RAYWICK_INLINE constexpr tVector<T> minimum(const tVector<T>& a, const tVector<T>& b) {
  return {minimum(a.x, b.x), minimum(a.y, b.y), minimum(a.z, b.z)};
}

/// The larger coordinate along each axis.
template <class T>
RAYWICK_INLINE constexpr tVector<T> maximum(const tVector<T>& a, const tVector<T>& b) {
  return {maximum(a.x, b.x), maximum(a.y, b.y), maximum(a.z, b.z)};
}

/// The largest coordinate of @p v, signs aside. Rounding errors in @p v are in proportion to it.
template <class T>
RAYWICK_INLINE T magnitude(const tVector<T>& v) {
  return maximum(maximum(abs(v.x), abs(v.y)), abs(v.z));
}

/// Whether no coordinate is infinite or NaN.
template <std::floating_point T>
bool isFinite(const tVector<T>& v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

/// X, or Y if @p unit is nearly along X: an axis that is never close to parallel with it.
template <std::floating_point T>
constexpr tVector<T> axisAwayFrom(const tVector<T>& unit) {
  return abs(unit.x) < T(0.9) ? tVector<T>{1, 0, 0} : tVector<T>{0, 1, 0};
}

/// Two unit vectors that make a right-handed frame with @p unit as its third axis.
template <class T>
RAYWICK_INLINE std::pair<tVector<T>, tVector<T>> perpendiculars(const tVector<T>& unit) {
  // X and Y, carried along by the shortest turn from Z to `unit`. That turn is undefined for -Z, so the
  // lower half of all directions starts from there instead.
  const T pole = select(unit.z < T(0), T(-1), T(1));
  const T bend = T(-1) / (pole + unit.z);
  const T shared = unit.x * unit.y * bend;
  return {{T(1) + pole * unit.x * unit.x * bend, pole * shared, -pole * unit.x},
          {shared, pole + unit.y * unit.y * bend, -unit.y}};
}

/// A place on a texture: u runs from its left edge to its right, and v from its bottom to its top.
template <class T>
struct tUv {
  T u = T(0);  ///< 0 at the left edge and 1 at the right.
  T v = T(0);  ///< 0 at the bottom edge and 1 at the top.
};

using cUv = tUv<float>;  ///< Texture coordinates in floats.

}  // namespace raywick
