// Lesson 03: undoing a transform by row reduction.
#include <array>
#include <iomanip>
#include <iostream>

#include "02_transforms/flag.hpp"
#include "common/lesson.hpp"

using namespace raywick;

namespace {

constexpr cTransform warp = cTransform::fromRows({0, -1, 0}, {2, 1, 0}, {0, 0, 4}, {4, -1, 0});
constexpr cTransform flatten = cTransform::fromRows({1, 1, 0}, {0.5F, 0.5F, 0}, {0, 0, 1});

/// Three rows of six numbers: a matrix on the left, and another on the right.
using cSideBySide = std::array<float, 18>;

cSideBySide besideIdentity(const cTransform& t) {
  return {t.xAxis.x, t.yAxis.x, t.zAxis.x, 1, 0, 0,  //
          t.xAxis.y, t.yAxis.y, t.zAxis.y, 0, 1, 0,  //
          t.xAxis.z, t.yAxis.z, t.zAxis.z, 0, 0, 1};
}

void print(const cSideBySide& numbers) {
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    // Adding zero turns -0 into 0.
    std::cout << (index % 6 == 3 ? "  |" : "") << std::setw(6) << numbers[index] + 0
              << (index % 6 == 5 ? "\n" : "");
  }
}

void printReduction(const cTransform& t) {
  for (std::size_t columns = 0; columns <= 3; ++columns) {
    cSideBySide numbers = besideIdentity(t);
    reducedRowEchelonForm(std::span{numbers}, 3, 6, columns);
    std::cout << "columns done: " << columns << '\n';
    print(numbers);
  }
}

/// Draws the flag before `step` in gray and after it in gold, and says whether the step can be undone.
void drawStep(cImage& panel, std::string_view title, const cTransform& before, const cTransform& step) {
  cSketch sketch{panel, title, {2, 1.4F, 0}, 5};
  drawFlag(sketch, before, ink::gray);
  drawFlag(sketch, step * before, ink::gold);
  const bool canUndo = step.inverse().has_value();
  sketch.caption(canUndo ? "can be undone" : "has no inverse", canUndo ? ink::green : ink::red);
}

void drawThereAndBack(cImage& picture) {
  const cTransform unwarp = warp.inverse().value();
  drawPanels(picture, 3,
             {[&](cImage& panel) { drawStep(panel, "warp", cTransform::identity(), warp); },
              [&](cImage& panel) { drawStep(panel, "warp.inverse()", warp, unwarp); },
              [&](cImage& panel) { drawStep(panel, "flatten", cTransform::identity(), flatten); }});
}

}  // namespace

int main(int argc, char** argv) {
  printReduction(warp);
  return showPicture(argc, argv, drawThereAndBack);
}
