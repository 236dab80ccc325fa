#include "window/wire_picture.hpp"

#include <chrono>
#include <cmath>

namespace raywick {

void cWirePicture::nextLineStyle() {
  chosenLook.lines = chosenLook.lines == cLineStyle::sharp ? cLineStyle::smooth : cLineStyle::sharp;
  restart();
}

void cWirePicture::nextColoring() {
  const std::size_t next = (static_cast<std::size_t>(chosenLook.coloring) + 1) % coloringNames.size();
  chosenLook.coloring = static_cast<cColoring>(next);
  restart();
}

void cWirePicture::moveRainbow(double seconds) {
  constexpr double secondsPerRound = 5;  // Plainly moving, and far from flashing.
  chosenLook.phase = static_cast<float>(std::fmod(chosenLook.phase + seconds / secondsPerRound, 1));
  restart();
}

double cWirePicture::draw(const cShot& shot, cImage& picture) {
  const auto start = std::chrono::steady_clock::now();
  if (!renderer) renderer.emplace(wiresOf(scene), threads);
  renderer->draw(shot, picture, chosenLook);
  isDrawn = true;
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace raywick
