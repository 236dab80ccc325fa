// The exercise of lesson 14. The lesson's text states the task, and `./run check 14` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The numbers, in rising order, of the tiles that show any of the footprint from pixel `first` to pixel
/// `last`. Tiles are 16 by 16, and are numbered row by row from 0.
std::vector<int> binsUnder(const cPixelPlace& first, const cPixelPlace& last, int width, int height) {
  notStarted();  // Replace this line with your code.
}
