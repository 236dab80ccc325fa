/// @file
/// Times transforming points, composing and inverting beside Eigen and GLM, and checks that all agree.

#include <algorithm>
#include <cstdio>
#include <map>
#include <random>

#include "command_line.hpp"
#include "contest.hpp"
#include "raywick/render/renderer.hpp"
#include "transform_peers.hpp"

namespace raywick::bench {
namespace {

/// Each timing repeats its job up to about this many items, to be long enough for the clock.
constexpr std::size_t itemsPerTiming = 200000;

/// Prints a row for a job of @p count items. @return Whether all of @p ways agree with the first.
bool compare(const std::string& name, std::size_t count, const std::vector<cWay>& ways, int rounds) {
  const std::size_t repeats = std::max<std::size_t>(itemsPerTiming / count, 1);
  std::map<std::string, double> best{{"raywick", infinity}, {"Eigen", infinity}, {"GLM", infinity}};
  for (int round = 0; round < rounds; ++round) {
    for (const cWay& way : ways) {
      way.run();  // Its data is then as warm as it can be.
      const double start = cpuSeconds();
      for (std::size_t repeat = 0; repeat < repeats; ++repeat) way.run();
      const double seconds = cpuSeconds() - start;
      best[way.library] = std::min(best[way.library], seconds * 1e9 / static_cast<double>(repeats * count));
    }
  }
  bool agree = true;
  for (std::size_t index = 0; index < count; ++index) {
    const cVector ours = ways.front().result(index);
    for (const cWay& way : ways)
      agree = agree && length(way.result(index) - ours) < 1e-5F * (1 + length(ours));
  }
  std::printf("%-24s%9zu%9.2f%8.2f%8.2f%9.2fx%8.2fx%s\n", name.c_str(), count, best["raywick"], best["Eigen"],
              best["GLM"], best["Eigen"] / best["raywick"], best["GLM"] / best["raywick"],
              agree ? "" : "  THE RESULTS DIFFER");
  std::fflush(stdout);
  noteRatio("Transforms, against the quicker of Eigen and GLM", name + ", " + std::to_string(count),
            std::min(best["Eigen"], best["GLM"]) / best["raywick"]);
  return agree;
}

}  // namespace

int run(cCommandLine& line) {
  int rounds = 15;
  line.addRounds(rounds);
  line.addAvx2Flag();
  line.parse("Times transforms beside Eigen and GLM. It fails if their results differ.");

  std::mt19937 dice{1};
  std::uniform_real_distribution<float> any{-1, 1};
  const auto vector = [&] { return cVector{any(dice), any(dice), any(dice)}; };
  std::vector<cTransform> transforms(256);
  for (cTransform& transform : transforms) {
    transform = compose({cTransform::scale(vector() + cVector{2, 2, 2}),
                         cTransform::rotate(vector(), 3 * any(dice)), cTransform::translate(vector())});
  }

  std::printf("Nanoseconds an item, in CPU time on one thread with %s: the best of %d rounds.\n",
              simdName().c_str(), rounds);
  std::printf("Each peer's figure is that of its quickest form at -O2.\n\n");
  std::printf("%-24s%9s%9s%8s%8s%10s%9s\n", "job", "items", "raywick", "Eigen", "GLM", "to Eigen", "to GLM");
  bool allAgree = true;
  for (const bool areSeparate : {false, true}) {
    for (const std::size_t count : {50U, 1000U, 4096U, 1000000U}) {
      std::vector<cVector> points(count);
      std::ranges::generate(points, vector);
      allAgree &= compare(areSeparate ? "points, x y z apart" : "points, as vectors", count,
                          pointWays(transforms[0], points, areSeparate), rounds);
    }
  }
  allAgree &= compare("compose", transforms.size(), composeWays(transforms), rounds);
  allAgree &= compare("inverse", transforms.size(), inverseWays(transforms), rounds);
  return allAgree ? 0 : 1;
}

}  // namespace raywick::bench
