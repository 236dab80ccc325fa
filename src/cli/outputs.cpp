#include "cli/outputs.hpp"

#include <algorithm>
#include <iostream>
#include <string>

#include "cli/shot.hpp"
#include "raywick/base/file.hpp"
#include "raywick/render/renderer.hpp"

namespace raywick::cli {
namespace {

namespace fs = std::filesystem;

/// Frame numbers are padded to this many digits or more, so that their files sort in order.
constexpr std::size_t fewestFrameDigits = 4;

}  // namespace

fs::path outputOf(const cArguments& arguments, int frame) {
  std::string stem = arguments.file.value_or("showcase").stem().string();
  // A part must take the place of neither the whole picture nor another part.
  if (arguments.crop) stem.append("-").append(toText(*arguments.crop));
  const char* const ofRender = arguments.mode == cViewerMode::depth ? "-render.pfm" : "-render.png";
  const char* const ofWire = arguments.sheet ? "-wire.svg" : "-wire.png";
  fs::path path = arguments.output.value_or(stem + (arguments.command == cCommand::wire ? ofWire : ofRender));
  if (arguments.frames == 1) return path;
  const std::size_t digits = std::max(fewestFrameDigits, std::to_string(arguments.frames - 1).size());
  std::string number = std::to_string(frame);
  number.insert(0, digits - number.size(), '0');
  return path.replace_filename(path.stem().string() + "-" + number + path.extension().string());
}

cSceneFile openForOutputs(const cArguments& arguments) {
  const auto [first, last] = arguments.framesToMake();
  const int end = arguments.noOutput ? first : last + 1;
  for (int frame = first; frame < end; ++frame) {
    const fs::path output = outputOf(arguments, frame);
    if (arguments.file) protectInputs({.inputs = {*arguments.file}}, output);
    std::error_code missing;
    if (frame == first || fs::exists(output, missing)) checkWritable(output);
  }
  // Only reading a scene tells which other files it names.
  cSceneFile source = openSceneFile(arguments);
  for (int frame = first; frame < end; ++frame) protectInputs(source, outputOf(arguments, frame));
  return source;
}

void report(const cArguments& arguments, const cStats& stats) {
  const cFrameRange frames = arguments.framesToMake();
  if (!arguments.noOutput && !arguments.output) {
    const std::string last = outputOf(arguments, frames.last).string();
    say("wrote " + (frames.count() > 1 ? outputOf(arguments, frames.first).string() + " to " + last : last));
  }
  if (!arguments.stats) return;
  constexpr int timeDigits = 6;
  cFields fields{{"simd", '"' + simdName() + '"'},
                 {"threads", std::to_string(stats.threads)},
                 {"load_ms", numberText(stats.loading.count(), timeDigits)},
                 {"frame_ms", numberText(stats.allFrames.count() / frames.count(), timeDigits)}};
  fields.insert(fields.end(), stats.counts.begin(), stats.counts.end());
  std::cout << jsonObject(fields) << '\n';
}

}  // namespace raywick::cli
