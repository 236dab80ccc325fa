#include <raywick/raywick.hpp>
using namespace raywick;

int main() {
  cGridMap map{12, 8};  // All open. Beyond it, everything is solid.
  map.set(5, 2, cGridMap::wall);

  cGridLook look;
  look.walls.push_back(cWallLook::all(brickPicture()));  // Or readImage("wall.png").
  look.floor.picture = brickPicture(packPixel(150, 150, 140));
  cRayCaster caster{look};  // Keep it from frame to frame.

  const cImage pillar = pillarPicture();
  const std::vector<cSprite> sprites{{.picture = &pillar, .place{7.5F, 3.5F}}};
  cImage picture{1280, 720};
  caster.draw(picture, map, {.place{6, 7}, .heading = radians(10)}, sprites);
  writeImage("hall.png", picture);
}
