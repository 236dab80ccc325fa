#include "raywick/image/image_file.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>

#include "image/image_formats.hpp"
#include "raywick/base/error.hpp"
#include "raywick/base/file.hpp"

namespace raywick {
namespace {

enum class cFormat : std::uint8_t { png, ppm, pfm };

cFormat formatOf(const std::filesystem::path& path) {
  const std::string extension = extensionOf(path);
  if (extension == "png") return cFormat::png;
  if (extension == "ppm") return cFormat::ppm;
  if (extension == "pfm") return cFormat::pfm;
  throw cError(path, 0, "the name of a picture must end in .png, .ppm or .pfm");
}

template <class From, class Convert>
auto converted(const tImage<From>& picture, const Convert& convert) {
  tImage<decltype(convert(From{}))> result{picture.width(), picture.height()};
  std::ranges::transform(picture.pixels(), result.pixels().begin(), convert);
  return result;
}

/// Gray by the logarithm of the distance, so that a floor which runs to the horizon leaves some shades for
/// what stands on it.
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
  return converted(depths, [&](float depth) {
    if (!isHit(depth)) return packPixel(0, 0, 0);
    const float share = range > 0 ? (std::log(depth) - std::log(nearest)) / range : 0;
    const auto level = static_cast<int>(std::lround(std::lerp(255.0F, darkestLevel, share)));
    return packPixel(level, level, level);
  });
}

}  // namespace

void writeImage(const std::filesystem::path& path, const cImage& picture) {
  checkedPixelCount(picture.width(), picture.height());
  const cFormat format = formatOf(path);
  if (format == cFormat::png) writeFile(path, encodePng(picture));
  if (format == cFormat::ppm) writeFile(path, encodePpm(picture));
  if (format == cFormat::pfm) writeFile(path, encodePfm(converted(picture, toColor)));
}

void writeImage(const std::filesystem::path& path, const cFloatImage& picture) {
  checkedPixelCount(picture.width(), picture.height());
  if (formatOf(path) == cFormat::pfm) {
    writeFile(path, encodePfm(picture));
  } else {
    writeImage(path, converted(picture, toPixel));
  }
}

void writeImage(const std::filesystem::path& path, const cDepthImage& picture) {
  checkedPixelCount(picture.width(), picture.height());
  if (formatOf(path) == cFormat::pfm) {
    writeFile(path, encodePfm(picture));
  } else {
    writeImage(path, shownAsGray(picture));
  }
}

void checkImageExtension(const std::filesystem::path& path) { formatOf(path); }

}  // namespace raywick
