#include "window/wire_picture.hpp"

#include <chrono>
#include <cmath>

namespace raywick {
namespace {

/// The choice after `choice` among those that `names` lists, and after the last the first.
template <class Choice, class Names>
Choice after(Choice choice, const Names& names) {
  return static_cast<Choice>((static_cast<std::size_t>(choice) + 1) % names.size());
}

}  // namespace

void cWirePicture::nextLineStyle() {
  chosenLook.lines = chosenLook.lines == cLineStyle::sharp ? cLineStyle::smooth : cLineStyle::sharp;
  restart();
}

void cWirePicture::nextColoring() {
  chosenLook.coloring = after(chosenLook.coloring, coloringNames);
  restart();
}

void cWirePicture::nextHiddenLines() {
  chosenLook.hidden = after(chosenLook.hidden, hiddenLinesNames);
  restart();
}

void cWirePicture::nextEdges() {
  chosenLook.edges = after(chosenLook.edges, edgesNames);
  restart();
}

void cWirePicture::moveRainbow(double seconds) {
  constexpr double secondsPerRound = 5;  // Plainly moving, and far from flashing.
  chosenLook.phase = static_cast<float>(std::fmod(chosenLook.phase + seconds / secondsPerRound, 1));
  restart();
}

double cWirePicture::draw(const cShot& shot, cImage& picture) {
  const auto start = std::chrono::steady_clock::now();
  if (!renderer) renderer.emplace(scene, threads);
  // Exact lines take about a microsecond an edge, and this many still leave a frame time to spare.
  constexpr std::size_t mostExactEdges = 12000;
  cWireOptions look = chosenLook;
  look.isDraft = look.isDraft || renderer->edgeCount() > mostExactEdges;
  renderer->draw(shot, picture, look);
  isDrawn = true;
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace raywick
