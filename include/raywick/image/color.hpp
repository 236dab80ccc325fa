/// @file
/// Light as it adds up (linear floats) and as a screen shows it (8-bit sRGB).
#pragma once

#include <array>
#include <cstdint>

#include "raywick/math/scalar.hpp"

namespace raywick {

/// An amount of red, green and blue light, or the share of each that a surface gives back.
/// It is linear: twice the number is twice the light, and 1 is the brightest that a screen shows.
template <class T>
struct tColor {
  T r = T(0);  ///< Red.
  T g = T(0);  ///< Green.
  T b = T(0);  ///< Blue.

  /// The color with @p level of all three.
  RAYWICK_INLINE static constexpr tColor gray(const T& level) { return {level, level, level}; }

  /// The same color in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tColor<U> as() const {
    return {U(r), U(g), U(b)};
  }

  /// Whether all three are exactly equal.
  constexpr bool operator==(const tColor&) const = default;
};

using cColor = tColor<float>;  ///< A color in floats.

/// Both lights together.
template <class T>
RAYWICK_INLINE constexpr tColor<T> operator+(const tColor<T>& a, const tColor<T>& b) {
  return {a.r + b.r, a.g + b.g, a.b + b.b};
}

/// Adds the light @p more to @p color.
template <class T>
RAYWICK_INLINE constexpr tColor<T>& operator+=(tColor<T>& color, const tSame<tColor<T>>& more) {
  return color = color + more;
}

/// The light @p a, filtered by @p b.
template <class T>
RAYWICK_INLINE constexpr tColor<T> operator*(const tColor<T>& a, const tColor<T>& b) {
  return {a.r * b.r, a.g * b.g, a.b * b.b};
}

/// @p color made @p factor times as bright.
template <class T>
RAYWICK_INLINE constexpr tColor<T> operator*(const tColor<T>& color, const tSame<T>& factor) {
  return {color.r * factor, color.g * factor, color.b * factor};
}

/// @p color made @p factor times as bright.
template <class T>
RAYWICK_INLINE constexpr tColor<T> operator*(const tSame<T>& factor, const tColor<T>& color) {
  return color * factor;
}

/// The color @p share of the way from @p from to @p to.
template <class T>
RAYWICK_INLINE constexpr tColor<T> mix(const tColor<T>& from, const tColor<T>& to, const tSame<T>& share) {
  return from * (T(1) - share) + to * share;
}

/// @p ifTrue where @p condition holds, and @p ifFalse elsewhere.
template <class T>
RAYWICK_INLINE constexpr tColor<T> select(const tMask<T>& condition, const tColor<T>& ifTrue,
                                          const tColor<T>& ifFalse) {
  return {select(condition, ifTrue.r, ifFalse.r), select(condition, ifTrue.g, ifFalse.g),
          select(condition, ifTrue.b, ifFalse.b)};
}

/// The largest of red, green and blue.
template <class T>
RAYWICK_INLINE constexpr T brightest(const tColor<T>& color) {
  return maximum(maximum(color.r, color.g), color.b);
}

/// The sRGB level, from 0 to 255 and not yet rounded, at which a screen shows the light @p linear.
template <class T>
RAYWICK_INLINE T srgbLevel(const T& linear) {
  const T light = limited(linear, T(0), T(1));
  // The standard's curve is 1.055 x^(1/2.4) - 0.055. This polynomial in the square root of x is its best
  // fit of degree 5. It stays within a tenth of a level and costs a fraction of a pow().
  const T root = sqrt(light);
  T curve = mulAdd(T(131.91268F), root, T(-414.03368F));
  curve = mulAdd(curve, root, T(518.0517F));
  curve = mulAdd(curve, root, T(-357.69755F));
  curve = mulAdd(curve, root, T(387.07736F));
  curve = mulAdd(curve, root, T(-10.227942F));
  // Near black, the standard is a straight line.
  return select(light < T(0.0031308F), light * T(12.92F * 255), curve);
}

/// A color as a screen shows it: 8-bit sRGB levels and opacity, packed as 0xAARRGGBB.
using cPixel = std::uint32_t;

/// The opaque pixel with these sRGB levels, each from 0 to 255.
constexpr cPixel packPixel(int red, int green, int blue) {
  return 0xFF000000U | static_cast<cPixel>(red << 16 | green << 8 | blue);
}

/// The red level of @p pixel, from 0 to 255.
constexpr int redOf(cPixel pixel) { return static_cast<int>(pixel >> 16 & 0xFF); }

/// The green level of @p pixel, from 0 to 255.
constexpr int greenOf(cPixel pixel) { return static_cast<int>(pixel >> 8 & 0xFF); }

/// The blue level of @p pixel, from 0 to 255.
constexpr int blueOf(cPixel pixel) { return static_cast<int>(pixel & 0xFF); }

/// The opaque pixel that shows the light @p color. Anything brighter than 1 shows as 1.
inline cPixel toPixel(const cColor& color) {
  const auto level = [](float linear) { return static_cast<int>(std::lrint(srgbLevel(linear))); };
  return packPixel(level(color.r), level(color.g), level(color.b));
}

/// The light that a screen gives off at each sRGB level.
[[gnu::const]] const std::array<float, 256>& lightOfLevels();

/// The light that a screen gives off for @p pixel: the opposite of toPixel().
inline cColor toColor(cPixel pixel) {
  const std::array<float, 256>& levels = lightOfLevels();
  const auto of = [&](int level) { return levels[static_cast<std::size_t>(level)]; };
  return {of(redOf(pixel)), of(greenOf(pixel)), of(blueOf(pixel))};
}

}  // namespace raywick
