#include "raywick/game/painter.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "game/art.hpp"
#include "game/overlay.hpp"
#include "raywick/image/draw.hpp"
#include "raywick/raycast/ray_caster.hpp"

namespace raywick {
namespace {

constexpr float monsterSize = 0.86F;  // In tiles, with room around it for its horns and claws.
constexpr float kitSize = 0.34F;
constexpr float lanternSize = 0.26F;
constexpr int lanternSpacing = 4;      // In tiles.
constexpr float nearestSprite = 0.4F;  // Any nearer, and it is a blur that fills the view.
constexpr float lowestEye = 0.08F;
constexpr float screenDimming = 0.4F;  // Between two levels.
constexpr int sharpestGun = 1024;      // In pixels. Past that, it is magnified.

/// A game between two of its ticks.
struct cMoment {
  const cGame& game;
  float share;

  /// The ticks since the start of the tick in which `event` happened, or infinity if it has not.
  float since(const std::optional<std::int64_t>& event) const {
    return event ? static_cast<float>(game.ticks - *event) + share : infinity;
  }

  /// Where in a cycle of `period` ticks it is, from 0 to 1.
  float cycle(int period, std::size_t offset = 0) const {
    const std::int64_t ticks = (game.ticks + static_cast<std::int64_t>(offset)) % period;
    return std::fmod((static_cast<float>(ticks) + share) / static_cast<float>(period), 1.0F);
  }

  cGridPoint between(const cSteps& last, const cSteps& now) const {
    return {std::lerp(last.inTiles().x, now.inTiles().x, share),
            std::lerp(last.inTiles().z, now.inTiles().z, share)};
  }

  /// How far the player has fallen, from 0 to 1.
  float fall() const {
    return game.phase == cPhase::dead ? ramp(since(game.phaseBeganAt), 0, fallingTicks) : 0;
  }

  cGridEye eye(float fov) const {
    // The short way round, also when the turn passes north.
    const int turn =
        (game.player.heading - game.lastPlayer.heading + fullTurn * 3 / 2) % fullTurn - fullTurn / 2;
    const float heading = static_cast<float>(game.lastPlayer.heading) + share * static_cast<float>(turn);
    return {between(game.lastPlayer.place, game.player.place), heading * (2 * pi / fullTurn),
            std::lerp(0.5F, lowestEye, fall()), fov};
  }
};

float distanceBetween(const cGridPoint& a, const cGridPoint& b) { return std::hypot(a.x - b.x, a.z - b.z); }

int themeOf(const cGame& game) { return (game.level.number - 1) % themeCount; }

/// The frame that shows `progress` of the way through `frames`. The last one stays.
const cImage* frameAt(std::span<const cImage> frames, float progress) {
  const auto count = static_cast<float>(frames.size());
  return &frames[static_cast<std::size_t>(minimum(progress * count, count - 1))];
}

const cImage* frameOf(const cMonster& monster, std::size_t index, const cMonsterArt& art,
                      const cMoment& now) {
  constexpr float dyingTicks = 10;
  constexpr float strikingTicks = 7;
  constexpr int walkingTicks = 9;
  if (!monster.isAlive()) return frameAt(art.dying, now.since(monster.diedAt) / dyingTicks);
  if (const float ticks = now.since(monster.struckAt); ticks < strikingTicks) {
    return frameAt(art.striking, ticks / strikingTicks);
  }
  if (!monster.isAwake()) return &art.asleep;
  return frameAt(art.walking, now.game.phase == cPhase::playing ? now.cycle(walkingTicks, index) : 0);
}

/// `map` with a kind for each wall: stretches of the two plain ones, and here and there an ornate one.
cGridMap dressed(cGridMap map) {
  for (int row = 0; row < map.rows(); ++row) {
    for (int column = 0; column < map.columns(); ++column) {
      if (!map.isSolid(column, row)) continue;
      const bool isOrnate = (column + row) % 2 == 0 && scatter(column, row) < 0.6F;
      const float kind =
          isOrnate ? 3 + scatter(row, -column) * (wallKinds - 2) : 1 + 1.5F * scatter(column / 3, row / 3);
      map.set(column, row, static_cast<cCell>(kind));
    }
  }
  return map;
}

void drawFlashes(cImage& picture, const cMoment& now) {
  const cArea whole = areaOf(picture);
  const float hit = 0.42F * ramp(now.since(now.game.hitAt), 4, 1);
  tint(picture, whole, packPixel(200, 16, 8), maximum(hit, 0.35F * now.fall()));
  tint(picture, whole, packPixel(90, 255, 140), 0.25F * ramp(now.since(now.game.healedAt), 6, 0));
  tint(picture, whole, packPixel(255, 200, 120), 0.08F * ramp(now.since(now.game.firedAt), 2, 0));
}

void drawCrosshair(cImage& picture) {
  const float unit = layoutUnit(picture);
  const cPicturePoint middle{areaOf(picture).width / 2, areaOf(picture).height / 2};
  // Light on dark, so that it shows against any wall.
  for (const auto& [color, thickness] :
       {std::pair{packPixel(20, 20, 24), 1.8F}, {packPixel(255, 244, 210), 0.9F}}) {
    for (const cPicturePoint& way : {cPicturePoint{unit, 0}, {-unit, 0}, {0, unit}, {0, -unit}}) {
      drawStroke(picture, {middle.x + 2.5F * way.x, middle.y + 2.5F * way.y},
                 {middle.x + 5 * way.x, middle.y + 5 * way.y}, color, thickness * unit);
    }
  }
}

void drawScreens(cImage& picture, const cMoment& now, bool namesTheme) {
  constexpr float noticeDelay = 8;  // In ticks: long enough to see who falls.
  const cGame& game = now.game;
  const float ticks = now.since(game.phaseBeganAt);
  const std::string score = "SCORE " + std::to_string(game.score);
  if (game.phase == cPhase::opening) {
    tint(picture, areaOf(picture), packPixel(0, 0, 0), screenDimming * ramp(ticks, openingTicks, 0));
    drawNotice(picture, "LEVEL " + std::to_string(game.level.number),
               namesTheme ? themeName(themeOf(game)) : "");
  } else if (game.phase == cPhase::cleared) {
    tint(picture, areaOf(picture), packPixel(0, 0, 0),
         screenDimming * ramp(ticks, noticeDelay, fallingTicks));
    if (ticks > noticeDelay) drawNotice(picture, "CLEARED", score);
  } else if (game.phase == cPhase::dead && ticks > noticeDelay) {
    const char* const prompt = game.canRestart() ? "\nPress a key to start again" : "\n ";
    drawNotice(picture, "YOU DIED", score + "   BEST " + std::to_string(game.bestScore) + prompt);
  }
}

}  // namespace

class cGamePainter::cStudio {
 public:
  explicit cStudio(cPainterOptions chosen) : options(std::move(chosen)) {}

