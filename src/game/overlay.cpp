#include "game/overlay.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "raywick/game/painter.hpp"
#include "raywick/image/draw.hpp"

namespace raywick {
namespace {

constexpr cPixel black = packPixel(0, 0, 0);
constexpr cPixel white = packPixel(240, 238, 230);
constexpr cPixel gold = packPixel(255, 200, 84);
constexpr cPixel gray = packPixel(150, 156, 172);
constexpr cPixel red = packPixel(240, 72, 56);
constexpr cPixel green = packPixel(72, 214, 104);
constexpr cPixel night = packPixel(14, 15, 22);

constexpr float statusBarUnits = 28;

int rounded(float value) { return static_cast<int>(std::lround(value)); }

/// `over` on `under`, with a `weight` from 0 to 256. Red and blue are far enough apart to share a product.
cPixel blend(cPixel under, cPixel over, cPixel weight) {
  const auto part = [&](cPixel mask) {
    return ((under & mask) * (256 - weight) + (over & mask) * weight) >> 8 & mask;
  };
  return black | part(0xFF00FFU) | part(0x00FF00U);
}

/// Calls `visit(pixel, x, y)` for the pixels of `picture` in `area`.
template <class Visit>
void forEachPixel(cImage& picture, const cArea& area, const Visit& visit) {
  const int left = std::max(rounded(area.left), 0);
  const int right = std::min(rounded(area.left + area.width), picture.width());
  const int bottom = std::min(rounded(area.top + area.height), picture.height());
  for (int y = std::max(rounded(area.top), 0); y < bottom; ++y) {
    cPixel* const row = &picture.at(0, y);
    for (int x = left; x < right; ++x) visit(row[x], x, y);
  }
}

/// Writes `text` in the middle of `area`, as large as fits.
void write(cImage& picture, const cArea& area, std::string_view text, cPixel color) {
  const cTextSize size = measureText(text);
  if (size.columns == 0) return;
  const auto width = static_cast<float>(size.columns * characterWidth);
  const auto height = static_cast<float>(size.lines * lineHeight);
  const float scale = maximum(std::floor(minimum(area.width / width, area.height / height)), 1);
  const int x = rounded(area.left + (area.width - (width - 1) * scale) / 2);
  const int y = rounded(area.top + (area.height - (height - 2) * scale) / 2);
  const int drop = (rounded(scale) + 1) / 2;
  drawText(picture, x + drop, y + drop, text, black, rounded(scale));
  drawText(picture, x, y, text, color, rounded(scale));
}

void drawHealth(cImage& picture, const cArea& area, int health) {
  const float share = static_cast<float>(std::max(health, 0)) / fullHealth;
  const cPixel color = share > 0.5F ? green : share > 0.25F ? gold : red;
  tint(picture, area, black);
  tint(picture, {area.left, area.top, area.width * share, area.height}, color);
  tint(picture, {area.left, area.top, area.width, area.height / 4}, white, 0.18F);
  tint(picture, {area.left, area.top + area.height * 0.7F, area.width, area.height * 0.3F}, black, 0.25F);
  constexpr int notches = 16;
  for (int notch = 1; notch < notches; ++notch) {
    const float left = area.left + area.width * static_cast<float>(notch) / notches;
    tint(picture, {left, area.top, maximum(std::round(area.height / 12), 1), area.height}, night, 0.7F);
  }
}

}  // namespace

cArea areaOf(const cImage& picture) {
  return {0, 0, static_cast<float>(picture.width()), static_cast<float>(picture.height())};
}

float layoutUnit(const cImage& picture) {
  return minimum(areaOf(picture).width / 480, areaOf(picture).height / 270);
}

void tint(cImage& picture, const cArea& area, cPixel color, float opacity) {
  const auto weight = static_cast<cPixel>(256 * limited(opacity, 0, 1));
  if (weight == 0) return;
  forEachPixel(picture, area,
               [=](cPixel& pixel, int /*x*/, int /*y*/) { pixel = blend(pixel, color, weight); });
}

void stamp(cImage& picture, const cArea& area, const cImage& image) {
  const float columnsPerPixel = areaOf(image).width / area.width;
  const float rowsPerPixel = areaOf(image).height / area.height;
  forEachPixel(picture, area, [&](cPixel& pixel, int x, int y) {
    const auto column = static_cast<int>((static_cast<float>(x) + 0.5F - area.left) * columnsPerPixel);
    const auto row = static_cast<int>((static_cast<float>(y) + 0.5F - area.top) * rowsPerPixel);
    const cPixel over = image.contains(column, row) ? image.at(column, row) : 0;
    if (over != 0) pixel = blend(pixel, over, (over >> 24) + 1);
  });
}

float statusBarHeight(const cImage& picture) {
  // The font cannot shrink below one pixel a dot, so in a small picture the bar takes more than its share.
  return statusBarUnits * maximum(layoutUnit(picture), 0.8F);
}

void drawStatusBar(cImage& picture, const cGame& game) {
  const cArea whole = areaOf(picture);
  const float unit = statusBarHeight(picture) / statusBarUnits;
  const float top = whole.height - statusBarHeight(picture);
  tint(picture, {0, top, whole.width, whole.height}, packPixel(38, 40, 52));
  tint(picture, {0, top, whole.width, unit}, packPixel(176, 134, 64));
  tint(picture, {0, top - 2 * unit, whole.width, 2 * unit}, black, 0.35F);

  const float barWidth = minimum(whole.width, 480 * unit) - 2 * unit;
  float left = (whole.width - barWidth) / 2;
  // Draws the next box, and returns the room under its label.
  const auto box = [&](float share, std::string_view label) {
    const cArea area{left + unit, top + 2.5F * unit, share * barWidth - 2 * unit, 24 * unit};
    left += share * barWidth;
    tint(picture, area, night);
    write(picture, {area.left, area.top - 0.3F * unit, area.width, 11.1F * unit}, label, gray);
    return cArea{area.left, area.top + 8 * unit, area.width, 17 * unit};
  };
  write(picture, box(0.17F, "LEVEL"), std::to_string(game.level.number), white);
  write(picture, box(0.24F, "SCORE"), std::to_string(game.score), gold);
  const cArea room = box(0.39F, "HEALTH");
  const float numberWidth = 28 * unit;
  write(picture, {room.left, room.top, numberWidth, room.height}, std::to_string(std::max(game.health, 0)),
        white);
  drawHealth(picture,
             {room.left + numberWidth, room.top + 4 * unit, room.width - numberWidth - 4 * unit, 9 * unit},
             game.health);
  write(picture, box(0.2F, "MONSTERS"), std::to_string(game.monstersLeft()), red);
}

void drawNotice(cImage& picture, std::string_view headline, std::string_view detail) {
  const cArea whole = areaOf(picture);
  const float unit = layoutUnit(picture);
  const float lineRoom = maximum(13 * unit, lineHeight);
  const float detailHeight = lineRoom * static_cast<float>(measureText(detail).lines);
  const float height = 60 * unit + detailHeight;
  const float top = 0.42F * whole.height - height / 2;
  tint(picture, {0, top, whole.width, height}, night, 0.72F);
  for (const float edge : {top, top + height}) tint(picture, {0, edge, whole.width, unit}, gold, 0.6F);
  write(picture, {8 * unit, top + 4 * unit, whole.width - 16 * unit, 48 * unit}, headline, gold);
  // Each line is centered by itself, and all have the size that suits the longest.
  const auto longest = static_cast<float>(measureText(detail).columns);
  for (float y = top + 52 * unit; !detail.empty(); y += lineRoom) {
    const std::string_view line = detail.substr(0, detail.find('\n'));
    const float width = whole.width * static_cast<float>(line.size()) / longest;
    write(picture, {(whole.width - width) / 2, y, width, lineRoom}, line, white);
    detail.remove_prefix(std::min(line.size() + 1, detail.size()));
  }
}

void drawMap(cImage& picture, const cGame& game, const cGridEye& eye) {
  constexpr int mostTiles = 34;  // Of a larger map, it shows the part around the player.
  const cGridMap& map = game.level.arena.map;
  const int columns = std::min(map.columns(), mostTiles);
  const int rows = std::min(map.rows(), mostTiles);
  const int west = std::clamp(static_cast<int>(eye.place.x) - columns / 2, 0, map.columns() - columns);
  const int north = std::clamp(static_cast<int>(eye.place.z) - rows / 2, 0, map.rows() - rows);
  const float unit = layoutUnit(picture);
  const float tile = maximum(std::round(126 * unit / static_cast<float>(std::max(columns, rows))), 1);
  const float width = tile * static_cast<float>(columns);
  const cArea area{std::round(areaOf(picture).width - width - 6 * unit), std::round(6 * unit), width,
                   tile * static_cast<float>(rows)};
  // What is beyond the part that shows is put on its edge.
  const auto placeOf = [&](const cGridPoint& point) {
    return cPicturePoint{area.left + limited((point.x - static_cast<float>(west)) * tile, 0, area.width),
                         area.top + limited((point.z - static_cast<float>(north)) * tile, 0, area.height)};
  };

  tint(picture, area, night, 0.75F);
  for (int row = north; row < north + rows; ++row) {
    for (int column = west; column < west + columns; ++column) {
      if (!map.isSolid(column, row) || map.at(column, row) == cGridMap::outside) continue;
      const cPicturePoint corner = placeOf({static_cast<float>(column), static_cast<float>(row)});
      tint(picture, {corner.x, corner.y, tile, tile}, gray, 0.7F);
    }
  }
  const float dot = minimum(0.3F * tile, 2.5F * unit);
  for (const cSteps& kit : game.level.kits) drawDot(picture, placeOf(kit.inTiles()), dot, green);
  for (const cMonster& monster : game.level.monsters) {
    if (monster.isAlive()) drawDot(picture, placeOf(monster.place.inTiles()), dot, red);
  }
  const cPicturePoint player = placeOf(eye.place);
  const auto toward = [&](float turn) {
    return cPicturePoint{player.x + 3.5F * unit * std::sin(eye.heading + turn),
                         player.y - 3.5F * unit * std::cos(eye.heading + turn)};
  };
  for (const float barb : {-2.5F, 2.5F}) drawStroke(picture, toward(0), toward(barb), gold, 1.6F * unit);
}

}  // namespace raywick
