#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shot.hpp"
#include "raywick/scene/showcase.hpp"
#include "raywick/window/viewer.hpp"

namespace raywick::cli {

#ifdef RAYWICK_HAS_WINDOW

void runView(const cArguments& arguments) {
  cViewerOptions options;
  const cSize size = arguments.size.value_or(cSize{options.width, options.height});
  cScene scene = openScene(arguments);
  setView(scene, arguments, size);
  if (!hasDisplay())
    throw cError("there is no display to open a window on; 'raywick render' writes a picture instead");

  options.width = size.width;
  options.height = size.height;
  options.threads = arguments.threads;
  options.samples = arguments.samples.value_or(options.samples);
  options.bounces = arguments.bounces.value_or(options.bounces);
  options.onMessage = say;
  if (arguments.mode == cMode::depth) options.mode = cViewerMode::depth;
  if (arguments.mode == cMode::normal) options.mode = cViewerMode::normal;
  if (arguments.file) {
    options.title = arguments.file->filename().string() + " - raywick";
  } else {
    options.animate = animateShowcase;
  }
  runViewer(std::move(scene), options);
}

#else

void runView(const cArguments& /*arguments*/) {
  throw cError(
      "it was built without SDL2, so it cannot open a window; 'raywick render' writes a picture instead");
}

#endif

}  // namespace raywick::cli
