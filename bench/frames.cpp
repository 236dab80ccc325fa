// Times frames of eye rays, shadow rays and shading beside Embree, and checks that the pictures agree.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "../tools/differing_pixels.hpp"
#include "command_line.hpp"
#include "contest.hpp"
#include "embree.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/render/renderer.hpp"

namespace raywick::bench {
namespace {

constexpr int width = 1280;
constexpr int height = 720;
static_assert(width % tileSide == 0 && height % tileSide == 0);

/// Two tracers round differently, so a few rays that graze an outline or a shadow's edge go different ways.
constexpr std::size_t mostDifferentPixels = width * height / 2000;

struct cOptions {
  std::vector<std::string> scenes;
  std::vector<std::string> files;
  std::string only;
  std::string pictureFolder;
  int threads = 1;
  int rounds = 11;
  int frames = 6;
  bool slowPeers = true;
};

/// One column of one row. It keeps its last picture for the check.
struct cEntry {
  std::string column;
  cContender contender;
  double bestMs = infinity;
  cImage picture{width, height};
};

/// CPU time for one thread, which other programs disturb least, and wall time for more.
double clockMs(int threads) { return 1000 * (threads == 1 ? cpuSeconds() : wallSeconds()); }

/// Draws the last `frames` frames of the camera's path once, and keeps the time of a frame if it is the best.
void runRound(cEntry& entry, const cStage& stage, int frames, const cOptions& options) {
  const double start = clockMs(options.threads);
  for (int frame = options.frames - frames; frame < options.frames; ++frame) {
    entry.contender.draw(stage.camera(frame, width, height), entry.picture);
  }
  entry.bestMs = std::min(entry.bestMs, (clockMs(options.threads) - start) / frames);
}

/// The `count` fastest of `contenders` in a short heat. More than one goes on, in case the heat was close.
std::vector<cEntry> finalists(const std::string& column, const std::vector<cContender>& contenders,
                              std::size_t count, const cStage& stage, const cOptions& options) {
  std::vector<cEntry> entries;
  entries.reserve(contenders.size());
  for (const cContender& contender : contenders) entries.push_back({column, contender});
  for (int round = 0; round < 2; ++round) {
    for (cEntry& entry : entries) runRound(entry, stage, 1, options);
  }
  std::ranges::sort(entries, {}, &cEntry::bestMs);
  entries.resize(std::min(count, entries.size()));
  for (cEntry& entry : entries) entry.bestMs = infinity;
  return entries;
}

cContender raywickContender(const cStage& stage, int threads) {
  const auto renderer = std::make_shared<cRenderer>(stage.scene(), threads);
  return {simdName(), [renderer](const cCamera2& camera, cImage& picture) {
            renderer->render(camera, picture, {.samples = 1, .bounces = 0});
          }};
}

/// Times every contender that `options` asks for, in turns, and returns them from the fastest on.
std::vector<cEntry> race(const cStage& stage, const cOptions& options) {
  std::vector<cEntry> entries;
  const auto enter = [&](const std::string& column, bool slow, const auto& makeContenders) {
    if (options.only.empty() ? slow && !options.slowPeers : options.only != column) return;
    std::ranges::move(finalists(column, makeContenders(), slow ? 1 : 2, stage, options),
                      std::back_inserter(entries));
  };
  enter("raywick", false, [&] { return std::vector{raywickContender(stage, options.threads)}; });
  enter("tuned", false, [&] { return tunedEmbrees(stage, options.threads, cPacketWidth::upTo8); });
  enter("16-wide", false, [&] { return tunedEmbrees(stage, options.threads, cPacketWidth::of16); });
  if (!stage.geometry.spheres.empty()) {
    enter("built-in", true, [&] { return builtInSphereEmbrees(stage, options.threads); });
  }
  enter("single", true, [&] { return std::vector{singleRayEmbree(stage, options.threads)}; });

  for (int round = 0; round < options.rounds; ++round) {
    for (cEntry& entry : entries) {
      // The slow peers are only there for scale, and would take most of the run.
      const bool rests =
          round >= 2 && options.only.empty() && (entry.column == "built-in" || entry.column == "single");
      if (!rests) runRound(entry, stage, options.frames, options);
    }
  }
  std::ranges::sort(entries, {}, &cEntry::bestMs);
  return entries;
}

/// Embree's time over raywick's, or NaN if one of them did not run.
struct cResult {
  double ratio;
  double wideRatio;
  bool picturesAgree;
};

void printCell(double value, const char* unit) {
  if (std::isnan(value)) {
    std::printf("%10s", "-");
  } else {
    std::printf("%*.2f%s", 10 - static_cast<int>(std::strlen(unit)), value, unit);
  }
}

cResult runRow(const cRow& row, const cOptions& options) {
  const cStage stage = row.make();
  const std::vector<cEntry> entries = race(stage, options);
  const auto best = [&](const char* column) { return std::ranges::find(entries, column, &cEntry::column); };
  const auto ms = [&](const char* column) {
    return best(column) == entries.end() ? std::nan("") : best(column)->bestMs;
  };

  std::size_t different = 0;
  const auto tuned = best("tuned");
  for (const cEntry& entry : entries) {
    if (tuned != entries.end()) {
      different = std::max(different, differingPixels(entry.picture, tuned->picture, 1));
    }
    if (!options.pictureFolder.empty()) {
      writeImage(std::filesystem::path{options.pictureFolder} / (row.name + "-" + entry.column + ".png"),
                 entry.picture);
    }
  }

  const cResult result{ms("tuned") / ms("raywick"), ms("16-wide") / ms("raywick"),
                       different <= mostDifferentPixels};
  noteRatio("Frames, against tuned Embree", row.name, result.ratio);
  noteRatio("Frames, against 16-wide Embree", row.name, result.wideRatio);
  std::printf("%-14s", row.name.c_str());
  printCell(ms("raywick"), "");
  printCell(ms("tuned"), "");
  printCell(result.ratio, "x");
  printCell(ms("16-wide"), "");
  printCell(result.wideRatio, "x");
  printCell(ms("built-in"), "");
  printCell(ms("single"), "");
  std::printf("%8zu%s\n", different, result.picturesAgree ? "" : "  THE PICTURES DIFFER");
  std::fflush(stdout);
  return result;
}

std::vector<cRow> rowsFor(const cOptions& options) {
  std::vector<cRow> rows = allRows();
  if (options.scenes.empty() && options.files.empty()) return rows;
  std::erase_if(rows, [&](const cRow& row) { return std::ranges::count(options.scenes, row.name) == 0; });
  for (const std::string& path : options.files) {
    rows.push_back(
        {std::filesystem::path{path}.stem().string().substr(0, 14), [path] { return stageFromFile(path); }});
  }
  return rows;
}

int runAll(const cOptions& options) {
  std::printf(
      "Milliseconds a frame at %dx%d, in %s time on %d thread(s): the best of %d rounds of %d frames.\n",
      width, height, options.threads == 1 ? "CPU" : "wall", options.threads, options.rounds, options.frames);
  std::printf(
      "raywick runs on %s. Embree %s runs tuned with 8-wide packets, the same with 16-wide ones,\n"
      "with its built-in spheres, and with single rays. Each counts the fastest of its settings.\n"
      "'differ' is the most pixels in which any of them differs from tuned Embree.\n\n",
      simdName().c_str(), RTC_VERSION_STRING);
  std::printf("%-14s", "scene");
  for (const char* title : {"raywick", "tuned", "ratio", "16-wide", "ratio", "built-in", "single"}) {
    std::printf("%10s", title);
  }
  std::printf("%8s\n", "differ");
  bool allAgree = true;
  cMean mean;
  cMean wideMean;
  for (const cRow& row : rowsFor(options)) {
    const cResult result = runRow(row, options);
    allAgree = allAgree && result.picturesAgree;
    if (row.inMean && !std::isnan(result.ratio)) {
      mean.add(result.ratio);
      wideMean.add(result.wideRatio);
    }
  }
  if (!std::isnan(mean.value())) {
    std::printf("\nGeometric mean, the million spheres aside: %.2fx tuned", mean.value());
    if (!std::isnan(wideMean.value())) std::printf(", %.2fx 16-wide", wideMean.value());
    std::printf("\n");
  }
  return allAgree ? 0 : 1;
}

}  // namespace

int run(cCommandLine& line) {
  cOptions options;
  line.addScenes(options.scenes, allRows());
  line.addFiles("--file", options.files, "These meshes or molecules");
  line.addOnly(options.only, {"raywick", "tuned", "16-wide", "built-in", "single"});
  line.addFlag("!--quick", options.slowPeers, "Leave out built-in spheres and single rays");
  line.addPictureFolder(options.pictureFolder);
  line.addCount("--threads", options.threads, "With more than one, times are wall times", maxThreads);
  line.addRounds(options.rounds);
  line.addFrames(options.frames);
  line.addAvx2Flag();
  line.parse("Times raywick's frames beside Embree's. It fails if their pictures differ.");
  return runAll(options);
}

}  // namespace raywick::bench
