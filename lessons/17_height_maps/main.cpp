// Lesson 17: a grid of heights, drawn as wires in isometric. Up and Down make it higher and lower.
#include <cmath>
#include <iomanip>
#include <iostream>
#include <optional>
#include <utility>
#include <vector>

#include "common/lesson.hpp"
#include "common/sketch.hpp"
#include "raywick/io/load_scene.hpp"

using namespace raywick;

namespace {

/// Where `point` is on paper, with x to the right and y down. A step along any axis has length 1 there.
cVector isometric(const cVector& point) {
  const float slant = radians(30);
  return {(point.x - point.z) * std::cos(slant), (point.x + point.z) * std::sin(slant) - point.y, 0};
}

/// Every point of `map` on paper, in the order of its heights.
std::vector<cVector> project(const cHeightMap& map, float heightScale) {
  std::vector<cVector> places;
  for (std::size_t row = 0; row < map.rows(); ++row) {
    for (std::size_t column = 0; column < map.rowLength(row); ++column) {
      const auto height = static_cast<float>(map.heights[map.rowStart(row) + column]);
      places.push_back(
          isometric({static_cast<float>(column), height * heightScale, static_cast<float>(row)}));
    }
  }
  return places;
}

/// The transform from paper to pixels that centers `places` in `picture`, as large as will fit.
cTransform fit(const std::vector<cVector>& places, const cImage& picture) {
  constexpr float filledShare = 0.92F;
  cBox box;
  for (const cVector& place : places) box.grow(place);
  const cVector room{static_cast<float>(picture.width()), static_cast<float>(picture.height()), 0};
  // A map of one point has no size to divide by.
  const cVector size = maximum(box.size(), cVector{1, 1, 1});
  const float pixelsPerUnit = filledShare * minimum(room.x / size.x, room.y / size.y);
  return compose({cTransform::translate(-box.center()), cTransform::scale(pixelsPerUnit),
                  cTransform::translate(room / 2)});
}

/// Blue at the bottom, and then green and gold up to white at the top, where `share` is 1.
cPixel colorAt(float share) {
  if (share == 0) return ink::blue;
  if (share < 0.5F) return toPixel(mix(toColor(ink::green), toColor(ink::gold), 2 * share));
  return toPixel(mix(toColor(ink::gold), toColor(ink::white), 2 * share - 1));
}

void drawMap(cImage& picture, const cHeightMap& map, float heightScale) {
  const std::vector<cVector> places = project(map, heightScale);
  const cTransform toPixels = fit(places, picture);
  const double lowest = map.minHeight();
  const double rise = map.maxHeight() - lowest;
  const auto colorOf = [&](std::size_t point) {
    return colorAt(rise > 0 ? static_cast<float>((map.heights[point] - lowest) / rise) : 0);
  };
  const auto join = [&](std::size_t from, std::size_t to) {
    const cVector start = toPixels.point(places[from]);
    const cVector end = toPixels.point(places[to]);
    drawLine(picture, cColoredLine{{start.x, start.y}, {end.x, end.y}, colorOf(from), colorOf(to)});
  };

  picture.fill(packPixel(22, 27, 38));
  for (std::size_t row = 0; row < map.rows(); ++row) {
    const std::size_t length = map.rowLength(row);
    const std::size_t lengthBelow = row + 1 < map.rows() ? map.rowLength(row + 1) : 0;
    for (std::size_t column = 0; column < length; ++column) {
      const std::size_t point = map.rowStart(row) + column;
      if (column + 1 < length) join(point, point + 1);
      if (column < lengthBelow) join(point, point + length);
    }
  }
}

cHeightMap loadIsland() {
  const cScene scene = loadScene(RAYWICK_LESSON_DATA "/island.fdf");
  return scene.objects.front().geometry()->heightMap.value();
}

}  // namespace

int main(int argc, char** argv) {
  for (const auto& [name, axis] : {std::pair{'X', cVector::X}, {'Y', cVector::Y}, {'Z', cVector::Z}}) {
    const cVector place = isometric(axis);
    std::cout << std::fixed << std::setprecision(3) << name << " goes " << place.x << " right and " << place.y
              << " down: length " << length(place) << '\n';
  }

  std::optional<cHeightMap> map;
  float stretch = 1;
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    if (!map) map = loadIsland();  // In here, a missing file is reported like any other failure.
    stretch += input.axis(cKey::down, cKey::up) * input.seconds;
    drawMap(frame.picture, *map, map->readableScale() * stretch);
    frame.help = "Up, Down height";
    return cNextFrame::afterInput;
  });
}
