/// @file
/// Running a test on every instruction set.
#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <set>

#include "raywick/render/renderer.hpp"

namespace raywick {

/// Calls @p work once for each instruction set that both the library and this processor have.
template <class Work>
void onEveryTarget(const Work& work) {
  std::set<std::string> done;
  for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
    // Lower bits are better targets. One that the library lacks falls back to the next.
    hwy::SetSupportedTargetsForTest(left);
    if (!done.insert(simdName()).second) continue;
    SCOPED_TRACE(simdName());
    work();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace raywick
