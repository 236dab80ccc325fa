// Timing several ways to do one job, in turns, so that all meet the same noise.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <functional>
#include <limits>
#include <span>
#include <string>

namespace raywick::bench {

/// The time that this program has had a core for, which other programs disturb least.
inline double cpuSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// For work on several threads.
inline double wallSeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// One way to do a job, and the least CPU time that it has taken.
struct cRunner {
  std::string name;
  std::function<void()> work;
  double bestSeconds = std::numeric_limits<double>::infinity();
};

/// Gives each of `runners` this many turns.
inline void takeTurns(std::span<cRunner> runners, int rounds) {
  for (int round = 0; round < rounds; ++round) {
    for (cRunner& runner : runners) {
      const double start = cpuSeconds();
      runner.work();
      runner.bestSeconds = std::min(runner.bestSeconds, cpuSeconds() - start);
    }
  }
}

/// Notes for the chart that raywick was `ratio` times as fast as its peer, if RAYWICK_RATIOS names a table.
inline void noteRatio(const std::string& heading, const std::string& row, double ratio) {
  const char* const table = std::getenv("RAYWICK_RATIOS");
  if (table == nullptr || !std::isfinite(ratio)) return;
  std::ofstream{table, std::ios::app} << heading << '\t' << row << '\t' << ratio << '\n';
}

/// The geometric mean of the ratios that it is given.
class cMean {
 public:
  void add(double ratio) {
    logSum += std::log(ratio);
    ++count;
  }
  double value() const { return std::exp(logSum / count); }

 private:
  double logSum = 0;
  int count = 0;
};

}  // namespace raywick::bench
