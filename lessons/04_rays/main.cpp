// Lesson 04: beads along rays, in the world and in the space where an ellipse is a circle.
#include <array>
#include <iostream>

#include "common/lesson.hpp"
#include "common/sketch.hpp"
#include "raywick/math/print.hpp"

using namespace raywick;

namespace {

constexpr cVector lamp{-3, -1.5F, 0};
constexpr std::array<cVector, 4> headings{{{4, 0, 0}, {4, 1, 0}, {4, 2, 0}, {4, 3, 0}}};
constexpr float beadSpacing = 0.5F;
constexpr int beads = 13;

/// Takes the circle of radius 1 around the origin to an ellipse.
cTransform toWorld() {
  return compose({cTransform::scale({2, 0.8F, 1}), cTransform::rotate('z', radians(20))});
}
cTransform toLocal() { return toWorld().inverse().value(); }

/// Draws the ellipse and the rays, both sent through `view`.
void drawRays(cImage& panel, std::string_view title, const cTransform& view) {
  cSketch sketch{panel, title, {0, 0.3F, 0}, 7.6F};
  std::array<cVector, 48> rim;
  for (std::size_t index = 0; index < rim.size(); ++index) {
    const float angle = 2 * pi * static_cast<float>(index) / rim.size();
    rim[index] = (view * toWorld()).point({std::cos(angle), std::sin(angle), 0});
  }
  sketch.outline(rim, ink::blue);

  for (const cVector& heading : headings) {
    const cRay ray{lamp, heading};
    const cRay local = ray.transformed(toLocal());
    const cRay shown = ray.transformed(view);
    sketch.line(shown.start, shown.at(beads * beadSpacing / shown.distmult), ink::gray);
    for (int bead = 1; bead <= beads; ++bead) {
      const float distance = static_cast<float>(bead) * beadSpacing;
      const bool isInside = length(local.at(distance / local.distmult)) < 1;
      sketch.dot(shown.at(distance / shown.distmult), isInside ? ink::gold : ink::white);
    }
  }
  sketch.dot(view.point(lamp), ink::red, 6);
}

void drawBothSpaces(cImage& picture) {
  drawPanels(picture, 2,
             {[](cImage& panel) { drawRays(panel, "the world", cTransform::identity()); },
              [](cImage& panel) { drawRays(panel, "the ellipse's own space", toLocal()); }});
}

}  // namespace

int main(int argc, char** argv) {
  const cRay ray{{0, 0, 6}, {0, 0, -3}};
  const cRay halved = ray.transformed(cTransform::scale(0.5F));
  std::cout << ray << " is at " << ray.at(4) << " after 4\n"
            << halved << " is at " << halved.at(2) << " after 2\n"
            << "distmult = " << halved.distmult << '\n';
  return showPicture(argc, argv, drawBothSpaces);
}
