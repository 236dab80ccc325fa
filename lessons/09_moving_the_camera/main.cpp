// Lesson 09: the classic camera with its two faults, beside the cured one. The same keys steer both.
#include <array>
#include <vector>

#include "05_camera/photograph.hpp"
#include "09_moving_the_camera/steer.hpp"
#include "common/lesson.hpp"
#include "common/sketch.hpp"
#include "raywick/math/sphere.hpp"

using namespace raywick;

namespace {

/// Tilts down by `phi`, and then turns right by `theta`.
cTransform headTurn(float theta, float phi) {
  return compose({cTransform::rotate('x', -phi), cTransform::rotate('y', -theta)});
}

/// A camera that keeps its two angles, and rebuilds its axes from them on every turn.
struct cWalker {
  bool isCured;
  cCamera2 camera{{0, 0, 2.5F}, -cVector::Z, cVector::X * 4 / 3, -cVector::Y};
  float theta = 0;
  float phi = 0;
  std::vector<cVector> footprints{};

  void move(float distance) { camera.move(distance); }

  void rotate(float dTheta, float dPhi) {
    footprints.push_back(camera.loc);
    theta += dTheta;
    phi = limited(phi + dPhi, -pi / 2, pi / 2);
    const cVector eye = camera.loc;
    camera.reset();
    camera.transform(headTurn(theta, phi));  // The bug: this turns loc too.
    if (isCured) camera.setPos(eye);
  }
};

constexpr int ballCount = 14;

cSphere ballAt(int index) {
  const float angle = 2 * pi * static_cast<float>(index) / ballCount;
  return {{4 * std::sin(angle), 0, -4 * std::cos(angle)}, 0.65F};
}

cPixel inkOf(int index) {
  constexpr std::array inks{ink::red, ink::gold, ink::green, ink::blue};
  return inks.at(static_cast<std::size_t>(index) % inks.size());
}

void drawView(cImage& panel, const cWalker& walker) {
  cCamera2 camera = walker.camera;
  if (walker.isCured) {
    camera.setAspect(panel.aspect());
    camera.setFov(radians(30));
  }
  std::vector<cSphere> balls;
  balls.reserve(ballCount);
  for (int index = 0; index < ballCount; ++index) balls.push_back(ballAt(index));

  photograph(panel, camera, 2, [&](const cRay& ray) {
    cColor color = ray.dir.y > 0 ? cColor{0.05F, 0.08F, 0.16F} : cColor{0.02F, 0.03F, 0.05F};
    float nearest = infinity;
    for (int index = 0; const cSphere& ball : balls) {
      if (const float distance = ball.intersect(ray); distance < nearest) {
        nearest = distance;
        const float matte = dot(ball.normalAt(ray.at(distance)), normalize(cVector::Y - ray.dir));
        color = toColor(inkOf(index)) * (0.08F + 0.9F * maximum(matte, 0));
      }
      ++index;
    }
    return color;
  });
  drawText(panel, 8, 6, walker.isCured ? "cured" : "classic", ink::white, 2);
}

void drawMap(cImage& panel, const cWalker& walker) {
  const auto fromAbove = [](const cVector& v) { return cVector{v.x, -v.z, 0}; };
  constexpr float span = 10;
  cSketch map{panel, "", cVector::O, span};
  for (int index = 0; index < ballCount; ++index) {
    const cSphere ball = ballAt(index);
    map.dot(fromAbove(ball.center), inkOf(index), ball.radius * static_cast<float>(panel.height()) / span);
  }
  for (const cVector& footprint : walker.footprints) map.dot(fromAbove(footprint), ink::white, 1.5F);
  const cVector eye = fromAbove(walker.camera.loc);
  map.arrow(eye, eye + fromAbove(walker.camera.dir) * 1.8F, ink::white);
  map.dot(eye, ink::white, 4);
}

}  // namespace

int main(int argc, char** argv) {
  cWalker classic{.isCured = false};
  cWalker cured{.isCured = true};
  for (int step = 0; step < 10; ++step) {
    classic.rotate(radians(1.5F), 0);
    cured.rotate(radians(1.5F), 0);
  }

  bool showsHelp = true;  // Until the first key, because it covers the maps.
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    steer(classic, input);
    steer(cured, input);
    drawPanels(
        frame.picture, 2,
        {[&](cImage& panel) { drawView(panel, classic); }, [&](cImage& panel) { drawView(panel, cured); },
         [&](cImage& panel) { drawMap(panel, classic); }, [&](cImage& panel) { drawMap(panel, cured); }});
    showsHelp = showsHelp && input.presses.empty();
    frame.help = showsHelp ? steeringHelp : "";
    return cNextFrame::afterInput;
  });
}
