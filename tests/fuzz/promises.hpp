/// @file
/// What must hold for whatever a parser accepts or refuses. A broken promise is a std::logic_error, which
/// ends a fuzzer and fails a test.
#pragma once

#include <stdexcept>
#include <string>

#include "raywick/base/error.hpp"
#include "raywick/scene/scene.hpp"

namespace raywick {

inline void promise(bool holds, const char* what) {
  if (!holds) throw std::logic_error(std::string{"broken promise: "} + what);
}

/// Runs @p work on something that was accepted, so a cError now comes too late.
template <class Work>
void keep(const Work& work) {
  try {
    work();
  } catch (const cError& error) {
    throw std::logic_error("accepted, but then: " + error.cause);
  }
}

/// An error names its file and its cause.
void checkRefusal(const cError& error);

/// All indices are in range and all numbers finite, and there is a camera that can look at it.
void checkScene(const cScene& scene);

}  // namespace raywick
