#include "cli/ray_job.hpp"

#include <string>

#include "cli/shot.hpp"

namespace raywick::cli {
namespace {

void refuseIdleOptions(const cArguments& arguments, const cLens& lens) {
  if ((arguments.aperture || arguments.focus) && !isRandom(arguments.mode)) {
    throw cUsageError(std::string{arguments.aperture ? "--aperture" : "--focus"} +
                      ": only --mode path and --mode ao have a lens");
  }
  if (arguments.focus && !arguments.aperture && lens.aperture == 0) {
    throw cUsageError("--focus: everything is sharp without an --aperture");
  }
  if (arguments.exposure && !showsLight(arguments.mode)) {
    throw cUsageError("--exposure: a picture of depths or normals holds no light");
  }
}

}  // namespace

cCamera2 cRayJob::camera(const cArguments& arguments, int frame) const {
  return viewInFrame(view, arguments, frame).camera(size.width, size.height);
}

bool cRayJob::holds(const cRegion& region) const {
  return region.corner.x + region.size.width <= size.width &&
         region.corner.y + region.size.height <= size.height;
}

cRayJob rayJobOf(cScene& scene, const cArguments& arguments) {
  if (!hasSurfaces(scene)) {
    throw cError(arguments.file.value_or(""), 0,
                 "it has only lines and points, and no surface for rays to hit; 'raywick wire' draws it");
  }
  const cSize size = sizeOf(scene, arguments);
  const cView view = setView(scene, arguments, size);
  refuseIdleOptions(arguments, view.lens);
  cFrameOptions options = stillOptions(view, renderModeOf(arguments.mode));
  options.samples = arguments.mode == cViewerMode::depth ? 1 : arguments.samples.value_or(options.samples);
  options.bounces = arguments.bounces;
  options.exposure = arguments.exposure.value_or(options.exposure);
  options.lens = {arguments.aperture.value_or(options.lens.aperture),
                  arguments.focus.value_or(options.lens.focus)};
  return {size, view, options};
}

}  // namespace raywick::cli
