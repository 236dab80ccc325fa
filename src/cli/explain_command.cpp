#include <iostream>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/ray_job.hpp"
#include "cli/shot.hpp"

namespace raywick::cli {

void runExplain(const cArguments& arguments) {
  if (!showsLight(arguments.mode))
    throw cUsageError("--mode: only shaded, path and ao have light to explain");
  const cFrameRange frames = arguments.framesToMake();
  if (frames.count() > 1) throw cUsageError("--frame: name the one frame that the pixel is in");
  cScene scene = openSceneFile(arguments).scene;
  const cRayJob job = rayJobOf(scene, arguments);
  if (!job.holds({{1, 1}, arguments.pixel})) {
    throw cUsageError("--pixel: it is outside the picture of " + toText(job.size) + ", which starts at 0,0");
  }
  cRenderer renderer{scene, arguments.threads};
  const cExplanation explanation = renderer.explain(job.camera(arguments, frames.first), job.size.width,
                                                    job.size.height, arguments.pixel, job.options);
  std::cout << toText(explanation, scene.origin, static_cast<std::size_t>(arguments.trees));
}

}  // namespace raywick::cli
