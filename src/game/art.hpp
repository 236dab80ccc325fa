// The game's pictures. The numbers in the art_*.cpp files are places and sizes in a cRelief, chosen by eye.
#pragma once

#include <array>

#include "game/relief.hpp"
#include "raywick/scene/grid_look.hpp"

namespace raywick {

/// The levels take turns in this many settings.
inline constexpr int themeCount = 4;

/// A theme has two plain kinds of wall, and then the ornate ones.
inline constexpr int wallKinds = 6;

/// The walls, floor and ceiling of a theme.
cGridLook themeLook(int theme);

/// What the level screen calls it.
const char* themeName(int theme);

/// The monsters come in this many colors.
inline constexpr int breedCount = 3;

/// All pictures of one breed of monster.
struct cMonsterArt {
  cImage asleep;
  std::array<cImage, 6> walking;
  std::array<cImage, 2> striking;
  std::array<cImage, 5> dying;  ///< The last is the body.
};

cMonsterArt monsterArt(int breed);

cImage kitPicture();

/// A lantern on a chain.
cImage lanternPicture();

/// The gun in the player's hand, `side` pixels square. Its muzzle is at muzzleHeight, in the middle.
cImage gunPicture(int side, bool isFiring);

inline constexpr float muzzleHeight = 0.72F;

/// Adds a flame that rises from `base`.
void addFlame(cRelief& relief, const cVector& base, float size, const cColor& color);

}  // namespace raywick
