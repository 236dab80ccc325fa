#include <raywick/math.hpp>

int main() {
  raywick::cCamera2 camera;
  camera.setPos(0, 0, 5);
  camera.setRay(0.5F, 0.5F);
  return raywick::cSphere{{0, 0, 0}, 1}.intersect(camera.ray) == 4 ? 0 : 1;
}
