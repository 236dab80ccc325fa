// For drive_viewer.sh. Given two pictures of one size, it prints how many pixels apart the boxes around what
// they show are, and then how many pixels plainly differ.
#include <iostream>

#include "ink_box.hpp"
#include "raywick/image/image_file.hpp"

using namespace raywick;

int main(int argc, char** argv) try {
  if (argc != 3) throw cError("usage: compare_pictures FIRST SECOND");
  const cImage first = readImage(argv[1]);
  const cImage second = readImage(argv[2]);
  if (first.width() != second.width() || first.height() != second.height()) throw cError("the sizes differ");
  int differing = 0;
  for (std::size_t index = 0; index < first.pixels().size(); ++index) {
    const auto differs = [&](auto levelOf) {
      constexpr int roundingLevels = 8;
      return std::abs(levelOf(first.pixels()[index]) - levelOf(second.pixels()[index])) > roundingLevels;
    };
    if (differs(redOf) || differs(greenOf) || differs(blueOf)) ++differing;
  }
  std::cout << distanceBetween(inkBoxOf(first), inkBoxOf(second)) << ' ' << differing << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
