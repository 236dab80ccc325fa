#include "window/screenshot.hpp"

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "raywick/base/error.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick {
namespace {

std::string nameOf(int number) {
  constexpr std::size_t digits = 3;  // So that the names sort in order.
  std::string name = std::to_string(number);
  if (name.size() < digits) name.insert(0, digits - name.size(), '0');
  return name.insert(0, "raywick-").append(".png");
}

/// Makes an empty file unless the name is taken. It is one step, so two viewers cannot both get one name.
bool claim(const std::filesystem::path& path) {
  if (std::FILE* file = std::fopen(path.string().c_str(), "wx")) return std::fclose(file) == 0;
  const int reason = errno;
  if (reason == EEXIST) return false;
  throw cError(path, 0, std::generic_category().message(reason));
}

}  // namespace

std::filesystem::path saveScreenshot(const cImage& picture, const std::filesystem::path& folder) {
  int number = 1;
  while (!claim(folder / nameOf(number))) ++number;
  std::filesystem::path path = folder / nameOf(number);
  try {
    writeImage(path, picture);
  } catch (...) {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
    throw;
  }
  return path;
}

}  // namespace raywick
