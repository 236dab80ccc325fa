// Lesson 01: the sum, the dot product and the cross product of two vectors.
#include <iostream>

#include "common/lesson.hpp"
#include "common/sketch.hpp"
#include "raywick/math/print.hpp"

using namespace raywick;

namespace {

constexpr cVector a{4, 3, 0};
constexpr cVector b{-1, 4, 0};

/// Graph paper with a and b on it.
cSketch sketchBoth(cImage& panel, std::string_view title) {
  cSketch sketch{panel, title, {1.5F, 3.5F, 0}, 6.6F};
  sketch.arrow(cVector::O, a, ink::red);
  sketch.arrow(cVector::O, b, ink::blue);
  sketch.label(a + cVector{0.1F, -0.7F, 0}, "a", ink::red);
  sketch.label(b + cVector{-0.3F, 0.5F, 0}, "b", ink::blue);
  return sketch;
}

void drawSum(cImage& panel) {
  cSketch sketch = sketchBoth(panel, "a + b");
  sketch.arrow(a, a + b, ink::gray);
  sketch.arrow(cVector::O, a + b, ink::gold);
  sketch.caption("tip to tail", ink::gold);
}

void drawDotProduct(cImage& panel) {
  cSketch sketch = sketchBoth(panel, "dot(a, b)");
  const cVector unit = normalize(a);
  const cVector along = unit * dot(b, unit);
  sketch.line(b, along, ink::gray);
  sketch.arrow(cVector::O, along, ink::gold);
  sketch.caption("how far along", ink::gold);
}

void drawCrossProduct(cImage& panel) {
  cSketch sketch = sketchBoth(panel, "cross(a, b)");
  constexpr int stripes = 12;
  for (int stripe = 1; stripe <= stripes; ++stripe) {
    const cVector start = b * static_cast<float>(stripe) / stripes;
    sketch.line(start, start + a, ink::gold, 1);
  }
  sketch.line(a, a + b, ink::gold, 1);
  sketch.caption("how much area", ink::gold);
}

}  // namespace

int main(int argc, char** argv) {
  const float angle = std::acos(dot(normalize(a), normalize(b)));
  std::cout << "a + b        = " << a + b << '\n'
            << "length(a)    = " << length(a) << '\n'
            << "normalize(a) = " << normalize(a) << '\n'
            << "dot(a, b)    = " << dot(a, b) << '\n'
            << "angle        = " << std::round(degrees(angle)) << " degrees\n"
            << "cross(a, b)  = " << cross(a, b) << '\n';

  return showPicture(argc, argv, [](cImage& picture) {
    drawPanels(picture, 3, {drawSum, drawDotProduct, drawCrossProduct});
  });
}
