#include <raywick/raywick.hpp>
using namespace raywick;

int main() {
  cScene scene;
  const std::size_t egg = scene.add(cSphere{}, cMaterial::metal(), cTransform::scale({1, 1.4F, 1}));
  scene.add(cBox{{-2, -2, -2}, {2, -1.4F, 2}}, cMaterial::matte({0.6F, 0.3F, 0.1F}));
  scene.add(cLight::point({3, 5, 4}));
  scene.view = cView{.eye = {0, 2, 7}, .at = {0, 0, 0}};

  cRenderer renderer{scene};
  cImage picture{1280, 720};
  const cCamera2 camera = scene.view->camera(picture.width(), picture.height());
  for (int frame = 0; frame < 60; ++frame) {
    scene.objects[egg].transform.offset.y += 0.01F;
    renderer.update(scene);
    renderer.render(camera, picture, {.samples = 1});
  }
}
