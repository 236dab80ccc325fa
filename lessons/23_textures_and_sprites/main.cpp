// Lesson 23: pictures on the walls and the floor, and sprites that hide behind both walls and each other.
#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "22_grid_rays/walk.hpp"
#include "common/lesson.hpp"
#include "raywick/raycast/grid_ray.hpp"
#include "raywick/scene/grid_look.hpp"

using namespace raywick;

namespace {

/// The texel at `u` across and `v` down, both from 0 to 1. The picture repeats beyond that.
cPixel texelAt(const cImage& texture, float u, float v) {
  const auto along = [](float place, int size) {
    return std::min(static_cast<int>((place - std::floor(place)) * static_cast<float>(size)), size - 1);
  };
  return texture.at(along(u, texture.width()), along(v, texture.height()));
}

cPixel dimmed(cPixel texel, float depth) { return toPixel(toColor(texel) * (1 / (1 + depth * depth / 12))); }

float middleOf(int pixel) { return static_cast<float>(pixel) + 0.5F; }

/// One frame, while it is being drawn.
struct cCanvas {
  cImage& picture;
  cCamera2 camera;
  float width = static_cast<float>(picture.width());
  float horizon = static_cast<float>(picture.height()) / 2;
  float scale = static_cast<float>(picture.height()) / length(camera.down);  // Pixels a cell, at depth 1.
  std::vector<float> depths{};                                               // Of the wall in each column.

  /// How far down a wall or a sprite at `depth` row `y` is: 0 at the ceiling and 1 at the floor.
  float downAt(int y, float depth) const { return 0.5F + (middleOf(y) - horizon) * depth / scale; }
};

struct cArt {
  cImage wall = brickPicture();
  cImage floor = brickPicture(packPixel(150, 150, 140));
  cImage ceiling = brickPicture(packPixel(70, 84, 120));
  cImage pillar = pillarPicture();
};

void drawColumn(cCanvas& canvas, int x, const cGridMap& map, const cArt& art) {
  const cCamera2& camera = canvas.camera;
  const cVector ray = camera.dir + camera.right * (middleOf(x) / canvas.width - 0.5F);
  const cWallHit hit = castRay(map, {camera.loc.x, camera.loc.z}, {ray.x, ray.z});
  canvas.depths.push_back(hit.distance);

  for (int y = 0; y < canvas.picture.height(); ++y) {
    const float v = canvas.downAt(y, hit.distance);
    if (v >= 0 && v < 1) {
      canvas.picture.at(x, y) = dimmed(texelAt(art.wall, hit.across, v), hit.distance);
    } else {
      const float depth = 0.5F * canvas.scale / std::abs(middleOf(y) - canvas.horizon);
      const cVector spot = camera.loc + ray * depth;
      canvas.picture.at(x, y) = dimmed(texelAt(v < 0 ? art.ceiling : art.floor, spot.x, spot.z), depth);
    }
  }
}

void drawSprite(cCanvas& canvas, const tScreenPoint<float>& seen, const cImage& texture) {
  const float size = canvas.scale / seen.depth;
  const float left = seen.u * canvas.width - size / 2;
  for (int x = 0; x < canvas.picture.width(); ++x) {
    const float u = (middleOf(x) - left) / size;
    if (u < 0 || u >= 1 || canvas.depths[static_cast<std::size_t>(x)] < seen.depth) continue;
    for (int y = 0; y < canvas.picture.height(); ++y) {
      const float v = canvas.downAt(y, seen.depth);
      if (v < 0 || v >= 1) continue;
      const cPixel texel = texelAt(texture, u, v);
      if (texel != 0) canvas.picture.at(x, y) = dimmed(texel, seen.depth);
    }
  }
}

void drawSprites(cCanvas& canvas, const std::vector<cVector>& places, const cImage& texture) {
  std::vector<tScreenPoint<float>> ahead;
  for (const cVector& place : places) {
    if (const auto seen = canvas.camera.project(place)) ahead.push_back(*seen);
  }
  std::ranges::sort(ahead, std::greater{}, &tScreenPoint<float>::depth);
  for (const tScreenPoint<float>& seen : ahead) drawSprite(canvas, seen, texture);
}

}  // namespace

int main(int argc, char** argv) {
  const cGridMap map = hallMap();
  const cArt art;
  const std::vector<cVector> pillars{{5.3F, 0, 3.3F}, {4.7F, 0, 2.35F}, {4.6F, 0, 1.5F},
                                     {5.5F, 0, 1.5F}, {2.5F, 0, 2.65F}, {6.5F, 0, 1.5F}};
  cGridEye eye{.place{5.8F, 5.2F}, .heading = radians(-28)};
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    walk(eye, map, input);
    cCanvas canvas{frame.picture, eye.camera(frame.picture.width(), frame.picture.height())};
    for (int x = 0; x < frame.picture.width(); ++x) drawColumn(canvas, x, map, art);
    drawSprites(canvas, pillars, art.pillar);
    frame.help = walkingHelp;
    return cNextFrame::afterInput;
  });
}
