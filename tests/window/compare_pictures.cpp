// For drive_viewer.sh. Given two pictures of one size, it prints how many pixels apart the boxes around what
// they show are, and then how many pixels plainly differ.
#include <iostream>

#include "../../tools/differing_pixels.hpp"
#include "ink_box.hpp"
#include "raywick/image/image_file.hpp"

using namespace raywick;

int main(int argc, char** argv) try {
  if (argc != 3) throw cError("usage: compare_pictures FIRST SECOND");
  const cImage first = readImage(argv[1]);
  const cImage second = readImage(argv[2]);
  constexpr int roundingLevels = 8;
  const std::size_t differing = differingPixels(first, second, roundingLevels);
  std::cout << distanceBetween(inkBoxOf(first), inkBoxOf(second)) << ' ' << differing << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
