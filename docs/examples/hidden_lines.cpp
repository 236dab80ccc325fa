#include <raywick/raywick.hpp>
using namespace raywick;

int main() {
  const cScene scene = loadScene("rocket.obj");
  const cPose pose{.projection = cViewpoint::isometric};
  const cShot shot = shotOf(fittedView(scene, pose.projection, 1.5F), cPivot::of(scene), pose, 1200, 800);

  const cWireOptions look{.hidden = cHiddenLines::dash, .edges = cEdges::feature};
  const cDrawing drawing = cWireRenderer{scene}.drawing(shot, 1200, 800, look);
  writeFile("rocket.svg", svgOf(drawing, {.paper = cPaper{297, 210}}));
}
