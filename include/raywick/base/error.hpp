/// @file
/// How the library says that something is wrong. It never prints and never exits.
#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace raywick {

/// A problem, and where it was found. Warnings are returned as these, and a cError carries one.
struct cMessage {
  std::filesystem::path file{};  ///< Empty if no file is involved.
  std::size_t line = 0;          ///< Counted from 1. It is 0 if no one line is to blame.
  std::string cause{};           ///< What is wrong, in words for the user.

  /// `FILE:LINE: cause`, without the parts that are not known.
  std::string text() const;
};

/// What the library throws for bad input or a failed write. `what()` is cMessage::text().
class cError : public std::runtime_error, public cMessage {
 public:
  /// An error that no file is to blame for.
  explicit cError(const std::string& why) : cError({}, 0, why) {}

  /// An error in the file @p where, on line @p lineNumber, or in the file as a whole if that is 0.
  cError(const std::filesystem::path& where, std::size_t lineNumber, const std::string& why);
};

}  // namespace raywick
