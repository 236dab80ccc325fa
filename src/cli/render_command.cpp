#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <type_traits>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shot.hpp"
#include "raywick/base/file.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/render/renderer.hpp"

namespace raywick::cli {
namespace {

namespace fs = std::filesystem;
using cClock = std::chrono::steady_clock;
using cMilliseconds = std::chrono::duration<double, std::milli>;

/// Frame numbers are padded to this many digits or more, so that their files sort in order.
constexpr std::size_t fewestFrameDigits = 4;

/// What `--stats` reports of the frames.
struct cTally {
  cMilliseconds tracing{};
  cRayCounts firstFrame;
};

fs::path outputOf(const cArguments& arguments, int frame) {
  const std::string stem = arguments.file.value_or("showcase").stem().string();
  fs::path path =
      arguments.output.value_or(stem + (arguments.mode == cMode::depth ? "-render.pfm" : "-render.png"));
  if (arguments.frames == 1) return path;
  const std::size_t digits = std::max(fewestFrameDigits, std::to_string(arguments.frames - 1).size());
  std::string number = std::to_string(frame);
  number.insert(0, digits - number.size(), '0');
  return path.replace_filename(path.stem().string() + "-" + number + path.extension().string());
}

/// Refuses now what would otherwise fail only after the long work.
void checkOutputs(const cSceneFile& source, const cArguments& arguments) {
  for (int frame = 0; frame < arguments.frames; ++frame) {
    const fs::path output = outputOf(arguments, frame);
    protectInputs(source, output);
    std::error_code missing;
    if (frame == 0 || fs::exists(output, missing)) checkWritable(output);
  }
}

bool hasSurface(const cObject& object) {
  const cGeometry* geometry = object.geometry();
  return geometry == nullptr || geometry->primitiveCount() > 0;
}

template <class Picture>
cTally renderFrames(cRenderer& renderer, const cView& view, cSize size, const cArguments& arguments) {
  const cRenderOptions still;
  cFrameOptions options{.mode = arguments.mode == cMode::normal ? cRenderMode::normal : cRenderMode::shaded,
                        .samples = arguments.samples.value_or(still.samples),
                        .bounces = arguments.bounces.value_or(still.bounces)};
  Picture picture{size.width, size.height};
  cProgressBar bar;
  cTally tally;
  for (int frame = 0; frame < arguments.frames; ++frame) {
    const cCamera2 camera = viewInFrame(view, arguments, frame).camera(size.width, size.height);
    const auto showProgress = [&](double share) { bar.show((frame + share) / arguments.frames); };
    const cClock::time_point start = cClock::now();
    cRayCounts counts;
    if constexpr (std::is_same_v<Picture, cDepthImage>) {
      counts = renderer.render(camera, picture);
    } else {
      options.progress = showProgress;
      counts = renderer.render(camera, picture, options);
    }
    tally.tracing += cClock::now() - start;
    if (frame == 0) tally.firstFrame = counts;
    if (!arguments.noOutput) writeImage(outputOf(arguments, frame), picture);
    showProgress(1);
  }
  return tally;
}

void printStats(int threads, cMilliseconds loading, cMilliseconds eachFrame, const cRayCounts& counts) {
  constexpr int timeDigits = 6;
  std::cout << jsonObject({{"simd", '"' + simdName() + '"'},
                           {"threads", std::to_string(threads)},
                           {"load_ms", numberText(loading.count(), timeDigits)},
                           {"frame_ms", numberText(eachFrame.count(), timeDigits)},
                           {"eye_rays", std::to_string(counts.eyeRays)},
                           {"eye_hits", std::to_string(counts.eyeHits)},
                           {"shadow_rays", std::to_string(counts.shadowRays)},
                           {"reflect_rays", std::to_string(counts.reflectRays)},
                           {"refract_rays", std::to_string(counts.refractRays)}})
            << '\n';
}

}  // namespace

void runRender(const cArguments& arguments) {
  const cClock::time_point start = cClock::now();
  cSceneFile source = openSceneFile(arguments);
  if (!arguments.noOutput) checkOutputs(source, arguments);
  cScene& scene = source.scene;
  if (std::ranges::none_of(scene.objects, hasSurface)) {
    throw cError(arguments.file.value_or(""), 0,
                 "it has only lines and points, and no surface for rays to hit; 'raywick wire' draws it");
  }
  const cView own = scene.view.value_or(cView{});
  const cSize size = arguments.size.value_or(cSize{own.width, own.height});
  const cView view = setView(scene, arguments, size);
  cRenderer renderer{scene, arguments.threads};
  const cMilliseconds loading = cClock::now() - start;

  cTally tally;
  if (arguments.mode == cMode::depth) {
    tally = renderFrames<cDepthImage>(renderer, view, size, arguments);
  } else if (extensionOf(outputOf(arguments, 0)) == "pfm") {
    tally = renderFrames<cFloatImage>(renderer, view, size, arguments);
  } else {
    tally = renderFrames<cImage>(renderer, view, size, arguments);
  }

  if (!arguments.noOutput && !arguments.output) {
    const std::string last = outputOf(arguments, arguments.frames - 1).string();
    say("wrote " + (arguments.frames > 1 ? outputOf(arguments, 0).string() + " to " + last : last));
  }
  if (arguments.stats)
    printStats(renderer.threads(), loading, tally.tracing / arguments.frames, tally.firstFrame);
}

}  // namespace raywick::cli
