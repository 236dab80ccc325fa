// It is plain, but wastes nothing: each pixel of wall, floor or ceiling is written once, what a row or a
// column shares is worked out once, no inner loop divides, and light is in whole numbers.
#include "plain_caster.hpp"

#include <algorithm>
#include <cmath>

namespace raywick::bench {
namespace {

cPixel dimmed(cPixel pixel, cPixel light) {
  return (((pixel & 0xFF00FF) * light & 0xFF00FF00) | ((pixel & 0xFF00) * light & 0xFF0000)) >> 8 |
         0xFF000000;
}

int firstPixelFrom(float edge, int count) {
  return static_cast<int>(std::ceil(std::clamp(edge - 0.5F, 0.0F, static_cast<float>(count))));
}

/// A picture's size and pixels, in a form that the compiler can keep in registers while pixels are written.
struct cTexels {
  const cPixel* pixels;
  int width, height;

  explicit cTexels(const cImage& image)
      : pixels(image.pixels().data()), width(image.width()), height(image.height()) {}

  /// The texel at `x`, `y`, neither of which is as low as -1.
  cPixel at(float x, float y) const {
    return pixels[std::min(static_cast<int>(y), height - 1) * width +
                  std::min(static_cast<int>(x), width - 1)];
  }
};

/// std::floor() is a call on the oldest x86-64 processors, which the compiler must allow for.
float fractionOf(float value) {
  const float rest = value - static_cast<float>(static_cast<int>(value));
  return rest + static_cast<float>(rest < 0);
}

class cColumnPainter {
 public:
  cColumnPainter(cImage& target, const cGridLook& style, const cGridEye& viewer)
      : picture(target), look(style), eye(viewer) {
    for (int y = 0; y < picture.height(); ++y) {
      const float below = static_cast<float>(y) + 0.5F - horizon;
      const cFlatLook& flat = below < 0 ? look.ceiling : look.floor;
      const float depth = (below < 0 ? eye.height - 1 : eye.height) * scale / below;
      const cPixel light = flat.dims ? lightAt(depth) : 256;
      rows.push_back({depth, light, dimmed(flat.color, light)});
    }
  }

  void paintColumn(const cGridMap& map, int x) {
    const float u = (static_cast<float>(x) + 0.5F) / static_cast<float>(picture.width());
    const cVector ray = camera.dir + camera.right * (u - 0.5F);
    const cWallHit hit = walk(map, ray);
    depths.push_back(hit.distance);
    const int top = firstPixelFrom(yOf(1, hit.distance), picture.height());
    const int bottom = firstPixelFrom(yOf(0, hit.distance), picture.height());
    paintFlat(look.ceiling, ray, x, 0, top);

    const cTexels texels{look.walls[look.wallOf(hit.cell)].sides[static_cast<std::size_t>(hit.side)]};
    const bool isSide = hit.side == cCompass::east || hit.side == cCompass::west;
    const cPixel light = lightAt(hit.distance, isSide ? look.sideLight : 1);
    const float across = hit.across * static_cast<float>(texels.width);
    const float step = hit.distance / scale * static_cast<float>(texels.height);
    const float atHorizon = (1 - eye.height) * static_cast<float>(texels.height);
    float below = static_cast<float>(top) + 0.5F - horizon;
    goDown(x, top, bottom, [&](int /*y*/, cPixel& pixel) {
      pixel = dimmed(texels.at(across, step * below + atHorizon), light);
      below += 1;
    });
    paintFlat(look.floor, ray, x, bottom, picture.height());
  }

  float depthOf(const cSprite& sprite) const { return dot(offsetOf(sprite), camera.dir); }

  void paintSprite(const cSprite& sprite, float depth) {
    const cTexels texels{*sprite.picture};
    const float size = scale / depth;
    const float aside = dot(offsetOf(sprite), cross(camera.dir, cVector::Y));
    const float left = static_cast<float>(picture.width()) / 2 + (aside - sprite.width / 2) * size;
    const float top = yOf(sprite.lift + sprite.height, depth);
    const float stepX = static_cast<float>(texels.width) / (sprite.width * size);
    const float stepY = static_cast<float>(texels.height) / (sprite.height * size);
    const int beginY = firstPixelFrom(top, picture.height());
    const int endY = firstPixelFrom(top + sprite.height * size, picture.height());
    const int endX = firstPixelFrom(left + sprite.width * size, picture.width());
    const cPixel light = lightAt(depth);
    for (int x = firstPixelFrom(left, picture.width()); x < endX; ++x) {
      if (depths[static_cast<std::size_t>(x)] <= depth) continue;
      const float across = (static_cast<float>(x) + 0.5F - left) * stepX;
      goDown(x, beginY, endY, [&](int y, cPixel& pixel) {
        const cPixel texel = texels.at(across, (static_cast<float>(y) + 0.5F - top) * stepY);
        const cPixel cover = (texel >> 24) + (texel >> 31);
        if (cover == 0) return;
        const cPixel front = dimmed(texel, light);
        pixel = cover == 256 ? front : dimmed(front, cover) + (dimmed(pixel, 256 - cover) & 0xFFFFFF);
      });
    }
  }

