// The example on each main class's page. With a function's name as its argument, it runs that one alone.
#include <iostream>
#include <map>
#include <raywick/raywick.hpp>
using namespace raywick;

namespace {

void vector() {
  const cVector a{3, 4, 0};
  const cVector b{0, 2, 0};
  std::cout << "a + b        = " << a + b << '\n';
  std::cout << "length(a)    = " << length(a) << '\n';
  std::cout << "normalize(a) = " << normalize(a) << '\n';
  std::cout << "dot(a, b)    = " << dot(a, b) << '\n';
  std::cout << "cross(a, b)  = " << cross(a, b) << '\n';
}

void transform() {
  // In a product, the one on the right acts first.
  const cTransform growThenMove = cTransform::translate({5, 0, 0}) * cTransform::scale(2);
  const cVector moved = growThenMove.point({1, 2, 3});
  std::cout << "a point goes to     " << moved << '\n';
  std::cout << "a direction goes to " << growThenMove.direction({1, 2, 3}) << '\n';
  if (const std::optional<cTransform> back = growThenMove.inverse()) {
    std::cout << "the point comes back to " << back->point(moved) << '\n';
  }
}

void ray() {
  const cRay ray{{0, 0, 6}, {0, 0, -10}};  // The direction is scaled to length 1.
  std::cout << ray << " is at " << ray.at(4) << " after 4\n";

  const cRay halved = ray.transformed(cTransform::scale(0.5F));
  std::cout << "2 along the halved ray is " << 2 * halved.distmult << " along the first\n";
}

void camera() {
  cCamera2 camera = cCamera2::lookAt({0, 0, 5}, cVector::O, cVector::Y, radians(90), 2);
  std::cout << "the middle:    " << camera.rayThrough(0.5F, 0.5F) << '\n';
  std::cout << "the top edge:  " << camera.rayThrough(0.5F, 0) << '\n';

  camera.move(3);
  if (const auto seen = camera.project({2, 1, 0})) {
    std::cout << "(2, 1, 0) is at u = " << seen->u << ", v = " << seen->v << '\n';
  }
}

void sphere() {
  const cSphere ball{{0, 0, 0}, 2};
  const cRay ray{{0, 0, 5}, {0, 0, -1}};
  const float distance = ball.intersect(ray);
  std::cout << "a hit after " << distance << ", facing " << ball.normalAt(ray.at(distance)) << '\n';
  std::cout << "a miss is " << ball.intersect({{0, 0, 5}, cVector::X}) << '\n';
}

void triangle() {
  const cTriangle triangle{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}};
  std::cout << "inside:  " << triangle.intersect({{1, 1, 3}, -cVector::Z}) << '\n';
  std::cout << "outside: " << triangle.intersect({{3, 3, 3}, -cVector::Z}) << '\n';
}

void image() {
  cImage picture{480, 120};
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const float share = static_cast<float>(x) / static_cast<float>(picture.width());
      picture.at(x, y) = toPixel(cColor{share, 0.2F, 1 - share});  // From linear light to sRGB.
    }
  }
  drawStroke(picture, {40, 90}, {440, 30}, packPixel(255, 255, 255), 6);
  writeImage("image.png", picture);
}

void mesh() {
  cMesh pyramid{.vertices{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 1.5F, 0}}};
  pyramid.addFace(std::array{0U, 1U, 2U, 3U});
  for (unsigned side = 0; side < 4; ++side) pyramid.addFace(std::array{(side + 1) % 4, side, 4U});
  std::cout << pyramid.faceCount() << " faces, " << pyramid.edgeCount() << " edges, "
            << triangulate(pyramid).size() << " triangles\n";
}

void material() {
  cScene scene;
  scene.add(cPlane{}, cMaterial::textured(cTexture::checker(cColor::gray(0.8F), cColor::gray(0.3F))));
  scene.add(cSphere{{-3.3F, 1, 0}, 1}, cMaterial::matte({0.8F, 0.2F, 0.1F}));
  scene.add(cSphere{{-1.1F, 1, 0}, 1}, cMaterial::plastic({0.1F, 0.3F, 0.8F}));
  scene.add(cSphere{{1.1F, 1, 0}, 1}, cMaterial::metal({0.9F, 0.7F, 0.3F}));
  scene.add(cSphere{{3.3F, 1, 0}, 1}, cMaterial::glass());
  scene.view = cView{.eye = {0, 5, 12}, .at = {0, 0.9F, 0}, .fov = radians(16)};
  writeImage("material.png", render(scene, {.width = 640, .height = 240}));
}

