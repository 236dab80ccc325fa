/// @file
/// What the program prints: messages and progress on standard error, and numbers for standard output.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/arguments.hpp"
#include "raywick/base/error.hpp"

namespace raywick::cli {

/// Prints `raywick: MESSAGE` on standard error.
void say(std::string_view message);

/// Says each of @p warnings.
void warn(const std::vector<cMessage>& warnings);

/// @p value to at most this many significant @p digits, with a decimal point in any locale.
std::string numberText(double value, int digits);

/// @p size as `--size` takes it.
std::string toText(const cSize& size);

/// @p region as `--crop` takes it.
std::string toText(const cRegion& region);

/// Names, each with a value that is already JSON. The names are our own, and need no escapes.
using cFields = std::vector<std::pair<std::string, std::string>>;

/// @p fields as a JSON object on one line.
std::string jsonObject(const cFields& fields);

/// A bar that fills on standard error, if that is a terminal and the work takes long. It leaves no trace.
class cProgressBar {
 public:
  cProgressBar();
  cProgressBar(const cProgressBar&) = delete;
  cProgressBar& operator=(const cProgressBar&) = delete;
  ~cProgressBar();

  /// Shows that this @p share of the work, from 0 to 1, is done.
  void show(double share);

 private:
  bool isOnTerminal;
  std::chrono::steady_clock::time_point nextDrawing;
  std::size_t drawnWidth = 0;
};

}  // namespace raywick::cli
