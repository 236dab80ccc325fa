/// @file
/// One way into each of our parsers, for the fuzzers and for the property tests.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "raywick/scene/scene.hpp"

namespace raywick {

/// Our own files with the extension @p format, or with any if it is empty, in the order of their names.
std::vector<std::filesystem::path> seedFiles(std::string_view format = {});

/// What a parser made of some bytes.
struct cParsed {
  bool isAccepted = false;
  std::optional<cScene> scene{};  ///< If the format is one of scenes.
};

/// Hands bytes to the parser of one format, as a file in a scratch folder. The seed files are there too, so
/// that it can name them.
class cParser {
 public:
  explicit cParser(std::string extension);
  cParser(const cParser&) = delete;
  cParser& operator=(const cParser&) = delete;
  ~cParser();

  /// Bytes that might name a file outside the folder count as refused, and are never read.
  /// @throws std::logic_error if the result, or the error, breaks one of the promises in promises.hpp.
  cParsed parse(std::string_view bytes) const;

 private:
  cParsed read(const std::filesystem::path& path, std::string_view bytes) const;

  std::string format;
  std::filesystem::path folder;
};

}  // namespace raywick
