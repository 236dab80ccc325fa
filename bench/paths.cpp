// Times path tracing beside a plain tracer on Embree, and checks that both tend to one picture.

#include <array>
#include <cstdio>

#include "command_line.hpp"
#include "contest.hpp"
#include "plain_paths.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/render/renderer.hpp"

namespace raywick::bench {
namespace {

constexpr int width = 640;
constexpr int height = 360;

/// Noise averages out over squares of this many pixels a side, so that the pictures can be compared.
constexpr int squareSide = 40;

struct cOptions {
  std::vector<std::string> scenes;
  std::string pictureFolder;
  int rounds = 5;
  int samples = 8;
  bool withPeer = true;
};

const cSky daylight{cColor::gray(1), {0.5F, 0.7F, 1}};
const cMaterial glass{.color = {}, .transmission = cColor::gray(1), .fresnel = true};

cMaterial metal(const cColor& tint, float roughness) {
  return {.color = {}, .mirror = tint, .roughness = roughness};
}

/// Small matte, metal and glass balls around three large ones: the scene that most first path tracers draw.
cPathStage balls() {
  cStageDice dice;
  cPathStage lit{{.floorReach = infinity, .view = {.eye = {13, 2, 3}, .fov = radians(20)}}, {}, daylight};
  const auto add = [&](const cSphere& sphere, const cMaterial& material) {
    lit.stage.geometry.spheres.push_back({sphere, static_cast<std::uint32_t>(lit.materials.size())});
    lit.materials.push_back(material);
  };
  const auto color = [&](float least) {
    return cColor{dice.between(least, 1), dice.between(least, 1), dice.between(least, 1)};
  };
  for (int square = 0; square < 22 * 22; ++square) {
    const auto [row, column] = std::div(square, 22);
    const cVector center{static_cast<float>(column - 11) + dice.between(0, 0.9F), 0.2F,
                         static_cast<float>(row - 11) + dice.between(0, 0.9F)};
    const float kind = dice.between(0, 1);
    add({center, 0.2F}, kind < 0.8F    ? cMaterial::matte(color(0) * color(0))
                        : kind < 0.95F ? metal(color(0.5F), dice.between(0.1F, 0.5F))
                                       : glass);
  }
  add({{0, 1, 0}, 1}, glass);
  add({{-4, 1, 0}, 1}, cMaterial::matte({0.4F, 0.2F, 0.1F}));
  add({{4, 1, 0}, 1}, metal({0.7F, 0.6F, 0.5F}, 0));
  return lit;
}

cPathStage knot() {
  const std::vector<cRow> rows = allRows();
  const cStage stage = std::ranges::find(rows, "70k-triangles", &cRow::name)->make();
  return {stage, {cMaterial::matte(stage.palette[0])}, daylight};
}

/// Two blocks in a room with colored walls, under a lamp that both tracers aim at.
cPathStage room() {
  cPathStage lit{{.view = {.eye = {0, 1, 2.6F}, .at = {0, 1, 0}, .fov = radians(40)}}, {}, cSky::plain({})};
  lit.glow = {15, 12, 8};
  lit.materials = {cMaterial::matte(cColor::gray(0.7F)), cMaterial::matte({0.6F, 0.1F, 0.1F}),
                   cMaterial::matte({0.1F, 0.5F, 0.1F}), cMaterial::glowing(lit.glow)};
  const auto addSide = [&](const cTransform& place, int side, std::uint32_t material) {
    const auto axis = [&](int turn) { return cTransform::identity().column((side + turn) % 3); };
    const auto at = [&](float u, float v) {
      return place.point(axis(0) * (side < 3 ? 1 : -1) + axis(1) * u + axis(2) * v);
    };
    for (const cTriangle& half :
         {cTriangle{at(-1, -1), at(1, -1), at(1, 1)}, cTriangle{at(-1, -1), at(1, 1), at(-1, 1)}}) {
      lit.stage.geometry.mesh.addPolygon(std::array{half.a, half.b, half.c}, material);
      if (material == 3) lit.lamp.push_back(half);
    }
  };
  const auto box = [](const cVector& half, float turn, const cVector& center) {
    return compose({cTransform::scale(half), cTransform::rotate('y', turn), cTransform::translate(center)});
  };
  for (int side = 0; side < 6; ++side) {
    if (side != 2) addSide(box({1.6F, 1, 1}, 0, cVector::Y), side, side == 0 ? 2 : side == 3 ? 1 : 0);
    addSide(box({0.3F, 0.6F, 0.3F}, 0.3F, {-0.5F, 0.61F, -0.3F}), side, 0);
    addSide(box({0.3F, 0.3F, 0.3F}, -0.3F, {0.5F, 0.31F, 0.3F}), side, 0);
  }
  lit.materials[3].glowsOnBack = false;
  // Mirrored, the top of a box faces down.
  addSide(box({-0.3F, 0.99F, 0.3F}, 0, cVector::Y), 1, 3);
  return lit;
}

/// The largest difference between the pictures in any square, as a share of its light or, if that is more,
/// the average square's.
double differenceOf(const cFloatImage& ours, const cFloatImage& theirs) {
  constexpr int columns = width / squareSide;
  std::vector<std::pair<double, double>> squares(std::size_t{columns} * (height / squareSide));
  double average = 0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int square = y / squareSide * columns + x / squareSide;
      squares[static_cast<std::size_t>(square)].first += ours.at(x, y).g;
      squares[static_cast<std::size_t>(square)].second += theirs.at(x, y).g;
      average += theirs.at(x, y).g / static_cast<double>(squares.size());
    }
  }
  double largest = 0;
  for (const auto& [our, their] : squares) {
    if (!std::isfinite(our + their)) return infinity;
    largest = std::max(largest, std::abs(our - their) / std::max(their, average));
  }
  return largest;
}

