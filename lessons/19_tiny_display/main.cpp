// Lesson 19: an OBJ model on a 128×64 display, with no heap, previewed on the desktop.
#include "19_tiny_display/flight.hpp"
#include "19_tiny_display/rocket_mesh.hpp"
#include "common/lesson.hpp"

using namespace raywick;

namespace {

/// Shows each pixel of the display as a small square, as large as fits.
void preview(const cDisplay& display, cImage& picture) {
  constexpr cPixel on = packPixel(130, 220, 255);
  constexpr cPixel off = packPixel(14, 20, 30);
  const int side = std::min(picture.width() / cDisplay::width, picture.height() / cDisplay::height);
  const int left = (picture.width() - side * cDisplay::width) / 2;
  const int top = (picture.height() - side * cDisplay::height) / 2;
  picture.fill(packPixel(0, 0, 0));
  for (int y = 0; y < side * cDisplay::height; ++y) {
    for (int x = 0; x < side * cDisplay::width; ++x) {
      const bool isGap = side > 2 && (x % side == 0 || y % side == 0);
      if (!isGap) picture.at(left + x, top + y) = display.isOn(x / side, y / side) ? on : off;
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  static std::array<cProjectedPoint, rocketPoints.size()> rocketPixels;
  tWireModel rocket{rocketMesh, rocketPixels};

  static tWireStorage<2 * runwayRungs, 3 * runwayRungs> runwayStorage;
  tWireModel runway{runwayStorage.room()};
  buildRunway(runway);

  cDisplay display;
  float seconds = 0;
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    seconds += input.seconds;
    display.clear();
    drawFlight(rocket, runway, seconds,
               [&](int x0, int y0, int x1, int y1) { display.drawLine(x0, y0, x1, y1); });
    preview(display, frame.picture);
    return cNextFrame::soon;
  });
}
