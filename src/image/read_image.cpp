#include <stb_image.h>

#include <algorithm>
#include <climits>
#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/input_file.hpp"
#include "image/netpbm.hpp"
#include "image/picture_checks.hpp"
#include "raywick/base/file.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

/// The most pixels that a byte can hold: with PNG's compression at its best, and in runs of equal pixels.
constexpr std::size_t mostPixelsPerPackedByte = 10000;
constexpr std::size_t mostPixelsPerPlainByte = 128;

/// A file's bytes and then endless filler. Given just the bytes of a BMP or TGA that is cut short, stb_image
/// reports success and returns whatever was in memory before.
struct cSource {
  std::string_view bytes;
  /// The filler is 0, 2, 0, 2 and so on, or in phase 1 it is 4, 0, 4, 0. Some of stb_image's loops end only
  /// at a zero, and others only at something else.
  std::size_t phase = 0;
  std::size_t position = 0;

  bool endedEarly() const {
    constexpr std::size_t readAhead = 128;  // The size of stb_image's buffer.
    return position > bytes.size() + readAhead;
  }

  static int read(void* self, char* out, int size) {
    auto& [bytes, phase, position] = *static_cast<cSource*>(self);
    const auto wanted = static_cast<std::size_t>(size);
    for (std::size_t at = bytes.copy(out, wanted, std::min(position, bytes.size())); at < wanted; ++at) {
      out[at] = static_cast<char>((position + at + phase) % 2 * (2 + 2 * phase));
    }
    position += wanted;
    return size;
  }

  static void skip(void* self, int size) {
    static_cast<cSource*>(self)->position += static_cast<std::size_t>(size);
  }

  static int isAtEnd(void* self) {
    const cSource& source = *static_cast<cSource*>(self);
    return source.position >= source.bytes.size() ? 1 : 0;
  }

  static constexpr stbi_io_callbacks callbacks{read, skip, isAtEnd};
};

[[noreturn]] void throwLastFailure(const fs::path& path) {
  const std::string_view why = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "damaged";
  // That is no fault of the file's, so nothing should stand in for the picture.
  if (why == "outofmem") throw std::bad_alloc();
  throw unreadable(path, why);
}

/// The picture in @p source: as cPixel for a file of levels, and as cColor for one of light.
template <class Pixel>
tImage<Pixel> decodeOnce(const fs::path& path, cSource source) {
  constexpr bool isLight = std::is_same_v<Pixel, cColor>;
  using Channel = std::conditional_t<isLight, float, stbi_uc>;
  int width = 0;
  int height = 0;
  const auto load = std::get<isLight>(std::pair{&stbi_load_from_callbacks, &stbi_loadf_from_callbacks});
  const std::unique_ptr<Channel, decltype(&stbi_image_free)> channels{
      load(&cSource::callbacks, &source, &width, &height, nullptr, STBI_rgb_alpha), stbi_image_free};
  if (source.endedEarly()) throw unreadable(path, "it is cut short");
  if (!channels) throwLastFailure(path);
  tImage<Pixel> picture{width, height};
  const Channel* rgba = channels.get();
  for (Pixel& pixel : picture.pixels()) {
    if constexpr (isLight) {
      pixel = {rgba[0], rgba[1], rgba[2]};
    } else {
      pixel = cPixel{rgba[3]} << 24 | cPixel{rgba[0]} << 16 | cPixel{rgba[1]} << 8 | cPixel{rgba[2]};
    }
    rgba += STBI_rgb_alpha;
  }
  return picture;
}

template <class Pixel>
tImage<Pixel> decode(const fs::path& path, std::string_view bytes) {
  int width = 0;
  int height = 0;
  const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
  // stb_image takes Softimage's PIC too, but crashes on a damaged one.
  if (bytes.starts_with("\x53\x80\xF6\x34") ||
      stbi_info_from_memory(data, static_cast<int>(bytes.size()), &width, &height, nullptr) == 0) {
    throw unreadable(path, "it is damaged, or is not a PNG, JPEG, BMP, TGA, GIF, PPM or PGM");
  }
  const bool isPacked =
      bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8") || bytes.starts_with("GIF");
  // A BMP that starts with its top row has a negative height.
  checkSize(path, width, std::abs(height),
            bytes.size() * (isPacked ? mostPixelsPerPackedByte : mostPixelsPerPlainByte));

  tImage<Pixel> picture = decodeOnce<Pixel>(path, {bytes});
  // The other formats have no mark at their end. If other filler gives another picture, some of it was used.
  if (!isPacked && picture != decodeOnce<Pixel>(path, {bytes, 1})) throw unreadable(path, "it is cut short");
  return picture;
}

/// All of the file, unless its size alone rules it out. stb_image counts bytes in an `int`.
std::string bytesOf(const fs::path& path) {
  if (cInputFile{path}.size() > INT_MAX) throw unreadable(path, "it is larger than 2 GB");
  return readFile(path);
}

cImage decodeLevels(const fs::path& path, std::string_view bytes) {
  return isPnm(bytes) ? decodePnm(path, bytes) : decode<cPixel>(path, bytes);
}

}  // namespace

cImage readImage(const fs::path& path) { return decodeLevels(path, bytesOf(path)); }

cFloatImage readFloatImage(const fs::path& path) {
  const std::string bytes = bytesOf(path);
  if (bytes.starts_with("PF") || bytes.starts_with("Pf")) return decodePfm(path, bytes);
  if (bytes.starts_with("#?")) return decode<cColor>(path, bytes);
  const cImage levels = decodeLevels(path, bytes);
  cFloatImage picture{levels.width(), levels.height()};
  std::ranges::transform(levels.pixels(), picture.pixels().begin(), toColor);
  return picture;
}

}  // namespace raywick
