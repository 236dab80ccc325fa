// Times rays that go every way, and building the tree, beside Embree, and checks that the answers agree.

#include <cstdio>
#include <filesystem>
#include <map>

#include "command_line.hpp"
#include "embree_rays.hpp"
#include "raywick/render/renderer.hpp"
#include "raywick/trace/tracer.hpp"

namespace raywick::bench {
namespace {

struct cOptions {
  std::vector<std::string> scenes;
  std::vector<std::string> meshes;
  int rounds = 7;
  std::size_t rayCount = 1 << 17;
  bool withPeer = true;
};

/// The results of a program's batches go to the same memory again and again, as Embree's do.
constexpr std::size_t batchSize = 1024;

/// Rays that start anywhere within the geometry's box, but in no sphere, and go any way.
std::vector<cRay> strayRays(const cStage& stage, const cTracer& tracer, std::size_t count) {
  cStageDice dice;
  const cBox box = stage.geometry.bounds();
  std::vector<cRay> rays;
  while (rays.size() < count) {
    const cRay ray{box.center() + box.size() * dice.inCube() / 2, dice.direction()};
    const cHit hit = tracer.nearest(ray).value_or(cHit{});
    if (stage.geometry.spheres.empty() || dot(hit.faceNormal, ray.dir) <= 0) rays.push_back(ray);
  }
  return rays;
}

/// Rays that leave the surfaces as light leaves chalk, in no order.
std::vector<cRay> bouncedRays(const cStage& stage, const cTracer& tracer, std::size_t count) {
  cStageDice dice;
  const float lift = 1e-4F * length(stage.geometry.bounds().size());
  std::vector<cRay> rays;
  for (const cHit& hit : tracer.nearest(strayRays(stage, tracer, count))) {
    if (!hit) continue;
    const cVector normal = facing(hit.dir, hit.faceNormal);
    const cRay ray{hit.position + normal * lift, normal + dice.direction()};
    const cHit next = tracer.nearest(ray).value_or(cHit{});
    if (stage.geometry.spheres.empty() || dot(next.faceNormal, ray.dir) <= 0) rays.push_back(ray);
  }
  for (std::size_t again = 0; rays.size() < count; ++again)
    rays.push_back({rays.at(again).start, dice.direction()});
  return rays;
}

/// Rays that graze an edge go either way by rounding, so a few may differ.
bool agree(std::span<const float> ours, std::span<const float> theirs, float size) {
  std::size_t different = 0;
  for (std::size_t index = 0; index < ours.size(); ++index) {
    if (ours[index] != theirs[index] && !(abs(ours[index] - theirs[index]) < 1e-4F * size)) ++different;
  }
  return different <= ours.size() / 5000;
}

void traceInBatches(const cTracer& tracer, const cScatteredJob& job) {
  std::vector<cHit> hits(batchSize);
  for (std::size_t first = 0; first < job.rays.size(); first += batchSize) {
    if (job.wantsAny) {
      const std::vector<bool> blocked = tracer.occluded(job.rays.subspan(first, batchSize), job.reach);
      std::transform(blocked.begin(), blocked.end(), &job.distances[first],
                     [&](bool is) { return is ? -infinity : job.reach; });
    } else {
      tracer.nearest(job.rays.subspan(first, batchSize), hits);
      std::ranges::transform(hits, &job.distances[first], &cHit::distance);
    }
  }
}

void traceSingly(const cTracer& tracer, const cScatteredJob& job) {
  std::ranges::transform(job.rays, job.distances.begin(), [&](const cRay& ray) {
    if (job.wantsAny) return tracer.occluded(ray, job.reach) ? -infinity : job.reach;
    const std::optional<cHit> hit = tracer.nearest(ray);
    return hit ? hit->distance : infinity;
  });
}

class cReport {
 public:
  explicit cReport(const cOptions& chosen) : options(chosen) {}

  void timeScene(const std::string& name, cStage stage) {
    stage.floorReach = 0;
    const cScene scene = stage.scene();
    const cTracer tracer{scene, 1};
    const std::vector<cRay> bounced = bouncedRays(stage, tracer, options.rayCount);
    timeRays(name, "stray", stage, tracer, strayRays(stage, tracer, options.rayCount), false);
    timeRays(name, "bounced", stage, tracer, bounced, false);
    timeRays(name, "occluded", stage, tracer, bounced, true);

    // Ours starts from the scene, so it takes the geometry apart as well. Embree builds at its usual quality.
    std::vector<cRunner> builders{{"", [&] { cTracer{scene, 1}.occluded(cRay{}); }}};
    if (options.withPeer) builders.push_back({"", embreeBuilder(stage)});
    takeTurns(builders, options.rounds);
    const double ratio = builders.back().bestSeconds / builders[0].bestSeconds;
    std::printf("%-18s%-9s%9.2f ms, Embree %.2f ms: %.2fx\n", name.c_str(), "build",
                1000 * builders[0].bestSeconds, 1000 * builders.back().bestSeconds, ratio);
    means["builds"].add(ratio);
    noteRatio("Building a tree, against Embree", name, ratio);
  }

