#include "display.hpp"

cDisplay display;

#include "rocket_mesh.hpp"  // raywick export rocket.obj -o rocket_mesh.hpp
using namespace raywick;

std::array<cProjectedPoint, rocketPoints.size()> pixels;
tWireModel model{rocketMesh, pixels};

void drawFrame(float angle) {
  const cCamera2 camera = cCamera2::lookAt({0, 1, 6}, cVector::O, rocketUp, radians(40), 128.0F / 64);
  model.setTurn(0, angle, 0);
  model.project(camera, 128, 64);
  model.draw([](int x0, int y0, int x1, int y1) { display.drawLine(x0, y0, x1, y1); });
}

int main() {
  drawFrame(0.5F);
  for (int x = 0; x < cDisplay::width; ++x) {
    if (display.isOn(x, cDisplay::height / 2)) return 0;
  }
  return 1;
}
