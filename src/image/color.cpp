#include "raywick/image/color.hpp"

#include <array>
#include <cmath>

namespace raywick {
namespace {

std::array<float, 256> lightOfEachLevel() {
  std::array<float, 256> light{};
  for (std::size_t level = 0; level < light.size(); ++level) {
    const double encoded = static_cast<double>(level) / 255;
    light[level] =
        static_cast<float>(encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4));
  }
  return light;
}

}  // namespace

const std::array<float, 256>& lightOfLevels() {
  static const std::array<float, 256> light = lightOfEachLevel();
  return light;
}

}  // namespace raywick
