#include <raywick/raywick.hpp>
using namespace raywick;

int main() {
  cScene scene;  // Or loadScene("scene.nff").
  scene.add(cPlane{}, cMaterial::textured(cTexture::checker({0.8F, 0.8F, 0.8F}, {0.1F, 0.1F, 0.1F})));
  scene.add(cSphere{{0, 1, 0}, 1}, cMaterial::glass());
  writeImage("glass.png", render(scene, {.width = 1280, .height = 720}));  // It chooses a view and lights.
}
