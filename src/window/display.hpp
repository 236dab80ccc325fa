// The connection to the screen.
#pragma once

#include <string>

namespace raywick {

/// Keeps SDL's video system running while it lives.
class cDisplay {
 public:
  /// @throws cError if there is no screen that someone could see a window on.
  explicit cDisplay(bool closesOnInterrupt = false);
  ~cDisplay();
  cDisplay(const cDisplay&) = delete;
  cDisplay& operator=(const cDisplay&) = delete;
};

/// Throws a cError that says what could not be done, and SDL's reason.
[[noreturn]] void throwSdlError(const std::string& what);

}  // namespace raywick