void scene() {
  cScene scene;
  scene.add(cPlane{});
  scene.add(cBox{{-2.2F, 0, -0.7F}, {-0.8F, 1.4F, 0.7F}}, cMaterial::matte({0.8F, 0.4F, 0.1F}));
  const std::size_t egg = scene.add(cSphere{{0, 1, 0}, 1}, cMaterial::plastic({0.1F, 0.4F, 0.7F}));
  scene.objects[egg].transform = cTransform::translate({1, 0, 0}) * cTransform::scale({0.8F, 1.1F, 0.8F});
  scene.add(cLight::point({4, 7, 5}));
  scene.view = cView{.eye = {2, 3, 6}, .at = {-0.2F, 0.8F, 0}, .fov = radians(30)};
  writeImage("scene.png", render(scene, {.width = 480, .height = 270}));
}

void tracer() {
  cScene scene;
  scene.add(cPlane{});
  scene.add(cSphere{{0, 3, 0}, 1});
  const cTracer tracer{scene};

  if (const std::optional<cHit> hit = tracer.nearest({{0, 1, 0}, -cVector::Y})) {
    std::cout << "object " << hit->object << " is " << hit->distance << " away\n";
    std::cout << (tracer.occluded(hit->spawnRay(cVector::Y)) ? "in shadow" : "lit") << " from above\n";
  }
}

void renderer() {
  const cScene scene = loadScene("gold.toml");
  cRenderer renderer{scene};  // Keep it from frame to frame.
  cImage picture{480, 270};
  cCamera2 camera = scene.view->camera(picture.width(), picture.height());
  for (int frame = 0; frame < 10; ++frame) {
    camera.move(0.2F);
    renderer.render(camera, picture, {.samples = 4});
  }
  writeImage("renderer.png", picture);
}

void wireRenderer() {
  const cScene scene = loadScene("island.fdf");
  cWireRenderer renderer{scene};  // Keep it from frame to frame.
  cImage picture{480, 270};
  const cPose pose{.projection = cViewpoint::isometric};
  const cView view = fittedView(scene, pose.projection, picture.aspect());
  const cShot shot = shotOf(view, cPivot::of(scene), pose, picture.width(), picture.height());
  renderer.draw(shot, picture, {.coloring = cColoring::height, .hidden = cHiddenLines::remove});
  writeImage("wire_renderer.png", picture);
}

void rayCaster() {
  cGridMap map{7, 8};  // All open. Beyond it, everything is solid.
  map.set(2, 3, cGridMap::wall);
  cRayCaster caster{{.walls{cWallLook::all(brickPicture())}}};  // Keep it from frame to frame.

  const cImage pillar = pillarPicture();
  const std::array sprites{cSprite{.picture = &pillar, .place{4.5F, 3.5F}}};
  cImage picture{480, 270};
  caster.draw(picture, map, {.place{4, 6}, .heading = radians(-10)}, sprites);
  writeImage("ray_caster.png", picture);
}

void error() {
  try {
    loadScene("missing.obj");
  } catch (const cError& error) {
    std::cout << error.what() << '\n';
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, void (*)()> examples{{"vector", vector},
                                                   {"transform", transform},
                                                   {"ray", ray},
                                                   {"camera", camera},
                                                   {"sphere", sphere},
                                                   {"triangle", triangle},
                                                   {"image", image},
                                                   {"mesh", mesh},
                                                   {"material", material},
                                                   {"scene", scene},
                                                   {"tracer", tracer},
                                                   {"renderer", renderer},
                                                   {"wireRenderer", wireRenderer},
                                                   {"rayCaster", rayCaster},
                                                   {"error", error}};
  if (argc > 1) {
    examples.at(argv[1])();
  } else {
    for (const auto& [name, example] : examples) example();
  }
}
