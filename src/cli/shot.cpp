#include "cli/shot.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "cli/console.hpp"
#include "raywick/scene/showcase.hpp"

namespace raywick::cli {
namespace {

/// From this many sides, the framing margin covers what sticks out between one and the next.
constexpr int mostSidesToFrame = 36;

float aspectOf(cSize size) { return static_cast<float>(size.width) / static_cast<float>(size.height); }

cVector inScene(const cScene& scene, const cVectorD& place, const std::string& option) {
  const cVectorD moved = place - scene.origin;
  if (!(magnitude(moved) < maxInputCoordinate)) {
    throw cUsageError(option + ": it must be within 1e15 of the scene");
  }
  return moved.as<float>();
}

/// @p view, backed off so that a long model stays in the picture as the eye circles it.
cView framedInEveryFrame(const cScene& scene, cView view, const cArguments& arguments, float aspect) {
  const int sides = std::min(arguments.frames, mostSidesToFrame);
  float distance = 0;
  for (int side = 0; side < sides; ++side) {
    const cView turned = viewInFrame(view, arguments, side * arguments.frames / sides);
    distance = maximum(distance, framingDistance(scene, turned, aspect));
  }
  view.eye = view.at + normalize(view.eye - view.at) * distance;
  return view;
}

}  // namespace

cLoadOptions loadOptionsOf(const cArguments& arguments) {
  const cCommand command = arguments.command;
  const bool needsOnlyShapes =
      command == cCommand::info || command == cCommand::wire || command == cCommand::exportMesh;
  return {.style = arguments.style,
          .smooths = !needsOnlyShapes,
          .readsPictures = !needsOnlyShapes,
          .threads = arguments.threads};
}

cSceneFile readAndWarn(const std::filesystem::path& path, const cLoadOptions& options) {
  cSceneFile file = readSceneFile(path, options);
  warn(file.warnings);
  return file;
}

cSceneFile openSceneFile(const cArguments& arguments) {
  if (!arguments.file) return {.scene = showcaseScene()};
  cSceneFile source = readAndWarn(*arguments.file, loadOptionsOf(arguments));
  if (arguments.size || arguments.frames > 1)
    refitGridMap(source, arguments, sizeOf(source.scene, arguments));
  return source;
}

void refitGridMap(cSceneFile& source, const cArguments& arguments, cSize size) {
  if (source.format != "cub" || !source.scene.view) return;
  source.scene.view = framedInEveryFrame(source.scene, *source.scene.view, arguments, aspectOf(size));
}

void protectInputs(const cSceneFile& source, const std::filesystem::path& output) {
  for (const std::filesystem::path& input : source.inputs) {
    std::error_code missing;
    if (std::filesystem::equivalent(input, output, missing)) {
      throw cUsageError(output.string() + ": this is the input file " + input.string() +
                        ", which is never replaced");
    }
  }
}

cSize sizeOf(const cScene& scene, const cArguments& arguments) {
  const cView own = scene.view.value_or(cView{});
  return arguments.size.value_or(cSize{own.width, own.height});
}

cPose poseOf(const cSceneFile& source, const cArguments& arguments) {
  const bool isIsometric = source.format == "fdf" && !arguments.eye && !arguments.fov;
  cPose pose = arguments.pose;
  pose.projection =
      arguments.projection.value_or(isIsometric ? cViewpoint::isometric : cViewpoint::perspective);
  return pose;
}

cView setView(cScene& scene, const cArguments& arguments, cSize size, cViewpoint projection) {
  const float aspect = aspectOf(size);
  const bool isChosen = !scene.view || projection != cViewpoint::perspective;
  if (isChosen && arguments.up) scene.up = *arguments.up;
  cView view = fittedView(scene, projection, aspect);
  if (isChosen && arguments.frames > 1) view = framedInEveryFrame(scene, view, arguments, aspect);

  if (arguments.eye) view.eye = inScene(scene, *arguments.eye, "--eye");
  if (arguments.at) {
    view.at = inScene(scene, *arguments.at, "--at");
    view.shiftRight = view.shiftUp = 0;  // Whoever names a point wants it in the middle.
  }
  if (!isChosen) view.up = arguments.up.value_or(view.up);
  view.fov = arguments.fov.value_or(view.fov);
  if (view.eye == view.at) {
    throw cUsageError("the eye is at the point that it looks at: --eye and --at must differ");
  }
  scene.view = view;
  return view;
}

cView viewInFrame(const cView& first, const cArguments& arguments, int frame) {
  const double angle = std::fmod(arguments.turnInDegrees / arguments.frames * frame, 360);
  if (angle == 0) return first;  // Not even rounded, so that the first frame equals a still.
  const cTransform turn = cTransform::rotate(first.up, radians(static_cast<float>(angle)));
  cView view = first;
  view.eye = first.at + turn.direction(first.eye - first.at);
  return view;
}

}  // namespace raywick::cli
