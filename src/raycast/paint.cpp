// Rays are cast by columns, but a picture lies in memory by rows: going down a column touches a new cache
// line at every pixel. So these painters go along the rows, with a lane for each of several columns.
#include "raycast/paint.hpp"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raycast/paint.cpp"
#include <hwy/foreach_target.h>

#include "simd/lookup-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

static_assert(laneCount <= mostLanes);
constexpr hn::CappedTag<std::int32_t, 16> ints;
constexpr cPixel opaque = 0xFF000000;

template <class Number>
auto lanesAt(const std::vector<Number>& values, int first) {
  return tLanes<hn::CappedTag<Number, 16>>::load(values.data() + first);
}

/// The texel that each of `places` lies in, along a side whose texels are numbered up to `last`.
cInts texelOf(const cLanes& places, const cLanes& last) {
  return hn::ConvertTo(ints, minimum(maximum(places, 0), last).raw);
}

/// The texels for the lanes from `first` on. Single loads are as fast as the processor's own gather while the
/// texture is in the cache, and over a quarter faster when it is not.
template <class Tag>
hn::Vec<Tag> loadEach(Tag tag, const cPixel* texels, const cIndices& indices, int first) {
  constexpr int count = tLanes<Tag>::count;
  const auto texel = [&](int lane)
                         HWY_ATTR { return static_cast<std::int32_t>(texels[indices[first + lane]]); };
  if constexpr (count == 1) {
    return hn::Set(tag, texel(0));
  } else if constexpr (count == 4) {
    return InsertLane(InsertLane(InsertLane(hn::Set(tag, texel(0)), 1, texel(1)), 2, texel(2)), 3, texel(3));
  } else {
    const hn::Half<Tag> half;
    return Combine(tag, loadEach(half, texels, indices, first + count / 2),
                   loadEach(half, texels, indices, first));
  }
}

cInts texelsAt(const cPixel* texels, const cInts& indices) {
  return loadEach(ints, texels, cIndices{indices}, 0);
}

/// The levels of `pixels` times `light` / ::fullLight, with no opacity. Red and blue are 16 bits apart, which
/// leaves room for one multiplication to do both.
cInts dimmed(const cInts& pixels, const cInts& light) {
  const cInts redAndBlue = (pixels & 0xFF00FF) * light & 0xFF00FF00;
  const cInts green = (pixels & 0x00FF00) * light & 0x00FF0000;
  return shiftedRight<8>(redAndBlue | green);
}

/// The opacity of `pixels`, stretched from 255 to ::fullLight so that an opaque one hides all that is behind.
cInts coverOf(const cInts& pixels) {
  const cInts opacity = shiftedRight<24>(pixels);
  return opacity + shiftedRight<7>(opacity);
}

/// Replaces the pixels from `begin` to `end` of `row` with `paint(x, pixelsFromX)`, a lanes' worth at a time.
template <class Paint>
void paintSpan(cPixel* row, int begin, int end, const Paint& paint) {
  auto* const pixels = reinterpret_cast<std::int32_t*>(row);
  int x = begin;
  for (; x + laneCount <= end; x += laneCount) paint(x, cInts::load(pixels + x)).store(pixels + x);
  if (x == end) return;
  // Whole lanes would reach past the end, and perhaps past the picture.
  std::array<std::int32_t, laneCount> rest{};
  std::copy(pixels + x, pixels + end, rest.begin());
  paint(x, cInts::load(rest.data())).store(rest.data());
  std::copy_n(rest.begin(), end - x, pixels + x);
}

cInts wallPixels(const cColumns& columns, int x, float belowHorizon, const cPixel* texels) {
  const cLanes place =
      lanesAt(columns.textureRowsPerPixel, x) * belowHorizon + lanesAt(columns.textureRowAtHorizon, x);
  const cInts textureRow = texelOf(place, lanesAt(columns.lastTextureRow, x));
  const cInts indices = lanesAt(columns.firstTexel, x) + textureRow * lanesAt(columns.textureWidth, x);
  return dimmed(texelsAt(texels, indices), lanesAt(columns.light, x)) | opaque;
}

