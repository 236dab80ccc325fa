// A display of 128×64 pixels that are each on or off, laid out in memory as the common SSD1306 has it.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

class cDisplay {
 public:
  static constexpr int width = 128;
  static constexpr int height = 64;

  void clear() { bytes.fill(0); }

  bool isOn(int x, int y) const { return (bytes[byteOf(x, y)] & bitOf(y)) != 0; }

  /// Bresenham's line, in whole numbers. It checks nothing: both ends must be pixels of the display.
  void drawLine(int x, int y, int endX, int endY) {
    const int across = std::abs(endX - x);
    const int down = std::abs(endY - y);
    const int stepX = x < endX ? 1 : -1;
    const int stepY = y < endY ? 1 : -1;
    int error = across - down;
    turnOn(x, y);
    while (x != endX || y != endY) {
      const int twice = 2 * error;
      if (twice > -down) {
        error -= down;
        x += stepX;
      }
      if (twice < across) {
        error += across;
        y += stepY;
      }
      turnOn(x, y);
    }
  }

 private:
  // A byte is a column of eight pixels, with the top one in its lowest bit.
  static std::size_t byteOf(int x, int y) { return static_cast<unsigned>(y / 8 * width + x); }
  static std::uint8_t bitOf(int y) { return static_cast<std::uint8_t>(1 << (y % 8)); }

  void turnOn(int x, int y) { bytes[byteOf(x, y)] |= bitOf(y); }

  std::array<std::uint8_t, width * height / 8> bytes{};
};
