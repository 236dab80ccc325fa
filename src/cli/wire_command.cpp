#include <algorithm>
#include <cmath>
#include <string>

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/shot.hpp"
#include "raywick/base/file.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick::cli {
namespace {

/// On paper, a picture whose size the user did not give fills the sheet, with pixels about as wide as a pen.
/// A file's own view keeps its shape.
cSize pictureSizeOf(const cScene& scene, const cArguments& arguments) {
  const cSize own = sizeOf(scene, arguments);
  if (!arguments.sheet || arguments.size) return own;
  constexpr double pixelsPerMillimeter = 4;
  const auto pixelsOf = [](double side) {
    return std::max(static_cast<int>(std::lround(side * pixelsPerMillimeter)), 1);
  };
  const cPaper paper = arguments.sheet->turnedFor(own.width, own.height);
  const double width = paper.width - 2 * paper.margin;
  const double height = paper.height - 2 * paper.margin;
  if (!scene.view) return {pixelsOf(width), pixelsOf(height)};
  const double scale = std::min(width / own.width, height / own.height);
  return {pixelsOf(own.width * scale), pixelsOf(own.height * scale)};
}

}  // namespace

void runWire(const cArguments& arguments) {
  const cClock::time_point start = cClock::now();
  const bool isSvg = extensionOf(outputOf(arguments, 0)) == "svg";
  if (arguments.sheet && !isSvg) throw cUsageError("--paper: only an .svg file has a sheet of paper");
  cSceneFile source = openForOutputs(arguments);
  const cSize size = pictureSizeOf(source.scene, arguments);
  const cPose pose = poseOf(source, arguments);
  const cView view = setView(source.scene, arguments, size, pose.projection);
  const cPivot pivot = cPivot::of(source.scene);

  cWireRenderer renderer{source.scene, arguments.threads};
  cStats stats{.counts = {{"vertices", std::to_string(renderer.vertexCount())},
                          {"edges", std::to_string(renderer.edgeCount())}}};
  cSvgOptions page{.lines = arguments.wires.lines};
  if (arguments.sheet) page.paper = arguments.sheet->turnedFor(size.width, size.height);
  cImage picture = isSvg ? cImage{} : cImage{size.width, size.height};
  stats.threads = renderer.threads();
  stats.loading = cClock::now() - start;

  {
    cProgressBar bar;
    const cFrameRange frames = arguments.framesToMake();
    for (int frame = frames.first; frame <= frames.last; ++frame) {
      const cShot shot = shotOf(viewInFrame(view, arguments, frame), pivot, pose, size.width, size.height);
      cWireOptions look = arguments.wires;
      look.phase += static_cast<float>(frame) / static_cast<float>(arguments.frames);

      const cClock::time_point frameStart = cClock::now();
      const std::string svg = isSvg ? svgOf(renderer.drawing(shot, size.width, size.height, look), page) : "";
      if (!isSvg) renderer.draw(shot, picture, look);
      stats.allFrames += cClock::now() - frameStart;

      if (!arguments.noOutput && isSvg) writeFile(outputOf(arguments, frame), svg);
      if (!arguments.noOutput && !isSvg) writeImage(outputOf(arguments, frame), picture);
      bar.show((frame - frames.first + 1.0) / frames.count());
    }
  }
  report(arguments, stats);
}

}  // namespace raywick::cli
