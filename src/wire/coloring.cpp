#include "wire/coloring.hpp"

#include <algorithm>
#include <cmath>

#include "image/canvas.hpp"
#include "raywick/base/error.hpp"

namespace raywick {
namespace {

/// So many that neighbors in the palette differ by about one level.
constexpr std::size_t shadeCount = 1536;

/// For wires with no color of their own, on a light background.
constexpr cPixel ink = packPixel(24, 24, 24);

/// Deep water, shallows, grass, sand, rock and snow, all light enough to show on black.
constexpr std::array atlasColors{packPixel(48, 96, 232),  packPixel(40, 184, 200), packPixel(72, 192, 80),
                                 packPixel(232, 208, 88), packPixel(192, 112, 64), packPixel(255, 255, 255)};

constexpr std::array rainbowColors{packPixel(255, 48, 48),  packPixel(255, 255, 48), packPixel(48, 255, 48),
                                   packPixel(48, 255, 255), packPixel(64, 64, 255),  packPixel(255, 48, 255),
                                   packPixel(255, 48, 48)};

/// The color `share` of the way along evenly spaced `stops`.
cPixel colorAlong(std::span<const cPixel> stops, double share) {
  const double place = share * static_cast<double>(stops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return mixLevels(stops[stop], stops[stop + 1], place - static_cast<double>(stop));
}

/// For each vertex, how far it is along `direction`, from the first shade to the last.
std::vector<std::uint16_t> shadesAlong(std::span<const cVector> vertices, const cVectorD& direction) {
  const auto levelOf = [&](const cVector& vertex) { return dot(vertex.as<double>(), direction); };
  const auto [lowest, highest] = std::ranges::minmax(vertices, {}, levelOf);
  const double bottom = levelOf(lowest);
  const double range = levelOf(highest) - bottom;
  constexpr double flatLand = 0.4;  // Grass.
  std::vector<std::uint16_t> shades(vertices.size());
  std::ranges::transform(vertices, shades.begin(), [&](const cVector& vertex) {
    const double share = range > 0 ? (levelOf(vertex) - bottom) / range : flatLand;
    return static_cast<std::uint16_t>(share * (shadeCount - 1));
  });
  return shades;
}

bool isDark(cPixel background) { return brightnessOf(background) < 0.5F; }

/// `colors`, with those that would vanish on `background` replaced, or nothing if all of them show.
std::vector<cPixel> standInsFor(std::span<const cPixel> colors, cPixel background) {
  constexpr int leastContrast = 40;  // In levels. A thin line with less is lost on an ordinary screen.
  constexpr double inkShare = 0.4;   // Easy to see, and still the faintest thing in the picture.
  const auto vanishes = [background](cPixel color) {
    const auto isNear = [&](auto levelOf) {
      return std::abs(levelOf(color) - levelOf(background)) < leastContrast;
    };
    return isNear(redOf) && isNear(greenOf) && isNear(blueOf);
  };
  if (std::ranges::none_of(colors, vanishes)) return {};
  std::vector<cPixel> shown{colors.begin(), colors.end()};
  std::ranges::replace_if(shown, vanishes, mixLevels(background, inkOn(background), inkShare));
  return shown;
}

}  // namespace

cPixel inkOn(cPixel background) { return isDark(background) ? packPixel(255, 255, 255) : ink; }

cPixel legibleOn(cPixel background, cPixel color) {
  // Gray at this level has a contrast of 4 to 1 with white, which a thin line needs.
  constexpr double palest = 128;
  const double luma = 0.2126 * redOf(color) + 0.7152 * greenOf(color) + 0.0722 * blueOf(color);
  return isDark(background) || luma <= palest ? color : mixLevels(packPixel(0, 0, 0), color, palest / luma);
}

std::span<const cPixel> cColorCache::colorsOf(const cWires& wires, const cWireOptions& options,
                                              cPixel background) {
  if (!std::isfinite(options.phase)) throw cError("the phase of the rainbow must be a finite number");
  if (options.coloring == cColoring::file || wires.vertices.empty()) {
    if (background != inksBackground) {
      inks = replacesFaintColors ? standInsFor(wires.colors, background) : std::vector<cPixel>{};
      if (wires.isUnpainted && !isDark(background)) inks.assign(wires.colors.size(), ink);
      inksBackground = background;
    }
    return inks.empty() ? wires.colors : inks;
  }
  const bool byHeight = options.coloring == cColoring::height;
  if (options.coloring == coloring && (byHeight || options.phase == phase)) return colors;

  if (options.coloring != coloring) {
    shades = shadesAlong(wires.vertices, byHeight ? wires.up.as<double>() : cVectorD{1, 1, 1});
  }
  std::array<cPixel, shadeCount> palette{};
  for (std::size_t shade = 0; shade < shadeCount; ++shade) {
    const double share = static_cast<double>(shade) / (shadeCount - 1);
    const double hue = share - (options.phase - std::floor(options.phase));
    palette[shade] =
        byHeight ? colorAlong(atlasColors, share) : colorAlong(rainbowColors, hue - std::floor(hue));
  }
  colors.resize(shades.size());
  std::ranges::transform(shades, colors.begin(), [&](std::uint16_t shade) { return palette[shade]; });
  coloring = options.coloring;
  phase = options.phase;
  return colors;
}

}  // namespace raywick
