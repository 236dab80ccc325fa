// The option that lets one machine stand in for an older one.
#pragma once

#include <hwy/targets.h>

#include <CLI/CLI.hpp>

namespace raywick::bench {

inline void addAvx2Flag(CLI::App& app) {
  app.add_flag_callback(
      "--avx2", [] { hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL); },
      "Run everything as on a processor without AVX-512");
}

}  // namespace raywick::bench