/// Prints one row. Returns its ratio, or nothing if the pictures differ.
std::optional<double> timeScene(const std::string& name, cPathStage lit, const cOptions& options) {
  lit.stage.palette.resize(lit.materials.size());
  cScene scene = lit.stage.scene();
  std::ranges::copy(lit.materials, scene.materials.begin());
  scene.lights.clear();
  scene.sky = lit.sky;
  const cCamera2 camera = lit.stage.view.camera(width, height);
  cRenderer renderer{scene, 1};
  cFloatImage ours{width, height};
  cFloatImage theirs{width, height};
  std::vector<cRunner> runners{
      {"", [&] { renderer.render(camera, ours, {.mode = cRenderMode::path, .samples = options.samples}); }}};
  for (const cKernel& kernel : options.withPeer ? kernelsHere() : std::vector<cKernel>{}) {
    runners.push_back({"", [&, paint = plainPathTracer(lit, settingsFor(kernel))] {
                         paint(camera, options.samples, theirs);
                       }});
  }
  takeTurns(runners, options.rounds);
  if (!options.pictureFolder.empty()) {
    writeImage(std::filesystem::path{options.pictureFolder} / (name + "-raywick.pfm"), ours);
    writeImage(std::filesystem::path{options.pictureFolder} / (name + "-plain.pfm"), theirs);
  }

  const auto rate = [&](const cRunner& runner) {
    return 1e-6 * width * height * options.samples / runner.bestSeconds;
  };
  const double peer =
      rate(std::ranges::min(std::span{runners}.subspan(options.withPeer ? 1 : 0), {}, &cRunner::bestSeconds));
  const double difference = options.withPeer ? differenceOf(ours, theirs) : 0;
  const bool agrees = difference < 0.2 / std::sqrt(options.samples);
  std::printf("%-8s%9.2f%9.2f%8.2fx%8.1f%%%s\n", name.c_str(), rate(runners[0]), peer,
              rate(runners[0]) / peer, 100 * difference, agrees ? "" : "  THE PICTURES DIFFER");
  std::fflush(stdout);
  noteRatio("Path tracing, against a plain tracer on Embree", name, rate(runners[0]) / peer);
  return agrees ? std::optional{rate(runners[0]) / peer} : std::nullopt;
}

}  // namespace

int run(cCommandLine& line) {
  struct cNamedStage {
    const char* name;
    cPathStage (*make)();
  };
  const std::array stages{cNamedStage{"balls", balls}, cNamedStage{"knot", knot}, cNamedStage{"room", room}};
  cOptions options;
  line.addScenes(options.scenes, stages);
  line.addRounds(options.rounds);
  line.addCount("--samples", options.samples, "How many a pixel gets", maxSamples);
  line.addPictureFolder(options.pictureFolder);
  line.addFlag("!--alone", options.withPeer, "Leave Embree out, as for a profiler");
  line.addAvx2Flag();
  line.parse("Times raywick's path tracer beside a plain one on Embree. It fails if their pictures differ.");

  std::printf(
      "Million samples a second at %dx%d, in CPU time on one thread: the best of %d rounds. raywick runs on "
      "%s.\n"
      "'differ' is the largest difference in any square of %d pixels, which is noise.\n\n%-8s%9s%9s%9s%9s\n",
      width, height, options.rounds, simdName().c_str(), squareSide, "scene", "raywick", "plain", "ratio",
      "differ");
  cMean mean;
  bool allAgree = true;
  for (const auto& [name, make] : stages) {
    if (!options.scenes.empty() && std::ranges::count(options.scenes, name) == 0) continue;
    const std::optional<double> ratio = timeScene(name, make(), options);
    allAgree = allAgree && ratio;
    if (ratio) mean.add(*ratio);
  }
  std::printf("\nGeometric mean: %.2fx\n", mean.value());
  return allAgree ? 0 : 1;
}

}  // namespace raywick::bench
