// For refresh.py: succeeds if two pictures are as alike as two processors would draw them.
#include <iostream>

#include "differing_pixels.hpp"
#include "raywick/image/image_file.hpp"

using namespace raywick;

// Another processor may round differently, which shifts a level or two and can flip a pixel on an edge.
constexpr int roundingLevels = 2;
constexpr std::size_t pixelsForEachFlip = 1000;

int main(int argc, char** argv) try {
  if (argc != 3) throw cError("usage: same_picture FIRST SECOND");
  const cImage first = readImage(argv[1]);
  const std::size_t differing = differingPixels(first, readImage(argv[2]), roundingLevels);
  if (differing <= first.pixels().size() / pixelsForEachFlip) return 0;
  std::cerr << differing << " pixels differ\n";
  return 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
