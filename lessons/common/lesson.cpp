#include "common/lesson.hpp"

#include <iostream>
#include <string_view>
#include <utility>

#include "raywick/image/image_file.hpp"

using namespace raywick;

namespace {

// Small enough that a plain loop over the pixels keeps up with the keys.
constexpr int width = 640;
constexpr int height = 360;

/// Returns false at once if there can be no window.
bool showInWindow([[maybe_unused]] const std::string& title,
                  [[maybe_unused]] const cFrameCallback& drawFrame) {
#ifdef RAYWICK_HAS_WINDOW
  if (hasDisplay()) {
    runWindow({title, width, height}, [&](const cInput& input, cFrame& frame) {
      return input.wasPressed(cKey::escape) ? cNextFrame::never : drawFrame(input, frame);
    });
    return true;
  }
#endif
  return false;
}

}  // namespace

int showFrames(int argc, char** argv, const cFrameCallback& drawFrame) {
  const std::string name = std::filesystem::path{argv[0]}.stem().string();
  const bool namesFile = argc == 3 && std::string_view{argv[1]} == "-o";
  if (argc != 1 && !namesFile) {
    std::cerr << "usage: " << name << " [-o PICTURE.png]\n";
    return 2;
  }
  try {
    if (!namesFile && showInWindow(name, drawFrame)) return 0;
    const std::filesystem::path file = namesFile ? argv[2] : name + ".png";
    cFrame frame{cImage(width, height)};
    drawFrame({}, frame);
    writeImage(file, frame.picture);
    std::cerr << name << ": wrote " << std::filesystem::absolute(file).string() << '\n';
    return 0;
  } catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
    return 1;
  }
}

int showPicture(int argc, char** argv, const std::function<void(cImage&)>& draw) {
  std::pair<int, int> drawnSize;
  return showFrames(argc, argv, [&](const cInput& /*input*/, cFrame& frame) {
    const std::pair size{frame.picture.width(), frame.picture.height()};
    if (std::exchange(drawnSize, size) != size) draw(frame.picture);
    return cNextFrame::afterInput;
  });
}
