#include "io/values.hpp"

#include <cmath>

#include "raywick/image/image.hpp"

namespace raywick {

double nextNumber(cLineReader& reader, std::string_view what) {
  reader.seekWord();
  return reader.number(what);
}

cVectorD nextVector(cLineReader& reader, std::string_view what) {
  return {nextNumber(reader, what), nextNumber(reader, what), nextNumber(reader, what)};
}

std::size_t nextCornerCount(cLineReader& reader) {
  constexpr std::size_t shortestCorner = std::string_view{"0 0 0\n"}.size();
  reader.seekWord();
  const std::size_t count = reader.count("a polygon's count of corners", shortestCorner);
  if (count < 3) throw reader.error("a polygon needs at least 3 corners, not " + std::to_string(count));
  return count;
}

void readResolution(cLineReader& reader, cView& view) {
  for (int* const side : {&view.width, &view.height}) {
    const double pixels = nextNumber(reader, "the resolution");
    if (pixels < 1 || pixels > maxImageSide || pixels != std::floor(pixels)) {
      throw reader.error("the resolution must be whole numbers from 1 to " + std::to_string(maxImageSide));
    }
    *side = static_cast<int>(pixels);
  }
  try {
    checkedPixelCount(view.width, view.height);
  } catch (const cError& error) {
    throw reader.error(error.cause);
  }
}

cVectorD directionOf(const cVectorD& v) { return v == cVectorD::O ? v : normalize(v / magnitude(v)); }

}  // namespace raywick
