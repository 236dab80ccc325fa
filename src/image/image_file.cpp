#include "raywick/image/image_file.hpp"

#include <stb_image.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>
#include <memory>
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

void checkImageOutput(const std::filesystem::path& path) {
  formatOf(path);
  checkWritable(path);
}

cImage readImage(const std::filesystem::path& path) {
  const std::string bytes = readFile(path);
  const auto unreadable = [&](const char* why) {
    return cError(path, 0, std::string{"cannot read it as a picture: "} + (why != nullptr ? why : "damaged"));
  };
  if (bytes.size() > INT_MAX) throw unreadable("it is larger than 2 GB");
  const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());

  // The header alone says whether the picture is too large, before any memory is spent on it.
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0)
    throw unreadable(stbi_failure_reason());
  try {
    checkedPixelCount(width, std::abs(height));  // A BMP that starts with its top row has a negative height.
  } catch (const cError& error) {
    throw cError(path, 0, error.cause);
  }

  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> levels{
      stbi_load_from_memory(data, size, &width, &height, nullptr, STBI_rgb_alpha), stbi_image_free};
  if (!levels) throw unreadable(stbi_failure_reason());
  cImage picture{width, height};
  const stbi_uc* rgba = levels.get();
  for (cPixel& pixel : picture.pixels()) {
    pixel = cPixel{rgba[3]} << 24 | cPixel{rgba[0]} << 16 | cPixel{rgba[1]} << 8 | cPixel{rgba[2]};
    rgba += STBI_rgb_alpha;
  }
  return picture;
}

}  // namespace raywick