 private:
  struct cRow {
    float depth;
    cPixel light, color;
  };

  template <class Paint>
  void goDown(int x, int begin, int end, const Paint& paint) {
    cPixel* const column = &picture.at(x, 0);
    const std::ptrdiff_t stride = picture.width();
    for (int y = begin; y < end; ++y) paint(y, column[y * stride]);
  }

  void paintFlat(const cFlatLook& flat, cVector ray, int x, int begin, int end) {
    const cRow* const row = rows.data();
    if (flat.picture.pixels().empty()) {
      goDown(x, begin, end, [row](int y, cPixel& pixel) { pixel = row[y].color; });
      return;
    }
    const cTexels texels{flat.picture};
    const cGridPoint start{fractionOf(eye.place.x), fractionOf(eye.place.z)};
    goDown(x, begin, end, [=](int y, cPixel& pixel) {
      pixel =
          dimmed(texels.at(fractionOf(ray.x * row[y].depth + start.x) * static_cast<float>(texels.width),
                           fractionOf(ray.z * row[y].depth + start.z) * static_cast<float>(texels.height)),
                 row[y].light);
    });
  }

  cWallHit walk(const cGridMap& map, const cVector& ray) const {
    int column = static_cast<int>(eye.place.x);
    int row = static_cast<int>(eye.place.z);
    const int stepX = ray.x < 0 ? -1 : 1;
    const int stepZ = ray.z < 0 ? -1 : 1;
    const double spacingX = 1 / std::abs(double{ray.x});
    const double spacingZ = 1 / std::abs(double{ray.z});
    double nextX = (ray.x < 0 ? fractionOf(eye.place.x) : 1 - fractionOf(eye.place.x)) * spacingX;
    double nextZ = (ray.z < 0 ? fractionOf(eye.place.z) : 1 - fractionOf(eye.place.z)) * spacingZ;
    bool crossedX = false;
    while (!map.isSolid(column, row)) {
      crossedX = nextX < nextZ;
      if (crossedX) {
        column += stepX;
        nextX += spacingX;
      } else {
        row += stepZ;
        nextZ += spacingZ;
      }
    }
    const double distance = crossedX ? nextX - spacingX : nextZ - spacingZ;
    const double along =
        crossedX ? eye.place.z + ray.z * distance - row : eye.place.x + ray.x * distance - column;
    const cCompass sideX = ray.x < 0 ? cCompass::west : cCompass::east;
    const cCompass sideZ = ray.z < 0 ? cCompass::north : cCompass::south;
    return {static_cast<float>(distance),
            column,
            row,
            map.at(column, row),
            crossedX ? sideX : sideZ,
            static_cast<float>((crossedX ? ray.x < 0 : ray.z > 0) ? 1 - along : along)};
  }

  cVector offsetOf(const cSprite& sprite) const {
    return cVector{sprite.place.x, 0, sprite.place.z} - camera.loc;
  }
  float yOf(float aboveFloor, float depth) const {
    return horizon + (eye.height - aboveFloor) * scale / depth;
  }
  cPixel lightAt(float depth, float share = 1) const {
    return static_cast<cPixel>(std::lrint(256 * share / (1 + depth / look.halfLightDepth)));
  }

  cImage& picture;
  const cGridLook& look;
  const cGridEye eye;
  const cCamera2 camera = eye.camera(picture.width(), picture.height());
  const float horizon = static_cast<float>(picture.height()) / 2;
  const float scale = static_cast<float>(picture.height()) / length(camera.down);
  std::vector<cRow> rows;
  std::vector<float> depths;
};

}  // namespace

void drawByColumns(cImage& picture, const cGridLook& look, const cGridMap& map, const cGridEye& eye,
                   std::span<const cSprite> sprites) {
  cColumnPainter painter{picture, look, eye};
  for (int x = 0; x < picture.width(); ++x) painter.paintColumn(map, x);

  std::vector<std::pair<float, const cSprite*>> ahead;
  for (const cSprite& sprite : sprites) {
    if (const float depth = painter.depthOf(sprite); depth > 0) ahead.emplace_back(-depth, &sprite);
  }
  std::ranges::sort(ahead);
  for (const auto& [minusDepth, sprite] : ahead) painter.paintSprite(*sprite, -minusDepth);
}

}  // namespace raywick::bench
