#include "raywick/raycast/ray_caster.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "raycast/paint.hpp"
#include "raywick/base/error.hpp"

namespace raywick {
namespace {

/// Anything nearer, in cells, is drawn as if it were this far: at 0 it would be infinitely large.
constexpr float nearestDepth = 1e-6F;

/// Farther than any two places in a map are apart.
constexpr float farthestDepth = 2 * maxGridSide;

/// How near to 0 and to 180° a field of view may come, before the screen is too small or large for floats.
constexpr float fovMargin = radians(0.01F);

/// The pictures of all walls in one array, so that each lane can reach any of them by an index.
class cWallTextures {
 public:
  struct cTexturePlace {
    int first, width, height;
  };

  explicit cWallTextures(const std::vector<cWallLook>& walls) {
    for (const cWallLook& wall : walls) {
      const std::size_t firstSide = places.size();
      for (const cImage& side : wall.sides) {
        // Sides that look the same share their texels, and so their room in the cache.
        const auto twin = static_cast<std::size_t>(std::ranges::find(wall.sides, side) - wall.sides.begin());
        places.push_back(firstSide + twin < places.size() ? places[firstSide + twin] : add(side));
      }
    }
  }

  const cTexturePlace& of(std::size_t wall, cCompass side) const {
    return places[wall * std::tuple_size_v<decltype(cWallLook::sides)> + static_cast<std::size_t>(side)];
  }

  const cPixel* texels() const { return allTexels.data(); }

 private:
  cTexturePlace add(const cImage& side) {
    if (side.pixels().empty()) throw cError("a side of a wall has no picture");
    if (allTexels.size() + side.pixels().size() > maxImagePixels) {
      throw cError("the walls' pictures have more than " + std::to_string(maxImagePixels) + " pixels in all");
    }
    const auto first = static_cast<int>(allTexels.size());
    allTexels.insert(allTexels.end(), side.pixels().begin(), side.pixels().end());
    return {first, side.width(), side.height()};
  }

  std::vector<cPixel> allTexels;
  std::vector<cTexturePlace> places;
};

/// The first of `count` pixels whose middle is at or past `edge`, or `count` if none is.
int firstPixelFrom(float edge, int count) {
  return static_cast<int>(std::ceil(std::clamp(edge - 0.5F, 0.0F, static_cast<float>(count))));
}

/// How one picture shows the map.
struct cScreen {
  int width, height;
  cGridEye eye;
  cCamera2 camera = eye.camera(width, height);
  float horizon = static_cast<float>(height) / 2;
  /// How many pixels a cell spans at a depth of 1.
  float scale = static_cast<float>(height) / length(camera.down);

  /// Where something that is `aboveFloor` shows at `depth`, in pixels from the top.
  float yOf(float aboveFloor, float depth) const {
    return horizon + (eye.height - aboveFloor) * scale / depth;
  }
};

void check(const cGridEye& eye) {
  for (const float number : {eye.place.x, eye.place.z, eye.heading, eye.height, eye.fov}) {
    if (!std::isfinite(number)) throw cError("the eye has a number that is not finite");
  }
  if (eye.fov < fovMargin || eye.fov > pi - fovMargin) {
    throw cError("the field of view must be from 0.01 to 179.99 degrees");
  }
}

}  // namespace

struct cRayCaster::cState {
  cGridLook look;
  cWallTextures textures{look.walls};
  cColumns columns{};
  std::size_t columnCount = 0;
  std::vector<cSeenSprite> seenSprites{};
  std::vector<std::int32_t> spriteLine{};

  int lightAt(float depth, float share = 1) const {
    return static_cast<int>(std::lrint(fullLight * share / (1 + depth / look.halfLightDepth)));
  }

  void castColumn(const cGridMap& map, const cScreen& screen, std::size_t x) {
    const float u = (static_cast<float>(x) + 0.5F) / static_cast<float>(screen.width);
    // The camera's ray to the middle of this column, left at the length that makes it one unit deep. The
    // distance along it is then the depth along the view, and straight walls stay straight.
    const cVector ray = screen.camera.dir + screen.camera.right * (u - 0.5F);
    const cWallHit hit = castRay(map, screen.eye.place, {ray.x, ray.z});
    const float depth = std::max(hit.distance, nearestDepth);
    columns.depth[x] = hit.distance;
    columns.rayX[x] = ray.x;
    columns.rayZ[x] = ray.z;
    columns.top[x] = firstPixelFrom(screen.yOf(1, depth), screen.height);
    columns.bottom[x] = firstPixelFrom(screen.yOf(0, depth), screen.height);

    const auto [first, width, height] = textures.of(look.wallOf(hit.cell), hit.side);
    const auto rows = static_cast<float>(height);
    columns.firstTexel[x] =
        first + std::min(static_cast<int>(hit.across * static_cast<float>(width)), width - 1);
    columns.textureWidth[x] = width;
    columns.lastTextureRow[x] = rows - 1;
    columns.textureRowAtHorizon[x] = (1 - screen.eye.height) * rows;
    columns.textureRowsPerPixel[x] = depth / screen.scale * rows;
    const bool isSide = hit.side == cCompass::east || hit.side == cCompass::west;
    columns.light[x] = lightAt(depth, isSide ? look.sideLight : 1);
  }

