#include "raywick/image/image.hpp"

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

}  // namespace raywick
