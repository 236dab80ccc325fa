// Times wireframes beside Bresenham's lines and AGG's, and checks that the pictures agree.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <functional>

#include "command_line.hpp"
#include "contest.hpp"
#include "line_peers.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/render/renderer.hpp"

namespace raywick::bench {
namespace {

constexpr int width = 1920;
constexpr int height = 1080;

/// The share of lit pixels that may have no match beside them in the other picture. A step that falls
/// just between two pixels may go either way, and where lines cross, that changes which one shows.
constexpr double mostUnmatched = 0.005;

struct cOptions {
  std::vector<std::string> scenes;
  std::string only;
  std::string pictureFolder;
  int rounds = 11;
  int frames = 6;
};

/// Hills upon hills, from -1 to 1 or a little more.
double hillsAt(double x, double y) {
  double sum = 0;
  for (int octave = 0; octave < 6; ++octave) {
    const double waves = 2 * pi * (1 << octave);
    sum += std::sin(waves * x + 1.7 * octave) * std::cos(waves * y + 2.9 * octave) / (2 << octave);
  }
  return sum;
}

cScene mapScene(int side) {
  cHeightMap map;
  std::vector<double> heights(static_cast<std::size_t>(side));
  for (int row = 0; row < side; ++row) {
    for (std::size_t column = 0; column < heights.size(); ++column) {
      heights[column] = hillsAt(static_cast<double>(column) / side, 1.0 * row / side) * side / 8;
    }
    map.addRow(heights);
  }
  cScene scene;
  scene.add(map);
  return scene;
}

/// A lumpy ring of triangles, with 104,400 edges.
cScene meshScene() {
  constexpr std::uint32_t around = 290;
  constexpr std::uint32_t across = 120;
  const auto vertexAt = [](std::uint32_t i, std::uint32_t j) { return i % around * across + j % across; };
  cMesh mesh;
  for (std::uint32_t i = 0; i < around; ++i) {
    for (std::uint32_t j = 0; j < across; ++j) {
      const double u = 1.0 * i / around;
      const double v = 1.0 * j / across;
      const cVectorD onTube = cTransformD::rotate('z', 2 * pi * v).direction({1 + hillsAt(u, v) / 3, 0, 0});
      mesh.vertices.push_back(
          cTransformD::rotate('y', 2 * pi * u).direction(onTube + cVectorD{2.2, 0, 0}).as<float>());
      mesh.addFace(std::array{vertexAt(i, j), vertexAt(i + 1, j), vertexAt(i + 1, j + 1)});
      mesh.addFace(std::array{vertexAt(i, j), vertexAt(i + 1, j + 1), vertexAt(i, j + 1)});
    }
  }
  cScene scene;
  scene.add(mesh);
  return scene;
}

struct cRow {
  std::string name;
  std::function<cScene()> scene;
  cPose pose;
};

std::vector<cRow> allRows() {
  constexpr cViewpoint isometric = cViewpoint::isometric;
  return {{"map500", [] { return mapScene(500); }, {.projection = isometric}},
          {"zoomed", [] { return mapScene(500); }, {.projection = isometric, .zoom = 20}},
          {"mesh", meshScene, {}},
          {"map50", [] { return mapScene(50); }, {.projection = isometric}}};
}

/// The wires of `scene`, in bright colors that change along every edge.
cWires coloredWires(const cScene& scene) {
  cWires wires = wiresOf(scene);
  const float radius = cPivot::of(scene).radius;
  std::ranges::transform(wires.vertices, wires.colors.begin(), [radius](const cVector& vertex) {
    const auto level = [radius](float place) {
      return static_cast<int>(160 + 95 * std::sin(8 * place / radius));
    };
    return packPixel(level(vertex.x), level(vertex.y), level(vertex.z));
  });
  return wires;
}

/// The share of the lit pixels of `one` for which `matches` none of the nine around them in `other`.
template <class Matches>
double unmatchedShare(const cImage& one, const cImage& other, const Matches& matches) {
  double lit = 0;
  double unmatched = 0;
  for (int y = 1; y < height - 1; ++y) {
    for (int x = 1; x < width - 1; ++x) {
      if (greenOf(one.at(x, y)) < 32) continue;
      bool found = false;
      for (int near = 0; near < 9; ++near) {
        found = found || matches(one.at(x, y), other.at(x + near % 3 - 1, y + near / 3 - 1));
      }
      ++lit;
      if (!found) ++unmatched;
    }
  }
  return lit > 0 ? unmatched / lit : 1;
}

bool isLit(cPixel /*one*/, cPixel other) { return greenOf(other) > 0; }

bool isAlike(cPixel one, cPixel other) {
  const auto gap = [&](auto levelOf) { return std::abs(levelOf(one) - levelOf(other)); };
  return std::max({gap(redOf), gap(greenOf), gap(blueOf)}) <= 4;
}

struct cEntry {
  std::string name;
  std::function<void(const cShot&, cImage&)> draw;
  double bestMs = infinity;
  cImage picture{width, height};
};

/// How many times as fast two threads draw `shots` as one, in wall time.
double gainOfTwoThreads(const cWires& wires, std::span<const cShot> shots, cLineStyle style, int rounds) {
  std::array renderers{cWireRenderer{wires, 1}, cWireRenderer{wires, 2}};
  std::array<double, 2> best{infinity, infinity};
  cImage picture{width, height};
  for (int turn = 0; turn < 2 * rounds; ++turn) {
    const auto which = static_cast<std::size_t>(turn % 2);
    renderers[which].draw(shots.back(), picture, {.lines = style});
    const double start = wallSeconds();
    for (const cShot& shot : shots) renderers[which].draw(shot, picture, {.lines = style});
    best[which] = std::min(best[which], wallSeconds() - start);
  }
  return best[0] / best[1];
}

/// @return Whether the pictures agree.
bool runRow(const cRow& row, const cOptions& options) {
  const cScene scene = row.scene();
  const cWires wires = coloredWires(scene);
  const cView view = fittedView(scene, row.pose.projection, 1.0F * width / height);
  std::vector<cShot> shots;
  for (cPose pose = row.pose; std::ssize(shots) < options.frames; pose.turn.y += 0.02F) {
    shots.push_back(shotOf(view, cPivot::of(scene), pose, width, height));
  }

  cWireRenderer renderer{wires, 1};
  cLinePeer peer{wires};
  std::array<cEntry, 4> entries{
      {{"sharp",
        [&](auto& shot, auto& picture) { renderer.draw(shot, picture, {.lines = cLineStyle::sharp}); }},
       {"bresenham", [&](auto& shot, auto& picture) { peer.drawBresenham(shot, picture); }},
       {"smooth", [&](auto& shot, auto& picture) { renderer.draw(shot, picture); }},
       {"agg", [&](auto& shot, auto& picture) { peer.drawAgg(shot, picture); }}}};
  for (int round = 0; round < options.rounds; ++round) {
    for (cEntry& entry : entries) {
      if (!options.only.empty() && options.only != entry.name) continue;
      entry.draw(shots.back(),
                 entry.picture);  // Its picture comes back into the cache, where a window's stays.
      const double start = cpuSeconds();
      for (const cShot& shot : shots) entry.draw(shot, entry.picture);
      entry.bestMs = std::min(entry.bestMs, 1000.0 * (cpuSeconds() - start) / options.frames);
    }
  }

  const auto differ = [](const cEntry& one, const cEntry& other, const auto& matches) {
    return std::max(unmatchedShare(one.picture, other.picture, matches),
                    unmatchedShare(other.picture, one.picture, matches));
  };
  const auto& [sharp, bresenham, smooth, agg] = entries;
  const double sharpDiffer = differ(sharp, bresenham, isAlike);
  const double smoothDiffer = differ(smooth, agg, isLit);
  std::printf("%-8s%8zu%9.3f%11.3f%7.2fx%8.3f%%%9.3f%9.3f%7.2fx%8.3f%%", row.name.c_str(), wires.edges.size(),
              sharp.bestMs, bresenham.bestMs, bresenham.bestMs / sharp.bestMs, 100 * sharpDiffer,
              smooth.bestMs, agg.bestMs, agg.bestMs / smooth.bestMs, 100 * smoothDiffer);
  if (options.only.empty()) {
    for (const cLineStyle style : {cLineStyle::sharp, cLineStyle::smooth}) {
      std::printf("%8.2fx", gainOfTwoThreads(wires, shots, style, options.rounds));
    }
  }
  std::printf("\n");
  noteRatio("Sharp lines, against Bresenham", row.name, bresenham.bestMs / sharp.bestMs);
  noteRatio("Smooth lines, against AGG", row.name, agg.bestMs / smooth.bestMs);
  for (const cEntry& entry : entries) {
    if (options.pictureFolder.empty()) break;
    writeImage(std::filesystem::path{options.pictureFolder} / (row.name + "-" + entry.name + ".png"),
               entry.picture);
  }
  return !options.only.empty() || std::max(sharpDiffer, smoothDiffer) <= mostUnmatched;
}

}  // namespace

int run(cCommandLine& line) {
  cOptions options;
  line.addScenes(options.scenes, allRows());
  line.addOnly(options.only, {"sharp", "bresenham", "smooth", "agg"});
  line.addPictureFolder(options.pictureFolder);
  line.addRounds(options.rounds);
  line.addFrames(options.frames);
  line.addAvx2Flag();
  line.parse(
      "Times raywick's wireframes beside Bresenham's lines and AGG's. It fails if their pictures differ.");

  std::printf(
      "Milliseconds a wireframe at %dx%d, in CPU time on one thread: the best of %d rounds of %d frames.\n"
      "raywick runs on %s. All clear the picture, and all but AGG draw color gradients.\n"
      "'differ' is the share of lit pixels with no match beside them in the other picture.\n"
      "The last two columns are the gain from a second thread, in wall time.\n\n",
      width, height, options.rounds, options.frames, simdName().c_str());
  std::printf(
      "scene      edges    sharp  bresenham   ratio   differ   smooth      agg   ratio   differ    sharp   "
      "smooth\n");
  bool allAgree = true;
  for (const cRow& row : allRows()) {
    if (options.scenes.empty() || std::ranges::count(options.scenes, row.name) > 0) {
      allAgree = runRow(row, options) && allAgree;
    }
  }
  return allAgree ? 0 : 1;
}

}  // namespace raywick::bench
