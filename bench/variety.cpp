// Times what has no peer: many kinds and sizes of scene, from the start, on one thread and on two.

#include <cstdio>

#include "command_line.hpp"
#include "contest.hpp"
#include "raywick/render/renderer.hpp"
#include "scenes.hpp"
#include "variety_scenes.hpp"

namespace raywick::bench {
namespace {

constexpr int laterFrames = 3;

struct cTimes {
  double firstMs = infinity;  ///< From the scene to its first picture.
  double laterMs = infinity;
  double rayCount = 0;
};

cCamera2 cameraFor(const cShoot& shoot, int frame) {
  const cView view = turned(shoot.scene.view.value(), frame);
  if (!shoot.isParallel) return view.camera(shoot.width, shoot.height);
  const float height = 2 * std::tan(view.fov / 2) * length(view.at - view.eye);
  return cCamera2::orthographic(view.eye, view.at, view.up, height,
                                static_cast<float>(shoot.width) / static_cast<float>(shoot.height));
}

void takeTurn(cShoot& shoot, int threads, cTimes& best) {
  cImage picture{shoot.width, shoot.height};
  const double start = wallSeconds();
  cRenderer renderer{shoot.scene, threads};
  const cRayCounts rays = renderer.render(cameraFor(shoot, 0), picture, {.samples = shoot.samples});
  best.firstMs = std::min(best.firstMs, 1000 * (wallSeconds() - start));
  best.rayCount = static_cast<double>(rays.eyeRays + rays.shadowRays + rays.reflectRays + rays.refractRays);
  for (int frame = 1; frame <= laterFrames; ++frame) {
    const double before = wallSeconds();
    if (shoot.move) {
      shoot.move(shoot.scene, static_cast<float>(frame));
      renderer.update(shoot.scene);
    }
    renderer.render(cameraFor(shoot, frame), picture, {.samples = shoot.samples});
    best.laterMs = std::min(best.laterMs, 1000 * (wallSeconds() - before));
  }
}

}  // namespace

int run(cCommandLine& line) {
  std::vector<std::string> chosen;
  int rounds = 5;
  line.addScenes(chosen, allVarieties());
  line.addRounds(rounds);
  line.addAvx2Flag();
  line.parse("Times raywick's frames on many kinds and sizes of scene.");

  std::printf(
      "Milliseconds of wall time on one thread, and how many times as fast two are: the best of %d rounds.\n"
      "'first' is from the scene to its first picture. raywick runs on %s.\n\n",
      rounds, simdName().c_str());
  std::printf("%-16s%9s%8s%9s%8s%10s\n", "scene", "first", "two", "later", "two", "ns a ray");
  for (const cVariety& variety : allVarieties()) {
    if (chosen.empty() ? variety.isHuge : std::ranges::count(chosen, variety.name) == 0) continue;
    cShoot shoot = variety.make();
    cTimes one;
    cTimes two;
    for (int round = 0; round < rounds; ++round) {
      takeTurn(shoot, 1, one);
      takeTurn(shoot, 2, two);
    }
    std::printf("%-16s%9.1f%7.2fx%9.1f%7.2fx%10.1f\n", variety.name.c_str(), one.firstMs,
                one.firstMs / two.firstMs, one.laterMs, one.laterMs / two.laterMs,
                1e6 * one.laterMs / one.rayCount);
    std::fflush(stdout);
  }
  return 0;
}

}  // namespace raywick::bench
