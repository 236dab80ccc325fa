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
