// Lesson 02: the same two transforms, in both orders.
#include <iostream>

#include "02_transforms/flag.hpp"
#include "common/lesson.hpp"
#include "raywick/math/print.hpp"

using namespace raywick;

namespace {

cTransform turn(float share = 1) { return cTransform::rotate('z', radians(60) * share); }
cTransform move(float share = 1) { return cTransform::translate(cVector{4, 0, 0} * share); }

using cStep = cTransform (*)(float share);

/// Draws the flag at the start, after `first`, and after both, and dots along the way of its top.
void drawJourney(cImage& panel, std::string_view title, cStep first, cStep second) {
  cSketch sketch{panel, title, {2.2F, 2.6F, 0}, 8.8F};
  constexpr cVector top{0, 2, 0};
  constexpr int dots = 14;
  for (int index = 0; index <= dots; ++index) {
    const float share = static_cast<float>(index) / dots;
    sketch.dot(first(share).point(top), ink::blue, 1.5F);
    sketch.dot(compose({first(1), second(share)}).point(top), ink::gold, 1.5F);
  }
  drawFlag(sketch, cTransform::identity(), ink::gray);
  drawFlag(sketch, first(1), ink::blue);
  drawFlag(sketch, compose({first(1), second(1)}), ink::gold);
}

void drawBothOrders(cImage& picture) {
  drawPanels(picture, 2,
             {[](cImage& panel) { drawJourney(panel, "turn, then move", turn, move); },
              [](cImage& panel) { drawJourney(panel, "move, then turn", move, turn); }});
}

}  // namespace

int main(int argc, char** argv) {
  const cTransform turnThenMove = compose({turn(), move()});
  const cTransform moveThenTurn = compose({move(), turn()});
  std::cout.precision(3);
  std::cout << "turn, then move: the foot goes to " << turnThenMove.point(cVector::O) << '\n'
            << "move, then turn: the foot goes to " << moveThenTurn.point(cVector::O) << '\n'
            << "either way, X points along        " << turnThenMove.direction(cVector::X) << '\n';
  return showPicture(argc, argv, drawBothOrders);
}