  cRow rowAt(const cScreen& screen, int y) const {
    const float belowHorizon = static_cast<float>(y) + 0.5F - screen.horizon;
    const cFlatLook& flat = belowHorizon < 0 ? look.ceiling : look.floor;
    const float drop = belowHorizon < 0 ? screen.eye.height - 1 : screen.eye.height;
    const float depth =
        belowHorizon == 0 ? farthestDepth : std::min(drop * screen.scale / belowHorizon, farthestDepth);
    const auto [x, z] = screen.eye.place;
    return {y,
            belowHorizon,
            depth,
            {x - std::floor(x), z - std::floor(z)},
            &flat.picture,
            flat.color,
            flat.dims ? lightAt(depth) : fullLight};
  }

  /// Adds `sprite` to #seenSprites, if any of it shows.
  void project(const cScreen& screen, const cSprite& sprite) {
    if (sprite.picture == nullptr || sprite.picture->pixels().empty()) return;
    const cVector offset{sprite.place.x - screen.eye.place.x, 0, sprite.place.z - screen.eye.place.z};
    const float depth = dot(offset, screen.camera.dir);
    const float pixelsPerCell = screen.scale / depth;
    const float aside = dot(offset, cross(screen.camera.dir, cVector::Y));
    const float left = static_cast<float>(screen.width) / 2 + (aside - sprite.width / 2) * pixelsPerCell;
    const float width = sprite.width * pixelsPerCell;
    const float height = sprite.height * pixelsPerCell;
    const float top = screen.yOf(sprite.lift + sprite.height, depth);
    if (depth < nearestDepth || !std::isnormal(width) || !std::isnormal(height) || !std::isfinite(left + top))
      return;

    cSeenSprite seen{.texture = sprite.picture,
                     .depth = depth,
                     .light = sprite.dims ? lightAt(depth) : fullLight,
                     .left = left,
                     .top = top,
                     .columnsPerPixel = static_cast<float>(sprite.picture->width()) / width,
                     .rowsPerPixel = static_cast<float>(sprite.picture->height()) / height,
                     .beginX = firstPixelFrom(left, screen.width),
                     .endX = firstPixelFrom(left + width, screen.width),
                     // The ceiling and the floor hide what reaches through them.
                     .beginY = firstPixelFrom(std::max(top, screen.yOf(1, depth)), screen.height),
                     .endY = firstPixelFrom(std::min(top + height, screen.yOf(0, depth)), screen.height)};
    const auto isHidden = [&](int x) { return columns.depth[static_cast<std::size_t>(x)] <= depth; };
    while (seen.beginX < seen.endX && isHidden(seen.beginX)) ++seen.beginX;
    while (seen.beginX < seen.endX && isHidden(seen.endX - 1)) --seen.endX;
    if (seen.beginX < seen.endX) seenSprites.push_back(seen);
  }
};

cRayCaster::cRayCaster(const cGridLook& look) {
  const bool lightsFit = look.halfLightDepth > 0 && look.sideLight >= 0 && look.sideLight <= 1;
  if (!lightsFit) throw cError("halfLightDepth must be above 0, and sideLight from 0 to 1");
  cGridLook own = look;
  if (own.walls.empty()) own.walls.push_back(cWallLook::all(brickPicture()));
  state = std::make_unique<cState>(cState{std::move(own)});
  for (cWallLook& wall : state->look.walls) wall = {};  // Their pixels are among the textures now.
}

cRayCaster::~cRayCaster() = default;
cRayCaster::cRayCaster(cRayCaster&& other) noexcept = default;
cRayCaster& cRayCaster::operator=(cRayCaster&& other) noexcept = default;

void cRayCaster::draw(cImage& picture, const cGridMap& map, const cGridEye& eye,
                      std::span<const cSprite> sprites) {
  check(eye);
  state->columnCount = static_cast<std::size_t>(picture.width());
  if (picture.pixels().empty()) return;
  cScreen screen{picture.width(), picture.height(), eye};
  screen.eye.height = std::clamp(eye.height, 0.0F, 1.0F);

  state->columns.resize(state->columnCount);
  for (std::size_t x = 0; x < state->columnCount; ++x) state->castColumn(map, screen, x);
  for (int y = 0; y < screen.height; ++y) {
    paintRow(picture, state->rowAt(screen, y), state->columns, state->textures.texels());
  }

  state->seenSprites.clear();
  for (const cSprite& sprite : sprites) state->project(screen, sprite);
  // Stable, so that two at the same depth do not flicker.
  std::ranges::stable_sort(state->seenSprites, std::greater{}, &cSeenSprite::depth);
  for (const cSeenSprite& seen : state->seenSprites)
    paintSprite(picture, seen, state->columns, state->spriteLine);
}

std::span<const float> cRayCaster::depths() const {
  return std::span{state->columns.depth}.first(state->columnCount);
}

}  // namespace raywick
