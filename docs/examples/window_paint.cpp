#include <raywick/image/draw.hpp>
#include <raywick/window/window.hpp>
using namespace raywick;

int main() {
  runWindow({.title = "Paint"}, [](const cInput& input, cFrame& frame) {
    const cPicturePoint to{static_cast<float>(input.pointer.x), static_cast<float>(input.pointer.y)};
    const cPicturePoint from{to.x - static_cast<float>(input.leftDrag.x),
                             to.y - static_cast<float>(input.leftDrag.y)};
    if (input.leftDrag != cMouseOffset{}) drawStroke(frame.picture, from, to, packPixel(255, 200, 80), 4);
    frame.help = "Drag to paint   Esc close";
    return input.wasPressed(cKey::escape) ? cNextFrame::never : cNextFrame::afterInput;
  });
}
