#include <iostream>
#include <raywick/raywick.hpp>
using namespace raywick;

int main() {
  cScene scene;
  scene.add(cBox{{-9, -1.1F, -9}, {9, -1, 9}}, cMaterial::matte(cColor::gray(0.5F)));
  scene.add(cSphere{{-1.1F, 0, 0}, 1}, cMaterial::metal({0.9F, 0.6F, 0.2F}, 0.3F));
  scene.add(cSphere{{1.1F, 0, 0}, 1}, cMaterial::glass());
  scene.add(cSphere{{-3, 5, 2}, 1}, cMaterial::glowing({30, 27, 22}));
  scene.sky = {.horizon = {0.3F, 0.3F, 0.35F}, .zenith = {0.05F, 0.1F, 0.3F}};
  scene.view = cView{.eye = {0, 1.5F, 5}, .width = 320, .height = 180, .lens = {.aperture = 0.1F}};
  writeImage("paths.png", render(scene, {.mode = cRenderMode::path, .samples = 64}));

  cRenderer renderer{scene};
  cImage picture{320, 180};
  const cCamera2 camera = scene.view->camera(picture.width(), picture.height());
  cFrameOptions options = stillOptions(*scene.view, cRenderMode::path);
  options.samples = 4;
  while (renderer.samplesSoFar() < 16) renderer.refine(camera, picture, options);

  cImage part{80, 60};
  options.crop = cCrop{.wholeWidth = 320, .wholeHeight = 180, .corner = {160, 60}};
  renderer.render(camera, part, options);

  const cExplanation why = renderer.explain(camera, 320, 180, {100, 90}, options);
  std::cout << toText(why);
}
