/// @file
/// Reading a file a part at a time.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>

namespace raywick {

/// Closes a file when its owner goes.
struct cCloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

/// An open file that closes itself.
using cOpenFile = std::unique_ptr<std::FILE, cCloseFile>;

/// A regular file that is open for reading.
class cInputFile {
 public:
  /// Opens the file at @p where. @throws cError as readFile() does.
  explicit cInputFile(std::filesystem::path where);

  /// Fills @p room with the next bytes. @return How many: too few only at the end. @throws cError on failure.
  std::size_t read(std::span<char> room);

  /// How many bytes the file had when it was opened.
  std::size_t size() const { return byteCount; }

 private:
  std::filesystem::path path;
  cOpenFile file;
  std::size_t byteCount = 0;
};

}  // namespace raywick
