// The pictures that stand in where a map has none of its own.
#include "raywick/scene/grid_look.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace raywick {
namespace {

constexpr int pictureSide = 64;

cPixel shaded(cPixel color, float factor) {
  const auto level = [&](int full) {
    return std::min(static_cast<int>(static_cast<float>(full) * factor), 255);
  };
  return packPixel(level(redOf(color)), level(greenOf(color)), level(blueOf(color)));
}

/// A factor that is up to `spread` away from 1. The standard fixes the engine's numbers, but not those of its
/// distributions, so this is the same everywhere.
float near1(std::minstd_rand& dice, float spread) {
  return 1 + spread * (static_cast<float>(dice() % 201) / 100 - 1);
}

}  // namespace

cImage brickPicture(cPixel color) {
  constexpr int brickWidth = 16;
  constexpr int brickHeight = 8;
  constexpr cPixel mortar = packPixel(74, 68, 64);
  std::minstd_rand dice;
  cImage picture{pictureSide, pictureSide};
  for (int course = 0; course < pictureSide / brickHeight; ++course) {
    for (int left = course % 2 * brickWidth / 2; left < pictureSide; left += brickWidth) {
      const cPixel clay = shaded(color, near1(dice, 0.15F));
      for (int index = 0; index < brickWidth * brickHeight; ++index) {
        const int x = index % brickWidth;
        const int y = index / brickWidth;
        const bool isJoint = x == brickWidth - 1 || y == brickHeight - 1;
        const float bevel = x == 0 || y == 0 ? 1.15F : 1;  // As if lit from the upper left.
        picture.at((left + x) % pictureSide, course * brickHeight + y) =
            shaded(isJoint ? mortar : clay, bevel * near1(dice, 0.06F));
      }
    }
  }
  return picture;
}

cImage pillarPicture() {
  constexpr cPixel stone = packPixel(214, 206, 188);
  constexpr int shaftRadius = 7;
  constexpr int footHeight = 6;
  cImage picture{pictureSide, pictureSide};
  for (int y = 0; y < pictureSide; ++y) {
    // Both ends widen in steps of two rows.
    const int flare = std::max(footHeight - std::min(y, pictureSide - 1 - y) / 2 * 2, 0);
    const int radius = shaftRadius + flare;
    for (int x = -radius; x < radius; ++x) {
      const float across = (static_cast<float>(x) + 0.5F) / static_cast<float>(radius);
      const float roundness = 0.5F + 0.45F * std::sqrt(1 - across * across) - 0.15F * across;
      const bool isGroove = flare > 0 ? y % 2 == 1 : x % 3 == 0;
      picture.at(pictureSide / 2 + x, y) = shaded(stone, roundness * (isGroove ? 0.82F : 1));
    }
  }
  return picture;
}

}  // namespace raywick
