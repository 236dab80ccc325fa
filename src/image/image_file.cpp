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

}  // namespace

std::string encodeImage(const std::filesystem::path& path, const cImage& picture) {
  checkedPixelCount(picture.width(), picture.height());
  const cFormat format = formatOf(path);
  if (format == cFormat::pfm) return encodePfm(converted(picture, toColor));
  return format == cFormat::png ? encodePng(picture) : encodePpm(picture);
}

std::string encodeImage(const std::filesystem::path& path, const cFloatImage& picture) {
  checkedPixelCount(picture.width(), picture.height());
  return formatOf(path) == cFormat::pfm ? encodePfm(picture) : encodeImage(path, converted(picture, toPixel));
}

std::string encodeImage(const std::filesystem::path& path, const cDepthImage& picture) {
  checkedPixelCount(picture.width(), picture.height());
  return formatOf(path) == cFormat::pfm ? encodePfm(picture) : encodeImage(path, shownAsGray(picture));
}

void writeImage(const std::filesystem::path& path, const cImage& picture) {
  writeFile(path, encodeImage(path, picture));
}

void writeImage(const std::filesystem::path& path, const cFloatImage& picture) {
  writeFile(path, encodeImage(path, picture));
}

void writeImage(const std::filesystem::path& path, const cDepthImage& picture) {
  writeFile(path, encodeImage(path, picture));
}

void checkImageExtension(const std::filesystem::path& path) { formatOf(path); }

}  // namespace raywick
