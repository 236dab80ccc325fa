/// @file
/// The few operations on single numbers that every formula is built from.
///
/// A formula in `math` is a template over its number type `T`. That is `float` or `double` in your
/// programs. Inside the renderer it is a row of SIMD lanes, which works on many rays at once. Lanes cannot
/// take different sides of an `if`, so a formula branches only through select() and any().
#pragma once

#include <cmath>
#include <concepts>
#include <limits>
#include <numbers>
#include <type_traits>
#include <utility>

#if defined(__GNUC__)
/// Makes a formula part of its caller, so that it is compiled for the caller's instruction set.
#define RAYWICK_INLINE __attribute__((always_inline)) inline
#else
/// Makes a formula part of its caller, so that it is compiled for the caller's instruction set.
#define RAYWICK_INLINE inline
#endif

/// Everything in the toolkit.
namespace raywick {

using std::abs;
using std::atan2;
using std::sqrt;

/// The distance to something that a ray misses.
inline constexpr float infinity = std::numeric_limits<float>::infinity();

/// Half a turn, in radians.
inline constexpr float pi = std::numbers::pi_v<float>;

/// What comparing two `T` gives: a `bool`, or one truth value for each lane.
template <class T>
using tMask = decltype(std::declval<T>() < std::declval<T>());

/// `T` itself, but left out of template deduction, so that `vector * 2` converts the 2.
template <class T>
using tSame = std::type_identity_t<T>;

/// @p ifTrue where @p condition holds, and @p ifFalse elsewhere. Both are always computed.
template <std::floating_point T>
RAYWICK_INLINE constexpr T select(bool condition, T ifTrue, tSame<T> ifFalse) {
  return condition ? ifTrue : ifFalse;
}

/// Whether @p condition holds in at least one lane. A single number is one lane.
RAYWICK_INLINE constexpr bool any(bool condition) { return condition; }

/// `a * b + c`. Lanes may round it once instead of twice, so use it only where the last bit is free.
template <std::floating_point T>
RAYWICK_INLINE constexpr T mulAdd(T a, T b, T c) {
  return a * b + c;
}

/// The smaller of @p a and @p b.
template <std::floating_point T>
RAYWICK_INLINE constexpr T minimum(T a, tSame<T> b) {
  return a < b ? a : b;
}

/// The larger of @p a and @p b.
template <std::floating_point T>
RAYWICK_INLINE constexpr T maximum(T a, tSame<T> b) {
  return a > b ? a : b;
}

/// The number from @p low to @p high that is nearest to @p value.
template <class T>
RAYWICK_INLINE constexpr T limited(const T& value, const tSame<T>& low, const tSame<T>& high) {
  return minimum(maximum(value, low), high);
}

/// The angle @p inDegrees, in radians.
template <std::floating_point T = float>
constexpr T radians(tSame<T> inDegrees) {
  return inDegrees * (std::numbers::pi_v<T> / 180);
}

/// The angle @p inRadians, in degrees.
template <std::floating_point T>
constexpr T degrees(T inRadians) {
  return inRadians * (180 / std::numbers::pi_v<T>);
}

}  // namespace raywick
