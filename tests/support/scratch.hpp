/// @file
/// Files for tests: a folder that cleans up after itself, and other people's samples.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

#include "raywick/base/error.hpp"

namespace raywick {

/// A test with an empty folder of its own.
class cScratchTest : public testing::Test {
 protected:
  cScratchTest() {
    std::string name = testing::TempDir() + "raywick-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw cError(name, 0, "cannot make this folder");
    folder = name;
  }

  ~cScratchTest() override {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
  }

  /// Makes the file @p name hold @p bytes. @return Its path.
  std::filesystem::path put(const std::string& name, const std::string& bytes) const {
    std::ofstream{folder / name, std::ios::binary} << bytes;
    return folder / name;
  }

  /// What the file @p name holds.
  std::string contents(const std::filesystem::path& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream{folder / name, std::ios::binary}.rdbuf();
    return bytes.str();
  }

  /// How many files the folder has.
  std::ptrdiff_t fileCount() const { return std::distance(std::filesystem::directory_iterator{folder}, {}); }

  std::filesystem::path folder;
};

/// The folder that RAYWICK_SAMPLES names, or an empty path.
inline std::filesystem::path samplesFolder() {
  const char* const name = std::getenv("RAYWICK_SAMPLES");
  return name != nullptr ? name : "";
}

/// `LINE: cause` of the cError that @p work throws, or "no error".
template <class Work>
std::string errorOf(const Work& work) {
  try {
    work();
  } catch (const cError& error) {
    return std::to_string(error.line) + ": " + error.cause;
  }
  return "no error";
}

}  // namespace raywick
