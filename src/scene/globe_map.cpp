// The planet is carved out of noise that fills space. Reading that noise on the surface of a sphere, and not
// on the flat map, leaves no seam at the map's edges and no pinch at the poles.
#include <cmath>
#include <cstdint>
#include <vector>

#include "raywick/scene/texture.hpp"

namespace raywick {
namespace {

float blend(float from, float to, float share) { return from + (to - from) * share; }

/// 0 up to `low`, 1 from `high` on, and an S-curve between.
float smoothStep(float low, float high, float value) {
  const float t = limited((value - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

/// A number from -1 to 1 that looks random, and is always the same for one corner of the unit grid.
float valueAtCorner(std::uint32_t x, std::uint32_t y, std::uint32_t z) {
  // Any large odd factors will do. They stir the low bits into the high ones, and the shift stirs them back.
  std::uint32_t bits = x * 0x9E3779B1U + y * 0x85EBCA77U + z * 0xC2B2AE3DU;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
  return static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-31F;
}

/// A smooth blend of the eight corners around `place`, whose coordinates must be positive.
float noise(const cVector& place) {
  const tVector<std::uint32_t> cell = place.as<std::uint32_t>();
  const cVector inCell = place - cell.as<float>();
  const cVector share{smoothStep(0, 1, inCell.x), smoothStep(0, 1, inCell.y), smoothStep(0, 1, inCell.z)};
  const auto alongX = [&](std::uint32_t y, std::uint32_t z) {
    return blend(valueAtCorner(cell.x, y, z), valueAtCorner(cell.x + 1, y, z), share.x);
  };
  const auto alongY = [&](std::uint32_t z) {
    return blend(alongX(cell.y, z), alongX(cell.y + 1, z), share.y);
  };
  return blend(alongY(cell.z), alongY(cell.z + 1), share.z);
}

/// The height above sea level, roughly from -1 to 1, where the unit vector `out` leaves the planet.
float heightAt(const cVector& out) {
  constexpr cVector whereInTheNoise{7.3F, 12.6F, 5.1F};  // Picked for its continents.
  constexpr int layers = 6;                              // The last is as fine as the survey can follow.
  constexpr float seaLevel = 0.05F;                      // It floods about two thirds of the planet.
  cVector place = out * 1.7F + whereInTheNoise;
  float height = -seaLevel;
  float strength = 0.7F;
  for (int layer = 0; layer < layers; ++layer) {
    height += strength * noise(place);
    // Each layer is about twice as fine and half as strong. Swapping the axes keeps their grids apart.
    place = cVector{place.y, place.z, place.x} * 2.13F;
    strength *= 0.54F;
  }
  return height;
}

/// Heights on a grid of longitude and latitude. Noise is slow, so pixels blend these instead.
class cSurvey {
 public:
  cSurvey() {
    for (int y = 0; y <= rows; ++y) {
      const float fromPole = pi * static_cast<float>(y) / rows;
      const float ring = std::sin(fromPole);
      const float rise = std::cos(fromPole);
      for (int x = 0; x <= columns; ++x) {
        const float around = 2 * pi * static_cast<float>(x) / columns;
        heights.at(x, y) = heightAt({ring * std::sin(around), rise, ring * std::cos(around)});
      }
    }
  }

  /// The height at a place on the map. Both fractions are at least 0 and less than 1.
  float at(float fromLeft, float fromTop) const {
    const float x = fromLeft * columns;
    const float y = fromTop * rows;
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const auto alongRow = [&](int row) {
      return blend(heights.at(left, row), heights.at(left + 1, row), x - static_cast<float>(left));
    };
    return blend(alongRow(top), alongRow(top + 1), y - static_cast<float>(top));
  }

 private:
  static constexpr int columns = 512;
  static constexpr int rows = columns / 2;
  tImage<float> heights{columns + 1, rows + 1};
};

/// The color of sea, land or ice at this height, and this many degrees from the equator.
cColor groundColor(float height, float latitude) {
  constexpr cColor deepSea{0.006F, 0.045F, 0.22F};
  constexpr cColor shallows{0.03F, 0.33F, 0.52F};
  constexpr cColor sand{0.72F, 0.58F, 0.28F};
  constexpr cColor grass{0.13F, 0.36F, 0.06F};
  constexpr cColor forest{0.025F, 0.15F, 0.04F};
  constexpr cColor rock{0.30F, 0.21F, 0.13F};
  constexpr cColor snow{0.86F, 0.90F, 0.94F};

  cColor color = mix(deepSea, shallows, smoothStep(-0.2F, 0.04F, height));
  if (height > 0) {
    // As on Earth, deserts lie to both sides of the tropics.
    const float dryness = 1 - smoothStep(0, 18, abs(latitude - 22));
    cColor land = mix(sand, grass, smoothStep(0.01F, 0.05F + 0.3F * dryness, height));
    land = mix(land, forest, smoothStep(0.08F, 0.3F, height - 0.15F * dryness));
    land = mix(land, rock, smoothStep(0.32F, 0.5F, height));
    color = mix(color, land, smoothStep(0, 0.012F, height));
  }
  // It is cold near the poles and on the peaks.
  const float cold = maximum((latitude + 14 * height) / 70, height / 0.68F);
  return mix(color, snow, smoothStep(0.98F, 1.02F, cold));
}

/// How much of a pixel `size` degrees wide a grid line covers, if the pixel's middle is at `angle` degrees.
float gridCover(float angle, float size) {
  constexpr float spacing = 30;
  constexpr float halfWidth = 0.25F;
  const float fromLine = abs(angle - spacing * std::round(angle / spacing));
  return limited((halfWidth - fromLine) / size + 0.5F, 0, minimum(1.0F, 2 * halfWidth / size));
}

}  // namespace

cImage globeMap(int width) {
  constexpr cColor northMark{0.80F, 0.02F, 0.02F};
  constexpr cColor southMark{0.02F, 0.08F, 0.85F};
  constexpr cColor gridInk{0.45F, 0.55F, 0.62F};
  constexpr float gridOpacity = 0.4F;
  constexpr float markLatitude = 82;

  cImage map(width, width == 1 ? 1 : width / 2);
  const cSurvey survey;
  const float pixelDegrees = 360 / static_cast<float>(width);
  const auto middleOf = [](int index, int count) {
    return (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
  };
  std::vector<float> meridians;
  meridians.reserve(static_cast<std::size_t>(width));
  for (int x = 0; x < width; ++x) meridians.push_back(gridCover(360 * middleOf(x, width), pixelDegrees));

  for (int y = 0; y < map.height(); ++y) {
    const float fromTop = middleOf(y, map.height());
    const float latitude = abs(90 - 180 * fromTop);
    const float parallel = gridCover(latitude, pixelDegrees);
    for (int x = 0; x < width; ++x) {
      const cColor ground = groundColor(survey.at(middleOf(x, width), fromTop), latitude);
      const float grid = maximum(parallel, meridians[static_cast<std::size_t>(x)]);
      const cColor mark = fromTop < 0.5F ? northMark : southMark;
      map.at(x, y) = toPixel(latitude > markLatitude ? mark : mix(ground, gridInk, grid * gridOpacity));
    }
  }
  return map;
}

}  // namespace raywick
