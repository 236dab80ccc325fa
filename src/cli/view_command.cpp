#include <iostream>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shot.hpp"
#include "cli/wire_command_line.hpp"
#include "raywick/io/file_watch.hpp"
#include "raywick/scene/showcase.hpp"
#include "raywick/window/viewer.hpp"

namespace raywick::cli {

#ifdef RAYWICK_HAS_WINDOW

namespace {

/// Sets where @p options start from, and returns what `raywick wire` must be told to start there too.
cSubject aim(cViewerOptions& options, cScene& scene, const cArguments& arguments) {
  const cVector fileUp = scene.up;
  const std::optional<cView> fileView = scene.view;
  const cView view = setView(scene, arguments, {options.width, options.height}, options.pose.projection);
  // A view that the user has not placed is left to the viewer, which fits it again after a resize.
  if (arguments.eye || arguments.at || arguments.up || arguments.fov) options.view = view;
  // The scene's view is its perspective one, which a key can step to.
  if (!options.view || options.pose.projection != cViewpoint::perspective) scene.view = fileView;
  return {arguments.file, scene.origin, scene.up == fileUp ? std::nullopt : std::optional{scene.up},
          arguments.style == cMoleculeStyle::sticks};
}

/// Reads the file, and has @p watch follow it and all that it names, also if reading fails.
cSceneFile readAndWatch(const cArguments& arguments, cFileWatch& watch) {
  watch = {};
  cLoadOptions options = loadOptionsOf(arguments);
  options.onInput = [&watch](const std::filesystem::path& input) { watch.add(input); };
  cSceneFile source = readAndWarn(arguments.file.value_or(""), options);
  const cViewerOptions usual;
  refitGridMap(source, arguments, arguments.size.value_or(cSize{usual.width, usual.height}));
  return source;
}

}  // namespace

void runView(const cArguments& arguments) {
  cFileWatch watch;
  cSceneFile source = arguments.file ? readAndWatch(arguments, watch) : openSceneFile(arguments);
  cViewerOptions options{.pose = poseOf(source, arguments), .look = arguments.wires};
  const cSize size = arguments.size.value_or(cSize{options.width, options.height});
  options.width = size.width;
  options.height = size.height;
  cSubject subject = aim(options, source.scene, arguments);
  if (!hasDisplay()) {
    throw cError("there is no display to open a window on; 'raywick render' writes a picture instead");
  }

  const bool isWireModel = source.format == "fdf" || source.format == "txt" || !hasSurfaces(source.scene);
  options.wires = arguments.show ? arguments.show == cShow::wires : isWireModel;
  options.flies = !isWireModel;
  options.describe = [&](const cViewerSettings& settings) { return wireCommandLine(subject, settings); };
  options.threads = arguments.threads;
  options.samples = arguments.samples;
  options.bounces = arguments.bounces;
  options.exposure = arguments.exposure;
  options.aperture = arguments.aperture;
  options.focus = arguments.focus;
  options.onMessage = say;
  options.onExplain = [](const cExplanation& explanation, const cVectorD& origin) {
    std::cout << toText(explanation, origin) << std::flush;
  };
  options.mode = arguments.mode;
  if (arguments.file) {
    options.title = arguments.file->filename().string() + " - raywick";
    options.reload = [&]() -> std::optional<cScene> {
      if (!watch.hasChanged()) return std::nullopt;
      cScene scene = readAndWatch(arguments, watch).scene;
      cViewerOptions unused{.width = size.width, .height = size.height, .pose = options.pose};
      try {
        subject = aim(unused, scene, arguments);
      } catch (const cUsageError& error) {
        throw cError(error.what());
      }
      say("reloaded " + arguments.file->string());
      return scene;
    };
  } else {
    options.animate = animateShowcase;
  }
  runViewer(std::move(source.scene), options);
}

#else

void runView(const cArguments& /*arguments*/) {
  throw cError(
      "it was built without SDL2, so it cannot open a window; 'raywick render' writes a picture instead");
}

#endif

}  // namespace raywick::cli