cInts flatPixels(const cColumns& columns, int x, const cRow& row) {
  const auto texelAlong = [&](float eye, const cLanes& ray, int size) HWY_ATTR {
    const cLanes place = ray * row.depth + eye;
    return texelOf((place - floor(place)) * size, size - 1);
  };
  const cImage& texture = *row.texture;
  const cInts across = texelAlong(row.eyeInCell.x, lanesAt(columns.rayX, x), texture.width());
  const cInts down = texelAlong(row.eyeInCell.z, lanesAt(columns.rayZ, x), texture.height());
  return dimmed(texelsAt(texture.pixels().data(), down * texture.width() + across), row.light) | opaque;
}

RAYWICK_KERNEL void paintRowInLanes(cImage& picture, const cRow& row, const cColumns& columns,
                                    const cPixel* wallTexels) {
  const bool isTextured = !row.texture->pixels().empty();
  const cInts plain = dimmed(row.color, row.light) | opaque;
  const cInts y{row.y};
  paintSpan(&picture.at(0, row.y), 0, picture.width(), [&](int x, const cInts& /*old*/) HWY_ATTR {
    const cMask isFlat = y < lanesAt(columns.top, x) || y > lanesAt(columns.bottom, x) - 1;
    const cInts flat = isTextured && any(isFlat) ? flatPixels(columns, x, row) : plain;
    return any(!isFlat) ? select(isFlat, flat, wallPixels(columns, x, row.belowHorizon, wallTexels)) : flat;
  });
}

/// Stretches one row of the sprite's texture over its columns, into `line`. Each entry has the levels that
/// the sprite adds and, in the top byte, its opacity, which is 0 where a wall is in front.
void stretchRow(const cSeenSprite& sprite, int textureRow, const cColumns& columns, std::int32_t* line) {
  const cPixel* const texels = &sprite.texture->at(0, textureRow);
  for (int x = sprite.beginX; x < sprite.endX; x += laneCount) {
    const cLanes middles = cLanes::indices() + (static_cast<float>(x) + 0.5F);
    const cLanes place = (middles - sprite.left) * sprite.columnsPerPixel;
    const cInts texel = select(lanesAt(columns.depth, x) > sprite.depth,
                               texelsAt(texels, texelOf(place, sprite.texture->width() - 1)), 0);
    (dimmed(dimmed(texel, sprite.light), coverOf(texel)) | (texel & opaque)).store(line + x);
  }
}

RAYWICK_KERNEL void paintSpriteInLanes(cImage& picture, const cSeenSprite& sprite, const cColumns& columns,
                                       std::int32_t* line) {
  const auto lastRow = static_cast<float>(sprite.texture->height() - 1);
  int rowInLine = -1;
  for (int y = sprite.beginY; y < sprite.endY; ++y) {
    const float place = (static_cast<float>(y) + 0.5F - sprite.top) * sprite.rowsPerPixel;
    const auto textureRow = static_cast<int>(std::clamp(place, 0.0F, lastRow));
    // A near sprite, which is what takes time, shows each row of its texture many times over.
    if (textureRow != rowInLine) stretchRow(sprite, textureRow, columns, line);
    rowInLine = textureRow;
    paintSpan(&picture.at(0, y), sprite.beginX, sprite.endX, [&](int x, const cInts& behind) HWY_ATTR {
      const cInts front = cInts::load(line + x);
      return (front + dimmed(behind, cInts{fullLight} - coverOf(front))) | opaque;
    });
  }
}

}  // namespace
}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {

HWY_EXPORT(paintRowInLanes);
HWY_EXPORT(paintSpriteInLanes);

void paintRow(cImage& picture, const cRow& row, const cColumns& columns, const cPixel* wallTexels) {
  HWY_DYNAMIC_DISPATCH(paintRowInLanes)(picture, row, columns, wallTexels);
}

void paintSprite(cImage& picture, const cSeenSprite& sprite, const cColumns& columns,
                 std::vector<std::int32_t>& line) {
  line.resize(columns.depth.size());
  HWY_DYNAMIC_DISPATCH(paintSpriteInLanes)(picture, sprite, columns, line.data());
}

}  // namespace raywick
#endif
