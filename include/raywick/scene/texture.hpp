/// @file
/// Colors that vary over a surface.
#pragma once

#include <memory>

#include "raywick/image/image.hpp"
#include "raywick/math/vector.hpp"

namespace raywick {

/// Squares of two colors.
struct cChecker {
  cColor even{};             ///< The color of the square whose lower left corner is (0, 0).
  cColor odd{};              ///< The color of its four neighbors.
  float squaresPerUnit = 1;  ///< How many squares there are along each unit of u and of v.

  /// The color at @p uv.
  template <class T>
  RAYWICK_INLINE tColor<T> at(const tUv<T>& uv) const {
    using std::floor;
    const T half = (floor(uv.u * T(squaresPerUnit)) + floor(uv.v * T(squaresPerUnit))) * T(0.5F);
    return select(half > floor(half), odd.as<T>(), even.as<T>());
  }

  /// Whether all fields are equal.
  bool operator==(const cChecker&) const = default;
};

/// A color for each pair of texture coordinates. It repeats endlessly, and copies share their pixels.
class cTexture {
 public:
  /// The sRGB picture @p picture, stretched over u and v from 0 to 1. @throws cError if it has no pixels.
  static cTexture image(cImage picture);

  /// A checkerboard, with @p squaresPerUnit squares along each unit of u and of v.
  static cTexture checker(const cColor& even, const cColor& odd, float squaresPerUnit = 1);

  /// The linear color at @p uv. Between an image's pixels it is blended, and from its right edge round to its
  /// left, but not from its top to its bottom: on a globe, those are opposite poles. Any @p uv is safe.
  cColor at(const cUv& uv) const;

  /// The checkerboard that this is, or null if it is an image.
  const cChecker* asChecker() const { return pixels ? nullptr : &squares; }

  /// The picture that this is, or null if it is a checkerboard.
  const cImage* asImage() const { return pixels.get(); }

  /// Whether both are the same checkerboard, or copies of one image texture.
  bool operator==(const cTexture&) const = default;

 private:
  cTexture() = default;

  std::shared_ptr<const cImage> pixels;
  cChecker squares;
};

/// A map of an imaginary planet, for a sphere: oceans, land, a grid every 30°, and the poles marked red
/// (north) and blue (south). It is @p width pixels wide and half as high.
cImage globeMap(int width = 1024);

}  // namespace raywick
