#include <string>
#include <utility>

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/shot.hpp"
#include "raywick/base/file.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick::cli {

void runWire(const cArguments& arguments) {
  const cClock::time_point start = cClock::now();
  cSceneFile source = openForOutputs(arguments);
  const cSize size = sizeOf(source.scene, arguments);
  const cPose pose = poseOf(source, arguments);
  const cView view = setView(source.scene, arguments, size, pose.projection);
  const cPivot pivot = cPivot::of(source.scene);

  cWires wires = wiresOf(source.scene);
  cStats stats{.counts = {{"vertices", std::to_string(wires.vertices.size())},
                          {"edges", std::to_string(wires.edges.size())}}};
  cWireRenderer renderer{std::move(wires), arguments.threads};
  const bool isSvg = extensionOf(outputOf(arguments, 0)) == "svg";
  cImage picture = isSvg ? cImage{} : cImage{size.width, size.height};
  stats.threads = renderer.threads();
  stats.loading = cClock::now() - start;

  {
    cProgressBar bar;
    for (int frame = 0; frame < arguments.frames; ++frame) {
      const cShot shot = shotOf(viewInFrame(view, arguments, frame), pivot, pose, size.width, size.height);
      cWireOptions look = arguments.wires;
      look.phase += static_cast<float>(frame) / static_cast<float>(arguments.frames);

      const cClock::time_point frameStart = cClock::now();
      const std::string svg = isSvg ? renderer.svg(shot, size.width, size.height, look) : "";
      if (!isSvg) renderer.draw(shot, picture, look);
      stats.allFrames += cClock::now() - frameStart;

      if (!arguments.noOutput && isSvg) writeFile(outputOf(arguments, frame), svg);
      if (!arguments.noOutput && !isSvg) writeImage(outputOf(arguments, frame), picture);
      bar.show((frame + 1.0) / arguments.frames);
    }
  }
  report(arguments, stats);
}

}  // namespace raywick::cli
