#include <raywick/raywick.hpp>
using namespace raywick;

int main() {
  const cScene scene = loadScene("island.fdf");
  cPose pose{.projection = cViewpoint::isometric};
  writeImage("island.png", wireframe(scene, {.pose = pose, .look = {.coloring = cColoring::height}}));

  // For many frames, keep the renderer, the view and the pivot.
  cWireRenderer renderer{scene};
  cImage picture{1920, 1080};
  const cView view = fittedView(scene, pose.projection, picture.aspect());
  const cPivot pivot = cPivot::of(scene);
  pose.turnBy(cVector::Y, 0.1F);
  const cShot shot = shotOf(view, pivot, pose, picture.width(), picture.height());
  renderer.draw(shot, picture, {.lines = cLineStyle::sharp});
  writeFile("island.svg", svgOf(renderer.drawing(shot, 1920, 1080)));
}
