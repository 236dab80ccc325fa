#include <stb_image.h>

#include <algorithm>
#include <bit>
#include <climits>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

#include "raywick/base/error.hpp"
#include "raywick/base/file.hpp"
#include "raywick/base/words.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

/// The most pixels that a byte can hold: with PNG's compression at its best, and in runs of equal pixels.
constexpr std::size_t mostPixelsPerPackedByte = 10000;
constexpr std::size_t mostPixelsPerPlainByte = 128;

/// A file's bytes and then endless filler. Given just the bytes of a PPM or TGA that is cut short, stb_image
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

cError unreadable(const fs::path& path, const char* why) {
  return {path, 0, std::string{"cannot read it as a picture: "} + (why != nullptr ? why : "damaged")};
}

/// A header alone says whether the picture is too large, before any memory is spent on it.
void checkSize(const fs::path& path, int width, int height, std::size_t mostPixels) {
  std::size_t pixels = 0;
  try {
    pixels = checkedPixelCount(width, height);
  } catch (const cError& error) {
    throw cError(path, 0, error.cause);
  }
  if (pixels > mostPixels) throw unreadable(path, "it is cut short");
}

/// The picture in @p bytes: as cPixel for a file of levels, and as cColor for one of light.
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
  if (!channels) throw unreadable(path, stbi_failure_reason());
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
  if (bytes.size() > INT_MAX) throw unreadable(path, "it is larger than 2 GB");
  int width = 0;
  int height = 0;
  const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
  if (stbi_info_from_memory(data, static_cast<int>(bytes.size()), &width, &height, nullptr) == 0) {
    throw unreadable(path, stbi_failure_reason());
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

/// Takes a word of a PFM's header off @p bytes, and the one blank or line end that follows it.
std::string_view takeWord(std::string_view& bytes) {
  constexpr std::string_view blanks = " \t\r\n";
  bytes.remove_prefix(std::min(bytes.find_first_not_of(blanks), bytes.size()));
  const std::string_view word = bytes.substr(0, bytes.find_first_of(blanks));
  bytes.remove_prefix(std::min(word.size() + 1, bytes.size()));
  return word;
}

cFloatImage decodePfm(const fs::path& path, std::string_view bytes) {
  const bool isGray = takeWord(bytes) == "Pf";
  const auto side = [&] {
    return static_cast<int>(std::clamp<std::int64_t>(toInteger(takeWord(bytes)).value_or(0), 0, INT_MAX));
  };
  const int width = side();
  const int height = side();
  const double scale = toNumber(takeWord(bytes)).value_or(0);  // Its sign gives the order of the bytes.
  if (scale == 0) throw unreadable(path, "its PFM header must have a width, a height and a scale");
  const std::size_t pixelSize = (isGray ? 1 : 3) * sizeof(float);
  checkSize(path, width, height, bytes.size() / pixelSize);

  cFloatImage picture{width, height};
  // One byte too many is the LF of a header whose lines end in CRLF.
  if (bytes.size() == picture.pixels().size() * pixelSize + 1 && bytes.data()[-1] == '\r')
    bytes.remove_prefix(1);
  const auto next = [&] {
    std::uint32_t bits = 0;
    for (std::size_t at = 0; at < sizeof bits; ++at)
      bits = bits << 8U | static_cast<unsigned char>(bytes[scale < 0 ? 3 - at : at]);
    bytes.remove_prefix(sizeof bits);
    return std::bit_cast<float>(bits);
  };
  for (int y = height - 1; y >= 0; --y) {
    for (int x = 0; x < width; ++x)
      picture.at(x, y) = isGray ? cColor::gray(next()) : cColor{next(), next(), next()};
  }
  return picture;
}

}  // namespace

cImage readImage(const fs::path& path) { return decode<cPixel>(path, readFile(path)); }

cFloatImage readFloatImage(const fs::path& path) {
  const std::string bytes = readFile(path);
  if (bytes.starts_with("PF") || bytes.starts_with("Pf")) return decodePfm(path, bytes);
  if (bytes.starts_with("#?")) return decode<cColor>(path, bytes);
  const cImage levels = decode<cPixel>(path, bytes);
  cFloatImage picture{levels.width(), levels.height()};
  std::ranges::transform(levels.pixels(), picture.pixels().begin(), toColor);
  return picture;
}

}  // namespace raywick
