// Refusing a number that a caller gave.
#pragma once

#include <string>

#include "raywick/base/error.hpp"

namespace raywick {

/// Returns `value`, or throws a cError about `name` unless it is from `low` to `high`.
inline int checkedRange(const char* name, int value, int low, int high) {
  if (value < low || value > high) {
    throw cError(std::string{name} + " must be from " + std::to_string(low) + " to " + std::to_string(high) +
                 ", not " + std::to_string(value));
  }
  return value;
}

}  // namespace raywick
