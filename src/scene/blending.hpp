// The color at a place in a picture, blended from the four pixels around it, for one place or for lanes.
#pragma once

#include <array>

#include "raywick/image/color.hpp"
#include "raywick/math/vector.hpp"

namespace raywick {

/// Two neighboring columns or rows, and how much of the second a place between their middles gets.
template <class T>
struct tNeighbors {
  T first;
  T second;
  T share;

  /// Columns wrap, so a globe has no seam.
  RAYWICK_INLINE static tNeighbors columnsAt(const T& u, const T& width) {
    const auto [left, right, share] = at(fractionOf(u), width);
    return {select(left < T(0), width - T(1), left), select(right < width, right, T(0)), share};
  }

  /// Rows stop at the edge, and v = 1 is the top one, so a globe's poles stay apart.
  RAYWICK_INLINE static tNeighbors rowsAt(const T& v, const T& height) {
    constexpr float poleRounding = 1e-5F;  // How far past 0 or 1 rounding can leave the v of a pole.
    const T upward = select(abs(v - T(0.5F)) < T(0.5F + poleRounding), limited(v, T(0), T(1)), fractionOf(v));
    const auto [upper, lower, share] = at(T(1) - upward, height);
    return {maximum(upper, T(0)), minimum(lower, height - T(1)), share};
  }

 private:
  /// How far `t` is past the whole number below it, from 0 to 1. NaN and infinity give 0.
  RAYWICK_INLINE static T fractionOf(const T& t) {
    using std::floor;
    return select(abs(t) < T(infinity), t - floor(t), T(0));
  }

  /// Those of the place `fraction` of the way along `count` pixels. At an edge, one is -1 or `count`.
  RAYWICK_INLINE static tNeighbors at(const T& fraction, const T& count) {
    using std::floor;
    const T fromMiddleBeforeEdge = fraction * count + T(0.5F);
    const T second = floor(fromMiddleBeforeEdge);
    return {second - T(1), second, fromMiddleBeforeEdge - second};
  }
};

/// The four pixels around a place.
template <class T>
struct tBlend {
  tNeighbors<T> columns;
  tNeighbors<T> rows;

  /// Any `uv` gives pixels within the picture.
  RAYWICK_INLINE tBlend(const tUv<T>& uv, int width, int height)
      : columns(tNeighbors<T>::columnsAt(uv.u, T(static_cast<float>(width)))),
        rows(tNeighbors<T>::rowsAt(uv.v, T(static_cast<float>(height)))) {}

  // Where corner 0, 1, 2 or 3 is: the upper two, and then the lower.
  RAYWICK_INLINE const T& columnOf(std::size_t corner) const {
    return corner % 2 == 0 ? columns.first : columns.second;
  }
  RAYWICK_INLINE const T& rowOf(std::size_t corner) const { return corner < 2 ? rows.first : rows.second; }

  /// The blend of the corners' `colors`.
  RAYWICK_INLINE tColor<T> of(const std::array<tColor<T>, 4>& colors) const {
    return mix(mix(colors[0], colors[1], columns.share), mix(colors[2], colors[3], columns.share),
               rows.share);
  }
};

// The light of a pixel of either kind of picture.
inline cColor lightOf(const cColor& pixel) { return pixel; }
inline cColor lightOf(cPixel pixel) { return toColor(pixel); }

}  // namespace raywick
