#include <algorithm>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>

#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/outputs.hpp"
#include "cli/ray_job.hpp"
#include "image/image_formats.hpp"
#include "raywick/base/file.hpp"

namespace raywick::cli {
namespace {

/// Ctrl-C is answered between passes. Shorter ones would spend more of their time on getting started.
constexpr cMilliseconds passTime{400};

/// A shaded frame of this many eye rays, which is 3840x2160 with 16 samples, is done in a second or two. One
/// pass spares it the 12 bytes a pixel that cRenderer::refine() keeps.
constexpr double mostRaysInOnePass = 1 << 27;

/// Is told which share of a frame is done.
using cProgress = std::function<void(double)>;

/// What went into a frame.
struct cTraced {
  cRayCounts counts;
  int samples = 0;
};

/// Adds samples until there are enough, or the user has had enough.
template <class Picture>
cTraced traceInPasses(cRenderer& renderer, const cCamera2& camera, Picture& picture, cFrameOptions options,
                      const cProgress& progress) {
  const int wanted = std::exchange(options.samples, 1);
  cTraced done;
  options.progress = [&](double share) { progress((done.samples + share * options.samples) / wanted); };
  renderer.restart();
  while (true) {
    const cClock::time_point start = cClock::now();
    done.counts += renderer.refine(camera, picture, options);
    done.samples += options.samples;
    if (done.samples == wanted || wasInterrupted()) return done;
    const double fitting = options.samples * (passTime / (cClock::now() - start));
    options.samples = static_cast<int>(limited(fitting, 1, wanted - done.samples));
  }
}

template <class Picture>
cTraced trace(cRenderer& renderer, const cCamera2& camera, Picture& picture, const cFrameOptions& options,
              const cProgress& progress) {
  if constexpr (std::is_same_v<Picture, cDepthImage>) {
    return {renderer.render(camera, picture, options.crop), 1};
  } else {
    const bool isQuick = options.mode != cRenderMode::path && options.mode != cRenderMode::ao &&
                         static_cast<double>(picture.pixels().size()) * options.samples <= mostRaysInOnePass;
    if (options.samples > 1 && !isQuick) return traceInPasses(renderer, camera, picture, options, progress);
    cFrameOptions watched = options;
    watched.progress = progress;
    return {renderer.render(camera, picture, watched), options.samples};
  }
}

cImage partOf(const cImage& whole, const cRegion& region) {
  cImage part{region.size.width, region.size.height};
  for (int y = 0; y < part.height(); ++y) {
    std::copy_n(&whole.at(region.corner.x, region.corner.y + y), part.width(), &part.at(0, y));
  }
  return part;
}

/// What there is to say when the frames are done, or cut short.
struct cTally {
  cMilliseconds tracing{};
  cRayCounts firstFrame;
  int lastFrame = 0;
  int lastSamples = 0;
};

/// Traces the frames at the size of @p picture, and writes what `finish(picture)` makes of each.
template <class Picture, class Finish = std::identity>
cTally renderFrames(cRenderer& renderer, const cRayJob& job, const cArguments& arguments, Picture picture,
                    const Finish& finish = {}) {
  const cFrameRange frames = arguments.framesToMake();
  cProgressBar bar;
  cTally tally;
  for (int frame = frames.first; frame <= frames.last; ++frame) {
    const cProgress progress = [&](double share) {
      bar.show((frame - frames.first + share) / frames.count());
    };
    const cClock::time_point start = cClock::now();
    const cTraced traced = trace(renderer, job.camera(arguments, frame), picture, job.options, progress);
    tally.tracing += cClock::now() - start;
    if (frame == frames.first) tally.firstFrame = traced.counts;
    tally.lastFrame = frame;
    tally.lastSamples = traced.samples;
    if (!arguments.noOutput) {
      const std::filesystem::path output = outputOf(arguments, frame);
      writeUninterrupted(output, encodeImage(output, finish(picture)));
    }
    if (wasInterrupted()) break;
    progress(1);
  }
  return tally;
}

cTally renderJob(cRenderer& renderer, cRayJob job, const cArguments& arguments) {
  const bool isDepth = arguments.mode == cViewerMode::depth;
  const bool isLinear = extensionOf(outputOf(arguments, 0)) == "pfm";
  const cRegion part = arguments.crop.value_or(cRegion{job.size});
  if (arguments.crop && isDepth && !isLinear) {
    // Grays run from the nearest to the farthest thing in the whole picture, so all of it must be traced.
    return renderFrames(renderer, job, arguments, cDepthImage{job.size.width, job.size.height},
                        [&](const cDepthImage& whole) { return partOf(shownAsGray(whole), part); });
  }
  job.options.crop = cCrop{job.size.width, job.size.height, part.corner};
  const auto [width, height] = part.size;
  if (isDepth) return renderFrames(renderer, job, arguments, cDepthImage{width, height});
  if (isLinear) return renderFrames(renderer, job, arguments, cFloatImage{width, height});
  return renderFrames(renderer, job, arguments, cImage{width, height});
}

cFields fieldsOf(const cRayCounts& counts) {
  return {{"eye_rays", std::to_string(counts.eyeRays)},
          {"eye_hits", std::to_string(counts.eyeHits)},
          {"shadow_rays", std::to_string(counts.shadowRays)},
          {"reflect_rays", std::to_string(counts.reflectRays)},
          {"refract_rays", std::to_string(counts.refractRays)}};
}

}  // namespace

void runRender(const cArguments& arguments) {
  const cClock::time_point start = cClock::now();
  cScene scene = openForOutputs(arguments).scene;
  const cRayJob job = rayJobOf(scene, arguments);
  if (arguments.crop && !job.holds(*arguments.crop)) {
    throw cUsageError("--crop: " + toText(*arguments.crop) + " reaches outside the picture of " +
                      toText(job.size));
  }
  cRenderer renderer{scene, arguments.threads};
  const cMilliseconds loading = cClock::now() - start;

  catchInterrupts();
  const cTally tally = renderJob(renderer, job, arguments);
  if (wasInterrupted()) {
    const std::string saved =
        arguments.noOutput ? "" : ": saved " + outputOf(arguments, tally.lastFrame).string();
    say("interrupted" + saved + " with " + std::to_string(tally.lastSamples) + " of " +
        std::to_string(job.options.samples) + " samples");
    endAsInterrupted();
  }
  report(arguments, {renderer.threads(), loading, tally.tracing, fieldsOf(tally.firstFrame)});
}

}  // namespace raywick::cli
