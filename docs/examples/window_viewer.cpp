#include <raywick/raywick.hpp>
#include <raywick/window/viewer.hpp>
using namespace raywick;

int main() {
  cScene scene;
  scene.add(cPlane{});
  const std::size_t ball = scene.add(cSphere{{0, 1, 0}, 1}, cMaterial::plastic({0.8F, 0.1F, 0.1F}));
  const auto bounce = [ball](cScene& moving, double seconds) {
    const auto height = static_cast<float>(std::abs(std::sin(3 * seconds)));
    moving.objects[ball].transform = cTransform::translate({0, height / 2, 0});
  };
  if (hasDisplay()) {
    runViewer(scene, {.title = "A ball", .animate = bounce});
  } else {
    writeImage("ball.png", render(scene));
  }
}
