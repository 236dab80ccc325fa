#include <cmath>

#include "base/parallel.hpp"
#include "game/art.hpp"

namespace raywick {
namespace {

constexpr int wallSide = 256;

float fraction(float value) { return value - std::floor(value); }

/// Which stone a point is on, and how far from its edge.
struct cStone {
  float inset = 0;
  float label = 0;  ///< From 0 to 1.
};

/// `rows` courses of `columns` stones, each course `stagger` of a stone on from the last.
cStone coursed(float x, float y, int columns, int rows, float stagger) {
  const float up = y * static_cast<float>(rows);
  const float across = (x + 1.5F) * static_cast<float>(columns) + stagger * std::floor(up);
  const auto inset = [](float place, int count) {
    return (0.5F - abs(fraction(place) - 0.5F)) / static_cast<float>(count);
  };
  return {minimum(inset(across, columns), inset(up, rows)),
          scatter(static_cast<int>(across) % columns, static_cast<int>(up))};
}

/// Each stone is all that is nearest to one of `count` × `count` scattered points.
cStone cobbled(float x, float y, int count) {
  const cVector point = cVector{x + 1.5F, y + 1, 0} * static_cast<float>(count);
  float nearest = infinity;
  float second = infinity;
  float label = 0;
  for (int index = 0; index < 9; ++index) {
    const int column = static_cast<int>(point.x) + index % 3 - 1;
    const int row = static_cast<int>(point.y) + index / 3 - 1;
    const int stone = column % count * count + row % count;
    const cVector middle{static_cast<float>(column) + 0.15F + 0.7F * scatter(stone, 1),
                         static_cast<float>(row) + 0.15F + 0.7F * scatter(stone, 2), 0};
    const float distance = length(point - middle);
    second = minimum(second, maximum(distance, nearest));
    if (distance < nearest) label = scatter(stone, 3);
    nearest = minimum(nearest, distance);
  }
  return {(second - nearest) / static_cast<float>(2 * count), label};
}

/// A pattern of stones, or of boards or plates.
struct cMasonry {
  int columns;
  int rows;  ///< With 0, it is cobbles.
  float stagger;
  cPixel dark;   ///< Each stone has a color between this one
  cPixel light;  ///< and this.
  float roughness;
};

struct cTheme {
  const char* name;
  cMasonry wall, otherWall, floor, ceiling;
  cPixel growth;  ///< Moss, rust, sand or frost.
  cPixel trim;
  cPixel cloth;
  cPixel fire;
};

// clang-format off
constexpr std::array<cTheme, themeCount> themes{{
    {"THE KEEP", {3, 6, 0.5F, 0x8C929C, 0xC4C0B4, 1}, {4, 12, 0.5F, 0x9C4C36, 0xD08860, 0.6F},
     {4, 0, 0, 0x6C665C, 0x988E7C, 0.7F}, {1, 5, 0.4F, 0x4C3624, 0x705234, 0.4F},
     0x55702E, 0x8C867C, 0xA82028, 0xFF8A20},
    {"THE TOMB", {2, 4, 0.5F, 0xB89058, 0xDCBC84, 0.7F}, {8, 8, 0, 0x1C7078, 0x48A8A0, 0.2F},
     {2, 2, 0, 0x8A6C48, 0xAC8C5C, 0.6F}, {3, 3, 0, 0x1C2848, 0x2C3C64, 0.4F},
     0xC8A878, 0xC8A060, 0x203C90, 0x40E8C0},
    {"THE FORGE", {2, 3, 0, 0x708090, 0xA0B0C0, 0.15F}, {5, 0, 0, 0x504448, 0x806C6C, 1.2F},
     {4, 4, 0, 0x545A62, 0x787E86, 0.2F}, {1, 4, 0, 0x3C383C, 0x585054, 0.2F},
     0x8C4820, 0x9C6838, 0xC87818, 0xFF5014},
    {"THE FROST", {4, 0, 0, 0x5C80A8, 0x90B4CC, 0.8F}, {2, 8, 0.5F, 0x484C78, 0x7078A4, 0.8F},
     {2, 4, 0.5F, 0x60748C, 0x8498B0, 0.6F}, {3, 0, 0, 0x28385C, 0x40587C, 1},
     0xE4F0F8, 0x98A8C0, 0x5C2890, 0x60B0FF},
}};
// clang-format on

cRelief laid(const cMasonry& masonry) {
  cRelief relief{wallSide};
  relief.rework([&](float x, float y, cDab& dab) {
    const cStone stone = masonry.rows == 0 ? cobbled(x, y, masonry.columns)
                                           : coursed(x, y, masonry.columns, masonry.rows, masonry.stagger);
    // A board's grain is clouds, squeezed one way.
    const float grain = (masonry.columns == 1 ? clouds(x, 12 * y, 3) : clouds(x + stone.label, y, 12)) - 0.5F;
    const float inset = stone.inset + 0.014F * masonry.roughness * grain;
    const cColor color = mix(rgb(masonry.dark), rgb(masonry.light), stone.label) * (1 + 0.7F * grain);
    dab.height =
        0.012F * ramp(inset, 0, masonry.rows == 0 ? 0.04F : 0.018F) + 0.014F * masonry.roughness * grain;
    dab.paint = {color * (0.3F + 0.7F * ramp(inset, 0.002F, 0.008F)), 0.04F};
  });
  return relief;
}

/// Lets something grow up from the floor, and darkens the wall where it meets floor and ceiling.
void weather(cRelief& wall, const cTheme& theme) {
  wall.rework([&](float x, float y, cDab& dab) {
    const float cover = ramp(clouds(x, y, 7) - 0.55F * y - 8 * dab.height, 0.25F, 0.5F);
    const cColor color = mix(dab.paint.color, rgb(theme.growth) * (0.3F + clouds(x, y, 30)), 0.7F * cover);
    dab.paint.color = color * (0.5F + 0.5F * ramp(y, -0.05F, 0.15F)) * (0.35F + 0.65F * ramp(y, 1.05F, 0.7F));
  });
}

/// Brightens what is around `place`.
void shine(cRelief& wall, const cVector& place, const cColor& color) {
  wall.rework([&](float x, float y, cDab& dab) {
    const float nearness = ramp(length(cVector{x, y, 0} - place), 0.5F, 0);
    dab.paint.color += dab.paint.color * color * (3 * nearness * nearness * (1 - dab.paint.glow));
  });
}

cPaint iron() { return {rgb(0x3A3A42), 0.5F}; }
cPaint gold() { return {rgb(0xE0B048), 0.8F}; }

void addTorch(cRelief& wall, const cTheme& theme) {
  shine(wall, {0, 0.64F, 0}, rgb(theme.fire));
  wall.block({0, 0.42F, 0.02F}, {0.045F, 0.08F, 0.012F}, iron());
  wall.limb({0, 0.33F, 0.04F}, 0.012F, {0, 0.54F, 0.07F}, 0.026F, {rgb(0x6A4424)});
  wall.limb({-0.028F, 0.44F, 0.08F}, 0.011F, {0.028F, 0.44F, 0.08F}, 0.011F, iron());
  addFlame(wall, {0, 0.6F, 0.05F}, 0.2F, rgb(theme.fire));
  wall.block({0, 0.56F, 0.13F}, {0.055F, 0.022F, 0.015F}, iron());
}

void addBanner(cRelief& wall, const cTheme& theme) {
  wall.rework([&](float x, float y, cDab& dab) {
    const float inset = minimum(0.22F - abs(x), 0.8F * (y - 0.14F - 0.6F * abs(x)));
    if (inset < 0 || y > 0.87F) return;
    // Its device is the monsters' eye.
    const float lid = length(cVector{x, abs(y - 0.56F) + 0.12F, 0});
    const bool isGold = abs(inset - 0.028F) < 0.007F || abs(lid - 0.195F) < 0.009F ||
                        abs(length(cVector{x, y - 0.56F, 0}) - 0.036F) < 0.016F;
    dab = {0.04F + 0.009F * (1.1F - y) * std::sin(48 * x + 3 * y),
           {(isGold ? gold().color : rgb(theme.cloth)) * (0.7F + 0.5F * clouds(x, y, 9))}};
  });
  wall.limb({-0.27F, 0.87F, 0.05F}, 0.013F, {0.27F, 0.87F, 0.05F}, 0.013F, iron());
  for (const float x : {-0.28F, 0.28F}) wall.ball({x, 0.87F, 0.05F}, {0.024F, 0.024F, 0.024F}, gold());
}

/// A barred arch, with a fire far behind it.
void addGrate(cRelief& wall, const cTheme& theme) {
  shine(wall, {0, 0.4F, 0}, rgb(theme.fire) * 0.6F);
  wall.rework([&](float x, float y, cDab& dab) {
    const float outward = length(cVector{x, maximum(y - 0.58F, 0), 0});
    if (y < 0.26F || outward > 0.28F) return;
    const float around = y > 0.58F ? atan2(y - 0.58F, x) * 7 / pi : (y - 0.58F) * 9;
    const float inset = minimum(0.04F - abs(outward - 0.24F), 0.1F * (0.5F - abs(fraction(around) - 0.5F)));
    const float heat = ramp(y + 0.5F * clouds(3 * x, y, 4), 1.05F, 0.4F);
    const cColor fire = rgb(theme.fire) * (0.01F + heat * heat) + cColor::gray(0.3F * ramp(heat, 0.85F, 1));
    const cColor stone = rgb(theme.trim) * (0.5F + clouds(x, y, 12));
    dab =
        outward < 0.2F ? cDab{-0.05F, {fire, 0, 1}} : cDab{0.02F + 0.012F * ramp(inset, 0, 0.014F), {stone}};
  });
  for (const float x : {-0.12F, -0.04F, 0.04F, 0.12F}) {
    wall.limb({x, 0.26F, -0.02F}, 0.012F, {x, 0.8F, -0.02F}, 0.012F, iron());
  }
  wall.limb({-0.21F, 0.54F, -0.01F}, 0.011F, {0.21F, 0.54F, -0.01F}, 0.011F, iron());
  wall.block({0, 0.245F, 0.04F}, {0.31F, 0.03F, 0.012F}, {rgb(theme.trim)});
}

/// A round shield with a gem, between two columns.
void addShrine(cRelief& wall, const cTheme& theme) {
  const cPaint stone{rgb(theme.trim), 0.1F, 0, 0.001F};
  shine(wall, {0, 0.52F, 0}, rgb(theme.fire) * 0.4F);
  for (const float x : {-0.39F, 0.39F}) {
    for (const float flute : {-0.04F, 0.04F, 0.0F}) {
      const float z = 0.04F - abs(flute) / 2;
      wall.limb({x + flute, 0.05F, z}, 0.026F, {x + flute, 0.95F, z}, 0.026F, stone);
    }
    for (const float y : {0.045F, 0.955F}) wall.block({x, y, 0.06F}, {0.095F, 0.045F, 0.016F}, stone);
  }
  for (int spike = 0; spike < 12; ++spike) {
    const float angle = static_cast<float>(spike) * pi / 6;
    const cVector way{std::sin(angle), std::cos(angle), 0};
    const cVector middle{0, 0.52F, 0.025F};
    wall.limb(middle + way * 0.1F, 0.028F, middle + way * (spike % 2 == 0 ? 0.25F : 0.2F), 0.002F, gold());
  }
  wall.ball({0, 0.52F, 0.05F}, {0.13F, 0.13F, 0.03F}, iron());
  wall.ball({0, 0.52F, 0.07F}, {0.075F, 0.075F, 0.025F}, gold());
  wall.ball({0, 0.52F, 0.08F}, {0.05F, 0.05F, 0.05F}, {rgb(theme.fire), 1, 0.6F});
}

cImage wallPicture(const cTheme& theme, std::size_t kind) {
  constexpr std::array ornaments{addTorch, addBanner, addGrate, addShrine};
  static_assert(2 + ornaments.size() == wallKinds);
  cRelief wall = laid(kind == 1 || kind == 5 ? theme.otherWall : theme.wall);
  weather(wall, theme);
  if (kind >= 2) ornaments[kind - 2](wall, theme);
  return wall.lit();
}

}  // namespace

cGridLook themeLook(int theme) {
  const cTheme& chosen = themes.at(static_cast<std::size_t>(theme));
  cGridLook look{.walls = std::vector<cWallLook>(wallKinds), .halfLightDepth = 11};
  parallelFor(wallKinds,
              [&](std::size_t kind) { look.walls[kind] = cWallLook::all(wallPicture(chosen, kind)); });
  look.floor.picture = laid(chosen.floor).lit();
  look.ceiling.picture = laid(chosen.ceiling).lit();
  return look;
}

const char* themeName(int theme) { return themes.at(static_cast<std::size_t>(theme)).name; }

}  // namespace raywick
