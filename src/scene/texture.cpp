#include "raywick/scene/texture.hpp"

#include <algorithm>
#include <utility>

#include "raywick/base/error.hpp"

namespace raywick {
namespace {

/// From here on, floats are whole numbers.
constexpr float firstWithoutFraction = 0x1p23F;

/// How far past 0 or 1 rounding can leave the v of a sphere's pole.
constexpr float poleRounding = 1e-5F;

/// How far `t` is past the whole number below it, from 0 to 1. NaN and infinity give 0.
float fractionOf(float t) {
  if (!(abs(t) < firstWithoutFraction)) return 0;
  const float pastWhole = t - static_cast<float>(static_cast<int>(t));
  return pastWhole < 0 ? pastWhole + 1 : pastWhole;
}

/// Two neighboring columns or rows, and how much of the second a place between their middles gets.
struct cNeighbors {
  int first;
  int second;
  float share;
};

/// The neighbors of the place `fraction` of the way along `count` pixels. At an edge, one is -1 or `count`.
cNeighbors neighborsAt(float fraction, int count) {
  const float fromMiddleBeforeEdge = fraction * static_cast<float>(count) + 0.5F;
  const int second = static_cast<int>(fromMiddleBeforeEdge);
  return {second - 1, second, fromMiddleBeforeEdge - static_cast<float>(second)};
}

/// Columns wrap, so a globe has no seam.
cNeighbors columnsAt(float u, int width) {
  const auto [left, right, share] = neighborsAt(fractionOf(u), width);
  return {left < 0 ? width - 1 : left, right == width ? 0 : right, share};
}

/// Rows stop at the edge, and v = 1 is the top one, so a globe's poles stay apart.
cNeighbors rowsAt(float v, int height) {
  const float upward = abs(v - 0.5F) < 0.5F + poleRounding ? limited(v, 0, 1) : fractionOf(v);
  const auto [upper, lower, share] = neighborsAt(1 - upward, height);
  return {std::max(upper, 0), std::min(lower, height - 1), share};
}

cColor lightOf(const cColor& pixel) { return pixel; }
cColor lightOf(cPixel pixel) { return toColor(pixel); }

template <class Pixel>
cColor blendAt(const tImage<Pixel>& picture, const cUv& uv) {
  const cNeighbors columns = columnsAt(uv.u, picture.width());
  const cNeighbors rows = rowsAt(uv.v, picture.height());
  const auto alongRow = [&](int y) {
    return mix(lightOf(picture.at(columns.first, y)), lightOf(picture.at(columns.second, y)), columns.share);
  };
  return mix(alongRow(rows.first), alongRow(rows.second), rows.share);
}

}  // namespace

cTexture cTexture::image(cImage picture) {
  if (picture.pixels().empty()) throw cError("a texture needs a picture with at least one pixel");
  cTexture texture;
  texture.pixels = std::make_shared<const cImage>(std::move(picture));
  return texture;
}

cTexture cTexture::checker(const cColor& even, const cColor& odd, float squaresPerUnit) {
  cTexture texture;
  texture.squares = {even, odd, squaresPerUnit};
  return texture;
}

cColor blendedAt(const cFloatImage& picture, const cUv& uv) { return blendAt(picture, uv); }

cColor cTexture::at(const cUv& uv) const { return pixels ? blendAt(*pixels, uv) : squares.at(uv); }

}  // namespace raywick
