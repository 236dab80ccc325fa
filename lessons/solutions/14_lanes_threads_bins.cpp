// The exercise of lesson 14. The lesson's text states the task, and `./run check 14` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The numbers, in rising order, of the tiles that show any of the footprint from pixel `first` to pixel
/// `last`. Tiles are 16 by 16, and are numbered row by row from 0.
std::vector<int> binsUnder(const cPixelPlace& first, const cPixelPlace& last, int width, int height) {
  constexpr int tile = 16;
  const int columns = (width + tile - 1) / tile;
  const cPixelPlace from{std::max(first.x, 0), std::max(first.y, 0)};
  const cPixelPlace to{std::min(last.x, width - 1), std::min(last.y, height - 1)};
  if (from.x > to.x || from.y > to.y) return {};
  std::vector<int> bins;
  for (int y = from.y / tile; y <= to.y / tile; ++y) {
    for (int x = from.x / tile; x <= to.x / tile; ++x) bins.push_back(y * columns + x);
  }
  return bins;
}
