#include <algorithm>
#include <string>
#include <type_traits>

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/shot.hpp"
#include "raywick/base/file.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/render/renderer.hpp"

namespace raywick::cli {
namespace {

/// What `--stats` reports of the frames.
struct cTally {
  cMilliseconds tracing{};
  cRayCounts firstFrame;
};

template <class Picture>
cTally renderFrames(cRenderer& renderer, const cView& view, cSize size, const cArguments& arguments) {
  cFrameOptions options =
      stillOptions(view, arguments.mode == cMode::normal ? cRenderMode::normal : cRenderMode::shaded);
  options.samples = arguments.samples.value_or(options.samples);
  options.bounces = arguments.bounces;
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
  cSceneFile source = openForOutputs(arguments);
  cScene& scene = source.scene;
  if (!hasSurfaces(scene)) {
    throw cError(arguments.file.value_or(""), 0,
                 "it has only lines and points, and no surface for rays to hit; 'raywick wire' draws it");
  }
  const cSize size = sizeOf(scene, arguments);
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

  report(arguments, {renderer.threads(), loading, tally.tracing, fieldsOf(tally.firstFrame)});
}

}  // namespace raywick::cli
