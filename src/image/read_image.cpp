#include <stb_image.h>

#include <algorithm>
#include <climits>
#include <memory>
#include <string>
#include <string_view>

#include "raywick/base/error.hpp"
#include "raywick/base/file.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick {
namespace {

/// A file's bytes and then endless zeros. Given just the bytes of a PPM or TGA that is cut short, stb_image
/// reports success and returns whatever was in memory before.
struct cSource {
  std::string_view bytes;
  std::size_t position = 0;

  bool endedEarly() const {
    constexpr std::size_t readAhead = 128;  // The size of stb_image's buffer.
    return position > bytes.size() + readAhead;
  }

  static int read(void* self, char* out, int size) {
    auto& [bytes, position] = *static_cast<cSource*>(self);
    const auto wanted = static_cast<std::size_t>(size);
    std::fill(out + bytes.copy(out, wanted, std::min(position, bytes.size())), out + wanted, '\0');
    position += wanted;
    return size;
  }

  static void skip(void* self, int size) {
    static_cast<cSource*>(self)->position += static_cast<std::size_t>(size);
  }

  static int isAtEnd(void* self) {
    const auto& [bytes, position] = *static_cast<cSource*>(self);
    return position >= bytes.size() ? 1 : 0;
  }

  static constexpr stbi_io_callbacks callbacks{read, skip, isAtEnd};
};

}  // namespace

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
  if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) {
    throw unreadable(stbi_failure_reason());
  }
  try {
    checkedPixelCount(width, std::abs(height));  // A BMP that starts with its top row has a negative height.
  } catch (const cError& error) {
    throw cError(path, 0, error.cause);
  }

  cSource source{bytes};
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> levels{
      stbi_load_from_callbacks(&cSource::callbacks, &source, &width, &height, nullptr, STBI_rgb_alpha),
      stbi_image_free};
  if (!levels) throw unreadable(stbi_failure_reason());
  if (source.endedEarly()) throw unreadable("it is cut short");
  cImage picture{width, height};
  const stbi_uc* rgba = levels.get();
  for (cPixel& pixel : picture.pixels()) {
    pixel = cPixel{rgba[3]} << 24 | cPixel{rgba[0]} << 16 | cPixel{rgba[1]} << 8 | cPixel{rgba[2]};
    rgba += STBI_rgb_alpha;
  }
  return picture;
}

}  // namespace raywick
