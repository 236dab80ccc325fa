#include "raywick/image/image.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "raywick/base/error.hpp"

namespace raywick {

std::size_t checkedPixelCount(int width, int height) {
  const auto refuse = [&](const std::string& why) {
    return cError("a picture of " + std::to_string(width) + "x" + std::to_string(height) + " is " + why);
  };
  if (width < 1 || height < 1) throw refuse("empty: each side must be at least 1");
  const std::size_t count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
  if (width > maxImageSide || height > maxImageSide || count > maxImagePixels) {
    throw refuse("too large: the limits are " + std::to_string(maxImageSide) + " a side and " +
                 std::to_string(maxImagePixels) + " pixels");
  }
  return count;
}

cImage shownAsGray(const cDepthImage& depths) {
  constexpr float darkestLevel = 40;  // Still easy to tell from the black of a miss.
  const auto isHit = [](float depth) { return depth > 0 && depth < infinity; };
  float nearest = infinity;
  float farthest = 0;
  for (const float depth : depths.pixels()) {
    if (!isHit(depth)) continue;
    nearest = minimum(nearest, depth);
    farthest = maximum(farthest, depth);
  }
  const float range = std::log(farthest) - std::log(nearest);
  cImage picture{depths.width(), depths.height()};
  std::ranges::transform(depths.pixels(), picture.pixels().begin(), [&](float depth) {
    if (!isHit(depth)) return packPixel(0, 0, 0);
    const float share = range > 0 ? (std::log(depth) - std::log(nearest)) / range : 0;
    const auto level = static_cast<int>(std::lround(std::lerp(255.0F, darkestLevel, share)));
    return packPixel(level, level, level);
  });
  return picture;
}

}  // namespace raywick
