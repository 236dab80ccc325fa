// Times the grid ray caster beside a plain column-by-column loop, and checks that the pictures agree.

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <random>

#include "command_line.hpp"
#include "contest.hpp"
#include "plain_caster.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/render/renderer.hpp"

namespace raywick::bench {
namespace {

/// The share of pixels that may differ at all. One that falls just between two texels may show either.
constexpr double mostDiffering = 1e-4;

struct cOptions {
  std::vector<std::string> scenes;
  std::string pictureFolder;
  std::pair<int, int> size{1920, 1080};
  unsigned seed = 1;
  int rounds = 5;
  int frames = 8;
};

struct cRow {
  std::string name;
  int side;         ///< Of the map, in cells.
  float wallShare;  ///< Of its cells.
  bool hasTexturedFlats;
  int sprites = 0;
  float spriteReach = 0;  ///< How far from the eye they stand, each way.
  int textureSide = 64;
};

std::vector<cRow> allRows() {
  return {{"corridors", 32, 0.45F, false},
          {"rooms", 16, 0.13F, false},
          {"hall", 64, 0.02F, false},
          {"rooms-floor", 16, 0.13F, true},
          {"hall-floor", 64, 0.02F, true},
          {"near-sprites", 16, 0.13F, true, 24, 2.5F},
          {"far-sprites", 64, 0.02F, false, 1000, 30},
          {"big-textures", 16, 0.13F, true, 0, 0, 1024},
          {"plain-1000", 1000, 0.001F, true}};
}

cImage enlarged(const cImage& picture, int side) {
  cImage large{side, side};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      // The pattern in the lowest bits makes each texel differ from its neighbors, so that a wrong one shows.
      large.at(x, y) = picture.at(x * picture.width() / side, y * picture.height() / side) ^
                       static_cast<cPixel>(x % 4 << 9 | y % 4 << 1);
    }
  }
  return large;
}

struct cLevel {
  cGridMap map;
  cGridLook look;
  cImage pillar = pillarPicture();
  cImage ghost = pillar;
  std::vector<cSprite> sprites;
  std::vector<cGridEye> eyes;

  cLevel(const cRow& row, const cOptions& options) : map(row.side, row.side) {
    std::mt19937 dice{options.seed};
    const auto share = [&] { return static_cast<float>(dice() % 65536) / 65536; };
    const auto bricks = [&] {
      return enlarged(brickPicture(static_cast<cPixel>(dice()) | 0x404040), row.textureSide);
    };
    constexpr int kinds = 3;
    for (int kind = 0; kind < kinds; ++kind) look.walls.push_back({{bricks(), bricks(), bricks(), bricks()}});
    if (row.hasTexturedFlats) {
      look.floor.picture = bricks();
      look.ceiling.picture = bricks();
    }
    const int middle = row.side / 2;
    for (int z = 0; z < row.side; ++z) {
      for (int x = 0; x < row.side; ++x) {
        const bool isByEye = std::abs(x - middle) + std::abs(z - middle) <= 1;
        if (!isByEye && share() < row.wallShare) map.set(x, z, static_cast<cCell>(1 + dice() % kinds));
      }
    }
    const auto around = [&](float reach) {
      const auto scatter = [&] { return static_cast<float>(middle) + 0.5F + reach * (2 * share() - 1); };
      return cGridPoint{scatter(), scatter()};
    };
    for (cPixel& pixel : ghost.pixels()) pixel &= 0x80FFFFFF;
    for (int index = 0; index < row.sprites; ++index) {
      sprites.push_back({index % 4 == 0 ? &ghost : &pillar, around(row.spriteReach)});
    }
    for (int frame = 0; frame < options.frames; ++frame) {
      const float turns = (static_cast<float>(frame) + share()) / static_cast<float>(options.frames);
      eyes.push_back({around(0.3F), turns * radians(360)});
    }
  }
};

/// @return Whether the pictures agree.
bool runRow(const cRow& row, const cOptions& options) {
  const cLevel level{row, options};
  cRayCaster caster{level.look};
  cImage ours{options.size.first, options.size.second};
  cImage plain = ours;
  const auto drawOurs = [&](const cGridEye& eye) { caster.draw(ours, level.map, eye, level.sprites); };
  const auto drawPlain = [&](const cGridEye& eye) {
    drawByColumns(plain, level.look, level.map, eye, level.sprites);
  };

  double differing = 0;
  for (const cGridEye& eye : level.eyes) {
    drawOurs(eye);
    drawPlain(eye);
    const auto pixels = ours.pixels();
    const double count = std::inner_product(pixels.begin(), pixels.end(), plain.pixels().begin(), 0,
                                            std::plus{}, std::not_equal_to{});
    differing = std::max(differing, count / static_cast<double>(pixels.size()));
  }

  const auto millisecondsOf = [&](const auto& draw) {
    draw(level.eyes.back());  // Its picture comes back into the cache, where a window's stays.
    const double start = cpuSeconds();
    for (const cGridEye& eye : level.eyes) draw(eye);
    return 1000.0 * (cpuSeconds() - start) / options.frames;
  };
  double oursMs = infinity;
  double plainMs = infinity;
  for (int round = 0; round < options.rounds; ++round) {
    oursMs = std::min(oursMs, millisecondsOf(drawOurs));
    plainMs = std::min(plainMs, millisecondsOf(drawPlain));
  }
  std::printf("%-13s%9.3f%9.3f%7.2fx%9.4f%%\n", row.name.c_str(), oursMs, plainMs, plainMs / oursMs,
              100 * differing);
  noteRatio("Ray caster, against a plain loop", row.name, plainMs / oursMs);
  if (!options.pictureFolder.empty()) {
    writeImage(std::filesystem::path{options.pictureFolder} / (row.name + "-raywick.png"), ours);
    writeImage(std::filesystem::path{options.pictureFolder} / (row.name + "-plain.png"), plain);
  }
  return differing <= mostDiffering;
}

}  // namespace

int run(cCommandLine& line) {
  cOptions options;
  line.addScenes(options.scenes, allRows());
  line.addSize(options.size);
  line.addSeed(options.seed, "Picks the maps, the sprites' places and the views");
  line.addPictureFolder(options.pictureFolder);
  line.addRounds(options.rounds);
  line.addFrames(options.frames);
  line.addAvx2Flag();
  line.parse(
      "Times raywick's ray caster beside a plain loop over the columns. It fails if their pictures differ.");

  std::printf(
      "Milliseconds a ray cast frame at %dx%d, in CPU time on one thread: the best of %d rounds of %d "
      "frames.\n"
      "raywick runs on %s. 'differ' is the share of pixels that are not equal, in the worst frame.\n\n",
      options.size.first, options.size.second, options.rounds, options.frames, simdName().c_str());
  std::printf("scene          raywick    plain   ratio    differ\n");
  bool allAgree = true;
  for (const cRow& row : allRows()) {
    if (options.scenes.empty() || std::ranges::count(options.scenes, row.name) > 0) {
      allAgree = runRow(row, options) && allAgree;
    }
  }
  return allAgree ? 0 : 1;
}

}  // namespace raywick::bench
