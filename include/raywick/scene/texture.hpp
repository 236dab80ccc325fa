/// @file
/// Colors that vary over a surface.
#pragma once

#include <memory>

#include "raywick/image/image.hpp"
#include "raywick/math/vector.hpp"

namespace raywick {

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

  /// Whether both are the same checkerboard, or copies of one image texture.
  bool operator==(const cTexture&) const = default;

 private:
  cTexture() = default;

  std::shared_ptr<const cImage> pixels;
  cColor evenColor;
  cColor oddColor;
  float frequency = 1;
};

/// A map of an imaginary planet, for a sphere: oceans, land, a grid every 30°, and the poles marked red
/// (north) and blue (south). It is @p width pixels wide and half as high.
cImage globeMap(int width = 1024);

}  // namespace raywick
