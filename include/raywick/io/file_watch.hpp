/// @file
/// Noticing that files have been saved.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

namespace raywick {

/// Remembers how some files were, and tells whether they still are. It goes by their names, so it also sees
/// a file that an editor replaces with a new one, one that goes missing, and one that turns up.
///
/// To follow a scene and all that it names, call add() from cLoadOptions::onInput.
class cFileWatch {
 public:
  /// Notes how the file at @p path is now, unless it is already watched. It need not exist.
  void add(const std::filesystem::path& path);

  /// Whether any of the files has another size or time than when it was added. It asks the system each time.
  bool hasChanged() const;

 private:
  struct cStamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size;

    bool operator==(const cStamp&) const = default;
  };

  static cStamp stampOf(const std::filesystem::path& path);

  std::map<std::filesystem::path, cStamp> stamps;
};

}  // namespace raywick
