#include "line_peers.hpp"

#include <agg_pixfmt_rgba.h>
#include <agg_rasterizer_outline_aa.h>
#include <agg_renderer_outline_aa.h>

#include <algorithm>
#include <cstring>

#include "raywick/math/projector.hpp"

namespace raywick::bench {
namespace {

constexpr int subpixelBits = agg::line_subpixel_shift;

/// Added before a float is cut to a whole number and taken off after, so that negative ones round down too.
constexpr int roundingMargin = 1 << 16;

}  // namespace

void cLinePeer::begin(const cShot& shot, cImage& picture) {
  std::memset(picture.pixels().data(), 0, picture.pixels().size_bytes());
  const int width = picture.width() << subpixelBits;
  const int height = picture.height() << subpixelBits;
  const cProjector projector = cProjector::of(shot.camera, width, height, shot.model).value();
  // The compiler makes SIMD code of this loop.
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    const cPicturePoint place = projector.placeOf(projector.toClip(wires.vertices[index]));
    const int x = static_cast<int>(place.x + roundingMargin) - roundingMargin;
    const int y = static_cast<int>(place.y + roundingMargin) - roundingMargin;
    const unsigned outcode =
        (x < 0 ? 1U : 0) | (x >= width ? 2U : 0) | (y < 0 ? 4U : 0) | (y >= height ? 8U : 0);
    vertices[index] = {x, y, outcode, wires.colors[index]};
  }
}

template <bool MayLeavePicture>
void cLinePeer::bresenham(const cVertex& from, const cVertex& to, cImage& picture) {
  int x = from.x >> subpixelBits;
  int y = from.y >> subpixelBits;
  const int across = (to.x >> subpixelBits) - x;
  const int down = (to.y >> subpixelBits) - y;
  const bool steep = std::abs(down) > std::abs(across);
  const int steps = std::max(std::abs(across), std::abs(down));
  const int asides = std::min(std::abs(across), std::abs(down));
  const int stepX = across < 0 ? -1 : 1;
  const int stepY = down < 0 ? -1 : 1;

  // The three levels share one number, with 12 bits of fraction each, so a pixel takes one addition.
  const auto spread = [](std::int64_t red, std::int64_t green, std::int64_t blue) {
    return red * (std::int64_t{1} << 40) + green * (1 << 20) + blue;
  };
  const float perStep = 4096.0F / static_cast<float>(std::max(steps, 1));
  const auto change = [&](auto levelOf) {
    return static_cast<int>(static_cast<float>(levelOf(to.color) - levelOf(from.color)) * perStep);
  };
  const std::int64_t colorStep = spread(change(redOf), change(greenOf), change(blueOf));
  std::int64_t color =
      spread(redOf(from.color), greenOf(from.color), blueOf(from.color)) * 4096 + spread(2048, 2048, 2048);

  const int width = picture.width();
  const int height = picture.height();
  cPixel* const pixels = picture.pixels().data();
  const int forward = steep ? stepY * width : stepX;
  const int aside = steep ? stepX : stepY * width;
  int place = y * width + x;
  int error = steps / 2;
  for (int step = 0; step <= steps; ++step) {
    if (!MayLeavePicture || (x >= 0 && x < width && y >= 0 && y < height)) {
      pixels[place] =
          static_cast<cPixel>((color >> 36 & 0xFF0000) | (color >> 24 & 0xFF00) | (color >> 12 & 0xFF)) |
          0xFF000000U;
    }
    color += colorStep;
    error -= asides;
    const int turns = error >> 31;  // All ones or none, where a branch would often be guessed wrong.
    error += steps & turns;
    place += forward + (aside & turns);
    x += steep ? stepX & turns : stepX;
    y += steep ? stepY : stepY & turns;
  }
}

void cLinePeer::drawBresenham(const cShot& shot, cImage& picture) {
  begin(shot, picture);
  for (const cWire& edge : wires.edges) {
    const cVertex& from = vertices[edge.from];
    const cVertex& to = vertices[edge.to];
    if ((from.outcode & to.outcode) != 0) continue;
    if ((from.outcode | to.outcode) == 0) {
      bresenham<false>(from, to, picture);
    } else {
      bresenham<true>(from, to, picture);
    }
  }
}

void cLinePeer::drawAgg(const cShot& shot, cImage& picture) {
  begin(shot, picture);
  agg::rendering_buffer buffer{
      reinterpret_cast<agg::int8u*>(picture.pixels().data()), static_cast<unsigned>(picture.width()),
      static_cast<unsigned>(picture.height()), picture.width() * static_cast<int>(sizeof(cPixel))};
  agg::pixfmt_bgra32 format{buffer};
  agg::renderer_base<agg::pixfmt_bgra32> base{format};
  agg::line_profile_aa profile;
  profile.width(1);
  agg::renderer_outline_aa<decltype(base)> renderer{base, profile};
  renderer.color(agg::rgba8{255, 255, 255});
  agg::rasterizer_outline_aa<decltype(renderer)> rasterizer{renderer};
  rasterizer.line_join(agg::outline_no_join);
  for (const cWire& edge : wires.edges) {
    const cVertex& from = vertices[edge.from];
    const cVertex& to = vertices[edge.to];
    if ((from.outcode & to.outcode) != 0) continue;
    rasterizer.move_to(from.x, from.y);
    rasterizer.line_to(to.x, to.y);
    rasterizer.render(false);
  }
}

}  // namespace raywick::bench
