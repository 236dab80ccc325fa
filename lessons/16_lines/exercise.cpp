// The exercise of lesson 16. The lesson's text states the task, and `./run check 16` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The sRGB level, from 0 to 255, that Wu's method gives `pixel` when it draws a white line on black. The
/// line's ends differ.
float levelOfPixel(const cPixelPlace& from, const cPixelPlace& to, const cPixelPlace& pixel) {
  notStarted();  // Replace this line with your code.
}
