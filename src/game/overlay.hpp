// What is drawn flat over the view: tints, the status bar, notices and the map.
#pragma once

#include "raywick/game/rules.hpp"
#include "raywick/image/image.hpp"

namespace raywick {

/// A rectangle in pixels. It may reach outside the picture.
struct cArea {
  float left = 0;
  float top = 0;
  float width = 0;
  float height = 0;
};

cArea areaOf(const cImage& picture);

/// The pixels in a unit of the layout, which is made for 480 × 270 units and fits any picture.
float layoutUnit(const cImage& picture);

/// How high the status bar is, in pixels.
float statusBarHeight(const cImage& picture);

/// Lays `color` over `area`, with an `opacity` from 0 to 1.
void tint(cImage& picture, const cArea& area, cPixel color, float opacity = 1);

/// Lays `image` over `area`, by the opacity of its pixels.
void stamp(cImage& picture, const cArea& area, const cImage& image);

void drawStatusBar(cImage& picture, const cGame& game);

/// The level's map in the top right corner, with the player at `eye`.
void drawMap(cImage& picture, const cGame& game, const cGridEye& eye);

}  // namespace raywick
