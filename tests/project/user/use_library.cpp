#include <raywick/raywick.hpp>

using namespace raywick;

int main() {
  cScene scene;
  scene.sky = cSky::plain({0, 0, 1});
  scene.add(cSphere{{0, 0, 0}, 1}, cMaterial::matte({1, 0, 0}));
  writeImage("sphere.png", render(scene, {.width = 64, .height = 36}));

  const cImage picture = readImage("sphere.png");
  const cPixel middle = picture.at(32, 18);
  return redOf(middle) > 100 && blueOf(middle) == 0 && picture.at(0, 0) == packPixel(0, 0, 255) ? 0 : 1;
}
