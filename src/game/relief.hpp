// The game's art is modeled, not painted: shapes are pressed into a sheet of heights, and then lit.
#pragma once

#include <functional>

#include "raywick/image/image.hpp"
#include "raywick/math/vector.hpp"

namespace raywick {

/// The light of the sRGB color 0xRRGGBB.
inline cColor rgb(cPixel levels) { return toColor(levels); }

/// A number from 0 to 1 that looks random, and is the same for the same pair.
float scatter(int first, int second);

/// Clouds from 0 to 1, with about `count` blobs across a unit. They repeat after one unit.
float clouds(float x, float y, int count);

/// Goes smoothly from 0, where `value` is `from`, to 1, where it is `to`.
float ramp(float value, float from, float to);

/// What a surface is made of.
struct cPaint {
  cColor color{};
  float gloss = 0;  ///< How bright its highlights are.
  float glow = 0;   ///< From 0, lit by the light, to 1, shining by itself.
  float flesh = 0;  ///< Over what height it melts into what it meets. Flesh is mottled too.
};

/// One point of a relief.
struct cDab {
  float height = -infinity;  ///< Toward the viewer. Where there is nothing, it is minus infinity.
  cPaint paint{};
};

/// A square, with x from -0.5 to 0.5, y from 0 up to 1, and z toward the viewer.
class cRelief {
 public:
  explicit cRelief(int side) : dabs(side, side) {}

  /// Calls `change(x, y, dab)` for every point.
  void rework(const std::function<void(float, float, cDab&)>& change);

  /// Adds an ellipsoid.
  void ball(const cVector& center, const cVector& radii, const cPaint& paint);

  /// Adds a rod with round ends, which may taper.
  void limb(const cVector& from, float fromRadius, const cVector& to, float toRadius, const cPaint& paint);

  /// Adds a box with beveled edges, whose front is at `center.z + reach.z`.
  void block(const cVector& center, const cVector& reach, const cPaint& paint);

  /// Its picture in a light from the upper left, clear where there is nothing. Opposite edges count as
  /// neighbors, so a wall repeats without a seam.
  cImage lit() const;

 private:
  template <class HeightAt>
  void press(const cVector& low, const cVector& high, const cPaint& paint, const HeightAt& heightAt);
  float heightAt(int column, int row) const;
  float shadeFrom(int column, int row, const cVector& offset) const;
  cPixel litPixel(int column, int row) const;

  tImage<cDab> dabs;
};

}  // namespace raywick
