#include <algorithm>
#include <charconv>
#include <cmath>

#include "wire/wire_frame.hpp"

namespace raywick {
namespace {

/// A stroke has one color, so a gradient is cut into steps of about this many levels,
constexpr int levelsPerStep = 16;
/// but into none that is shorter than this many pixels.
constexpr double shortestStep = 2;

/// To a hundredth of a pixel, and with a point in any locale.
void appendNumber(std::string& text, double value) {
  std::array<char, 32> digits{};
  text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), std::round(value * 100) / 100,
                                           std::chars_format::fixed)
                                 .ptr);
}

void appendColor(std::string& text, cPixel color) {
  text += '#';
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[color >> shift & 0xF];
}

int stepsOf(const cColoredLine& line) {
  const auto change = [&](auto levelOf) { return std::abs(levelOf(line.toColor) - levelOf(line.fromColor)); };
  const int wanted = std::max({change(redOf), change(greenOf), change(blueOf)}) / levelsPerStep + 1;
  const double pixels = std::hypot(line.to.x - line.from.x, line.to.y - line.from.y);
  return std::clamp(static_cast<int>(pixels / shortestStep), 1, wanted);
}

void appendStrokes(std::string& text, const cColoredLine& line) {
  const int steps = stepsOf(line);
  const auto appendPoint = [&](double step) {
    appendNumber(text, std::lerp(double{line.from.x}, double{line.to.x}, step / steps));
    text += ',';
    appendNumber(text, std::lerp(double{line.from.y}, double{line.to.y}, step / steps));
  };
  for (int step = 0; step < steps; ++step) {
    text += "<polyline points=\"";
    appendPoint(step);
    text += ' ';
    appendPoint(step + 1);
    text += "\" stroke=\"";
    // The first and the last step show the ends' own colors.
    appendColor(text, mixLevels(line.fromColor, line.toColor, steps == 1 ? 0.5 : step / (steps - 1.0)));
    text += "\"/>\n";
  }
}

}  // namespace

std::string svgOf(const cWireFrame& frame) {
  const std::string width = std::to_string(static_cast<int>(frame.projector.width));
  const std::string height = std::to_string(static_cast<int>(frame.projector.height));
  const std::string size = "width=\"" + width + "\" height=\"" + height + '"';
  std::string text = "<svg xmlns=\"http://www.w3.org/2000/svg\" " + size + " viewBox=\"0 0 " + width + ' ' +
                     height + "\">\n<rect " + size + " fill=\"";
  appendColor(text, frame.options.background);
  // Round caps are what make a stroke with no length show as a dot.
  text += "\"/>\n<g fill=\"none\" stroke-width=\"1\" stroke-linecap=\"round\"";
  text += frame.options.lines == cLineStyle::sharp ? " shape-rendering=\"crispEdges\">\n" : ">\n";
  for (const cWire& edge : std::span{frame.runs.wires.edges}.first(frame.runs.edgeCount)) {
    if (const std::optional<cColoredLine> line = frame.visiblePartOf(edge)) appendStrokes(text, *line);
  }
  text += "</g>\n</svg>\n";
  return text;
}

}  // namespace raywick
