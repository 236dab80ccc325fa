// The file holds numbers and fixed words only, so no name from a scene can turn into markup.
#include <array>
#include <charconv>
#include <cmath>

#include "raywick/base/error.hpp"
#include "wire/strokes.hpp"

namespace raywick {
namespace {

/// In millimeters: a common pen for technical drawings.
constexpr double penWidth = 0.3;

/// Hidden lines are this much thinner, as on a draftsman's sheet.
constexpr double hiddenWidth = 0.5;

/// To three decimals, and with a point in any locale. Whole numbers are much faster to write than doubles.
void appendNumber(std::string& text, double value) {
  const long long thousandths = std::llrint(abs(value) * 1000);
  std::array<char, 32> digits{'-'};
  char* end =
      std::to_chars(&digits[value < 0 && thousandths > 0 ? 1 : 0], &digits[24], thousandths / 1000).ptr;
  if (thousandths % 1000 != 0) *end++ = '.';
  for (long long rest = thousandths % 1000; rest != 0; rest = rest % 100 * 10) {
    *end++ = static_cast<char>('0' + rest / 100);
  }
  text.append(digits.data(), end);
}

std::string numberText(double value) {
  std::string text;
  appendNumber(text, value);
  return text;
}

std::string colorText(cPixel color) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[color >> shift & 0xF];
  return text;
}

std::string attribute(const std::string& name, const std::string& value) {
  return ' ' + name + "=\"" + value + '"';
}

/// Where the picture is on the page.
struct cPage {
  cPage(const cDrawing& drawing, const std::optional<cPaper>& paper)
      : width(paper ? paper->width : drawing.width), height(paper ? paper->height : drawing.height) {
    if (!paper) return;
    scale =
        minimum((width - 2 * paper->margin) / drawing.width, (height - 2 * paper->margin) / drawing.height);
    if (scale <= 0 || paper->margin < 0 || !std::isfinite(scale + width + height)) {
      throw cError("the margins of the paper leave no room for the drawing");
    }
    corner = {(width - scale * drawing.width) / 2, (height - scale * drawing.height) / 2};
  }

  double width, height;
  double scale = 1;
  cPicturePointD corner;
};

void appendStrokes(std::string& text, std::span<const cPolyline> strokes, const cPage& page) {
  for (const cPolyline& stroke : strokes) {
    text += "<polyline points=\"";
    for (const cPicturePointD& place : stroke) {
      if (&place != stroke.data()) text += ' ';
      appendNumber(text, page.corner.x + place.x * page.scale);
      text += ',';
      appendNumber(text, page.corner.y + place.y * page.scale);
    }
    text += "\"/>\n";
  }
}

}  // namespace

std::string svgOf(const cDrawing& drawing, const cSvgOptions& options) {
  const cPage page{drawing, options.paper};
  const std::string width = numberText(page.width);
  const std::string height = numberText(page.height);
  const std::string unit = options.paper ? "mm" : "";
  std::string text = "<svg" + attribute("xmlns", "http://www.w3.org/2000/svg") +
                     attribute("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape") +
                     attribute("width", width + unit) + attribute("height", height + unit) +
                     attribute("viewBox", "0 0 " + width + ' ' + height) + ">\n";
  if (drawing.background) {
    text += "<rect" + attribute("width", width) + attribute("height", height) +
            attribute("fill", colorText(*drawing.background)) + "/>\n";
  }

  const double pen = options.paper ? penWidth : 1;
  int number = 0;
  for (const cLayer& layer : drawing.layers) {
    // Plotting programs pick a layer by the number that its label begins with.
    const std::string label = std::to_string(++number) + ' ' + colorText(layer.color);
    text += "<g" + attribute("id", "layer" + std::to_string(number)) +
            attribute("inkscape:groupmode", "layer") +
            attribute("inkscape:label", layer.isHidden ? label + " hidden" : label) +
            attribute("fill", "none") + attribute("stroke", colorText(layer.color)) +
            attribute("stroke-width", numberText(layer.isHidden ? pen * hiddenWidth : pen));
    // Round caps are what make a stroke with no length show as a dot.
    text += attribute("stroke-linecap", "round") + attribute("stroke-linejoin", "round");
    if (options.lines == cLineStyle::sharp) text += attribute("shape-rendering", "crispEdges");
    if (layer.isHidden && !options.paper) {
      text += attribute("stroke-dasharray", numberText(dashLength) + ' ' + numberText(gapLength));
    }
    text += ">\n";
    if (layer.isHidden && options.paper) {
      appendStrokes(text, dashesOf(layer.strokes, pen / page.scale), page);
    } else {
      appendStrokes(text, layer.strokes, page);
    }
    text += "</g>\n";
  }
  return text + "</svg>\n";
}

}  // namespace raywick