  void draw(cImage& picture, const cMoment& now) {
    const cGame& game = now.game;
    const cGridEye eye = now.eye(options.fov);
    prepare(game);
    gatherSprites(now, eye);
    caster->draw(picture, options.look ? game.level.arena.map : dressedMap, eye, sprites);
    if (!game.setup.explores) {
      drawGun(picture, now);
      drawFlashes(picture, now);
      if (game.phase == cPhase::playing) drawCrosshair(picture);
    }
    if (game.showsMap) drawMap(picture, game, eye);
    if (game.setup.explores) return;
    drawScreens(picture, now, !options.look);
    drawStatusBar(picture, game);
  }

 private:
  void prepare(const cGame& game) {
    if (!caster || (!options.look && theme != themeOf(game))) {
      theme = themeOf(game);
      caster.emplace(options.look ? *options.look : themeLook(theme));
    }
    if (!options.look && plainMap != game.level.arena.map) {
      plainMap = game.level.arena.map;
      dressedMap = dressed(plainMap);
    }
    while (!game.setup.explores && breeds.size() < breedCount) {
      breeds.push_back(monsterArt(static_cast<int>(breeds.size())));
    }
  }

  void gatherSprites(const cMoment& now, const cGridEye& eye) {
    const cLevel& level = now.game.level;
    sprites.clear();
    for (std::size_t index = 0; index < level.monsters.size(); ++index) {
      const cMonster& monster = level.monsters[index];
      sprites.push_back({frameOf(monster, index, breeds[index % breedCount], now),
                         now.between(monster.lastPlace, monster.place), monsterSize, monsterSize});
    }
    const float hover = 0.04F + 0.02F * std::sin(2 * pi * now.cycle(40));
    for (const cSteps& place : level.kits)
      sprites.push_back({&kit, place.inTiles(), kitSize, kitSize, hover, false});
    for (const cGridPoint& place : options.ornaments) sprites.push_back({&options.ornament, place});
    for (int row = 3; row < dressedMap.rows(); row += lanternSpacing) {
      for (int column = 4; column < dressedMap.columns(); column += lanternSpacing) {
        if (dressedMap.isSolid(column, row)) continue;
        sprites.push_back({&lantern, cSteps::middleOf(column, row).inTiles(), lanternSize, lanternSize,
                           1 - lanternSize, false});
      }
    }
    std::erase_if(sprites, [&](const cSprite& sprite) {
      return distanceBetween(sprite.place, eye.place) < nearestSprite;
    });
  }

  void drawGun(cImage& picture, const cMoment& now) {
    const cGame& game = now.game;
    const float unit = layoutUnit(picture);
    const float side = std::ceil(132 * unit);
    if (const int pixels = std::min(static_cast<int>(side), sharpestGun); pixels != gun.width()) {
      gun = gunPicture(pixels, false);
      firingGun = gunPicture(pixels, true);
    }
    // The swing follows the place, so the gun is still when the player is, and never jumps.
    const cGridPoint place = now.between(game.lastPlayer.place, game.player.place);
    const float swing = (std::sin(1.7F * place.x) + std::sin(1.7F * place.z)) / 2;
    const float sinceShot = now.since(game.firedAt);
    const float kick = ramp(sinceShot, 0, 1) * ramp(sinceShot, cooldownTicks, 1);
    const float stowed = game.phase == cPhase::opening
                             ? ramp(now.since(game.phaseBeganAt), openingTicks, openingTicks - 10)
                             : now.fall();
    const cArea whole = areaOf(picture);
    const float top = whole.height - statusBarHeight(picture) -
                      side * (0.97F - 0.05F * swing * swing - 0.09F * kick - stowed);
    stamp(picture, {std::round((whole.width - side) / 2 + 7 * unit * swing), std::round(top), side, side},
          sinceShot < 2 ? firingGun : gun);
  }

  cPainterOptions options;
  std::optional<cRayCaster> caster;
  int theme = 0;
  cGridMap plainMap;
  cGridMap dressedMap;
  std::vector<cMonsterArt> breeds;
  cImage kit = kitPicture();
  cImage lantern = lanternPicture();
  cImage gun;
  cImage firingGun;
  std::vector<cSprite> sprites;
};

cGamePainter::cGamePainter(cPainterOptions options) : studio(std::make_unique<cStudio>(std::move(options))) {}

cGamePainter::~cGamePainter() = default;

void cGamePainter::draw(cImage& picture, const cGame& game, float share) {
  if (!picture.pixels().empty()) studio->draw(picture, {game, limited(share, 0, 1)});
}

}  // namespace raywick
