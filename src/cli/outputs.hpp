/// @file
/// What `render` and `wire` have in common: the names of their files, and what they say when they are done.
#pragma once

#include <chrono>
#include <filesystem>

#include "cli/arguments.hpp"
#include "cli/console.hpp"

namespace raywick::cli {

using cClock = std::chrono::steady_clock;
using cMilliseconds = std::chrono::duration<double, std::milli>;

/// The file that this @p frame goes to.
std::filesystem::path outputOf(const cArguments& arguments, int frame);

/// As openSceneFile(), but it refuses outputs that would fail only after the long work, or replace an input.
cSceneFile openForOutputs(const cArguments& arguments);

/// What `--stats` prints.
struct cStats {
  int threads = 0;
  cMilliseconds loading{};
  cMilliseconds allFrames{};
  cFields counts;  ///< Of the first frame.
};

/// Says which files were written, if the user did not name them, and prints @p stats if they were asked for.
void report(const cArguments& arguments, const cStats& stats);

}  // namespace raywick::cli
