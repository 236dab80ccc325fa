// For refresh.py: succeeds if two pictures are as alike as two processors would draw them.
#include <cstdlib>
#include <iostream>
#include <string>

#include "raywick/base/error.hpp"
#include "raywick/image/image_file.hpp"

using namespace raywick;

// Another processor may round differently, which shifts a level or two and can flip a pixel on an edge.
constexpr int roundingLevels = 2;
constexpr std::size_t pixelsForEachFlip = 1000;

int main(int argc, char** argv) try {
  if (argc != 3) throw cError("usage: same_picture FIRST SECOND");
  const cImage first = readImage(argv[1]);
  const cImage second = readImage(argv[2]);
  if (first.width() != second.width() || first.height() != second.height()) throw cError("the sizes differ");
  std::size_t differing = 0;
  for (std::size_t index = 0; index < first.pixels().size(); ++index) {
    const auto differs = [&](auto levelOf) {
      return std::abs(levelOf(first.pixels()[index]) - levelOf(second.pixels()[index])) > roundingLevels;
    };
    if (differs(redOf) || differs(greenOf) || differs(blueOf)) ++differing;
  }
  if (differing <= first.pixels().size() / pixelsForEachFlip) return 0;
  std::cerr << differing << " pixels differ\n";
  return 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