  int finish() const {
    std::printf("\nGeometric means:\n");
    for (const auto& [what, mean] : means) std::printf("  %-26s%.2fx\n", what.c_str(), mean.value());
    return allAgree ? 0 : 1;
  }

 private:
  void timeRays(const std::string& name, const char* kind, const cStage& stage, const cTracer& tracer,
                std::span<const cRay> rays, bool wantsAny) {
    const float size = length(stage.geometry.bounds().size());
    const float reach = wantsAny ? size / 2 : infinity;
    std::vector<float> distances(rays.size());
    const cScatteredJob job{rays, reach, wantsAny, distances};
    std::vector<cRunner> runners{{"batch", [&] { traceInBatches(tracer, job); }},
                                 {"single", [&] { traceSingly(tracer, job); }}};
    if (options.withPeer) std::ranges::move(scatteredEmbrees(stage, job), std::back_inserter(runners));

    std::vector<float> first;
    bool isRight = true;
    for (cRunner& runner : runners) {
      takeTurns({&runner, 1}, 1);
      if (first.empty()) first = distances;
      isRight = isRight && agree(first, distances, size);
    }
    allAgree = allAgree && isRight;

    // After that heat, only Embree's fastest calls go on, and those that take one ray.
    const auto isSingle = [](const cRunner& runner) { return runner.name.starts_with("single"); };
    const auto peers = [&] { return std::span{runners}.subspan(options.withPeer ? 2 : 0); };
    const double limit = 1.25 * std::ranges::min(peers(), {}, &cRunner::bestSeconds).bestSeconds;
    runners.erase(std::remove_if(
                      runners.begin() + 2, runners.end(),
                      [&](const cRunner& runner) { return runner.bestSeconds > limit && !isSingle(runner); }),
                  runners.end());
    takeTurns(runners, options.rounds - 1);
    std::ranges::sort(peers(), {}, &cRunner::bestSeconds);
    const cRunner& best = peers()[0];
    const cRunner& single = *std::ranges::find_if(peers(), isSingle);

    const auto rate = [&](const cRunner& runner) {
      return static_cast<double>(rays.size()) / runner.bestSeconds / 1e6;
    };
    std::printf("%-18s%-9s%9.1f%9.1f%8.2fx%9.1f%9.1f%8.2fx  %s%s\n", name.c_str(), kind, rate(runners[0]),
                rate(best), rate(runners[0]) / rate(best), rate(runners[1]), rate(single),
                rate(runners[1]) / rate(single), best.name.c_str(), isRight ? "" : "  THE ANSWERS DIFFER");
    std::fflush(stdout);
    const std::string query = wantsAny ? "occluded" : "nearest";
    means[query + ", in batches"].add(rate(runners[0]) / rate(best));
    means[query + ", one a call"].add(rate(runners[1]) / rate(single));
    noteRatio("Rays in batches, against Embree's best", name + ", " + kind, rate(runners[0]) / rate(best));
    noteRatio("One ray a call, against Embree", name + ", " + kind, rate(runners[1]) / rate(single));
  }

  const cOptions& options;
  std::map<std::string, cMean> means;
  bool allAgree = true;
};

}  // namespace

int run(cCommandLine& line) {
  cOptions options;
  line.addScenes(options.scenes, allRows());
  line.addFiles("--mesh", options.meshes, "These mesh files");
  line.addRounds(options.rounds);
  bool isQuick = false;
  line.addFlag("--quick", isQuick, "An eighth of the rays");
  line.addFlag("!--alone", options.withPeer, "Leave Embree out, as for a profiler");
  line.addAvx2Flag();
  line.parse("Times raywick's ray queries beside Embree's. It fails if their answers differ.");
  if (isQuick) options.rayCount /= 8;
  if (options.scenes.empty() && options.meshes.empty()) {
    options.scenes = {"576-spheres", "sphereflake", "120k-spheres", "70k-triangles"};
  }

  std::printf(
      "Million rays a second, in CPU time on one thread: the best of %d rounds. raywick runs on %s.\n\n",
      options.rounds, simdName().c_str());
  std::printf("%-27s%9s%9s%9s%9s%9s%9s  %s\n", "", "batch", "Embree", "ratio", "single", "Embree", "ratio",
              "Embree's best");
  cReport report{options};
  for (const cRow& row : allRows()) {
    if (std::ranges::count(options.scenes, row.name) > 0) report.timeScene(row.name, row.make());
  }
  for (const std::string& path : options.meshes) {
    report.timeScene(std::filesystem::path{path}.stem().string().substr(0, 17), stageFromFile(path));
  }
  return report.finish();
}

}  // namespace raywick::bench
