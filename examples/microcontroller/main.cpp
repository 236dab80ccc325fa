// Lesson 19's rocket on a Cortex-M. An emulator has no display, so it prints each line that it draws, and at
// the end the picture. On a board, send the display's bytes to it after each frame instead.
#include <charconv>

#include "19_tiny_display/flight.hpp"
#include "19_tiny_display/rocket_mesh.hpp"

// From startup.S.
extern "C" void print(const char* text);
extern "C" int stackBytesUsed();

using namespace raywick;

namespace {

constexpr int frames = 26;  // Two a second, for one whole turn of the rocket.

constinit cDisplay display;
constinit std::array<cProjectedPoint, rocketPoints.size()> rocketPixels;
constinit tWireStorage<2 * runwayRungs, 3 * runwayRungs> runwayStorage;

void report(const char* what, std::initializer_list<int> numbers) {
  print(what);
  for (const int number : numbers) {
    std::array<char, 16> text{' '};
    std::to_chars(&text[1], &text.back(), number);
    print(text.data());
  }
  print("\n");
}

/// Two rows of pixels make one row of text, since a character is twice as high as it is wide.
void printDisplay() {
  for (int y = 0; y < cDisplay::height; y += 2) {
    for (int x = 0; x < cDisplay::width; ++x) {
      const bool lower = display.isOn(x, y + 1);
      print(display.isOn(x, y) ? (lower ? "█" : "▀") : (lower ? "▄" : " "));
    }
    print("\n");
  }
}

}  // namespace

int main() {
  tWireModel rocket{rocketMesh, rocketPixels};
  tWireModel runway{runwayStorage.room()};
  buildRunway(runway);

  for (int frame = 0; frame < frames; ++frame) {
    report("frame", {frame});
    display.clear();
    drawFlight(rocket, runway, static_cast<float>(frame) / 2, [](int x0, int y0, int x1, int y1) {
      display.drawLine(x0, y0, x1, y1);
      report("line", {x0, y0, x1, y1});
    });
  }
  printDisplay();
  report("stack", {stackBytesUsed()});
}
