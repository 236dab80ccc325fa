#include "raywick/io/file_watch.hpp"

#include <algorithm>

namespace raywick {

cFileWatch::cStamp cFileWatch::stampOf(const std::filesystem::path& path) {
  std::error_code missing;  // Both then give a value that no file has.
  return {std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)};
}

void cFileWatch::add(const std::filesystem::path& path) { stamps.try_emplace(path, stampOf(path)); }

bool cFileWatch::hasChanged() const {
  return std::ranges::any_of(stamps, [](const auto& entry) { return stampOf(entry.first) != entry.second; });
}

}  // namespace raywick
