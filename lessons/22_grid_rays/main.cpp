// Lesson 22: one ray for each column of the picture, stepping through a grid. With and without fish-eye.
#include <cmath>
#include <iomanip>
#include <iostream>

#include "22_grid_rays/walk.hpp"
#include "common/lesson.hpp"
#include "common/sketch.hpp"

using namespace raywick;

namespace {

/// A ray's progress along one axis.
struct cAxis {
  int cell;          // The column, or the row, that it is in.
  int step;          // 1 or -1: the way that it goes.
  float spacing;     // The distance along the ray from one border to the next.
  float nextBorder;  // The distance at which it leaves this cell.
};

cAxis startAxis(float start, float direction) {
  const float corner = std::floor(start);
  const auto cell = static_cast<int>(corner);
  if (direction == 0) return {cell, 0, infinity, infinity};
  const float spacing = 1 / std::abs(direction);
  if (direction < 0) return {cell, -1, spacing, (start - corner) * spacing};
  return {cell, 1, spacing, (corner + 1 - start) * spacing};
}

struct cStop {
  float distance;
  bool crossedX;  // Whether the last border was one between two columns.
  bool isOdd;     // Whether the cell would be a black one on a chessboard.
};

cStop firstWall(const cGridMap& map, const cRay& ray) {
  cAxis x = startAxis(ray.start.x, ray.dir.x);
  cAxis z = startAxis(ray.start.z, ray.dir.z);
  while (true) {
    const bool crossesX = x.nextBorder < z.nextBorder;
    cAxis& nearer = crossesX ? x : z;
    nearer.cell += nearer.step;
    if (map.isSolid(x.cell, z.cell)) return {nearer.nextBorder, crossesX, (x.cell + z.cell) % 2 != 0};
    nearer.nextBorder += nearer.spacing;
  }
}

enum class cMeasure : std::uint8_t { distance, depth };

void drawView(cImage& picture, const cGridMap& map, const cGridEye& eye, cMeasure measure) {
  const cCamera2 camera = eye.camera(picture.width(), picture.height());
  const float horizon = static_cast<float>(picture.height()) / 2;
  const float scale = static_cast<float>(picture.height()) / length(camera.down);
  for (int x = 0; x < picture.width(); ++x) {
    const float u = (static_cast<float>(x) + 0.5F) / static_cast<float>(picture.width());
    const cRay ray = camera.rayThrough(u, 0.5F);
    const cStop wall = firstWall(map, ray);
    const float depth = wall.distance * dot(ray.dir, camera.dir);
    const float height = scale / (measure == cMeasure::depth ? depth : wall.distance);

    const cPixel paint = toPixel(toColor(wall.isOdd ? ink::blue : ink::white) *
                                 ((wall.crossedX ? 0.5F : 1) / (1 + depth / 4)));
    for (int y = 0; y < picture.height(); ++y) {
      const float below = static_cast<float>(y) + 0.5F - horizon;
      const cPixel flat = below < 0 ? packPixel(14, 17, 25) : packPixel(58, 62, 72);
      picture.at(x, y) = std::abs(below) < height / 2 ? paint : flat;
    }
  }
  drawText(picture, 8, 6, measure == cMeasure::depth ? "by depth" : "by distance", ink::white, 2);
}

/// The map from above, with a few of the rays. A line joins the points on them that are one unit away.
void drawPlan(cImage& panel, const cGridMap& map, const cGridEye& eye, cMeasure measure) {
  const bool isDepth = measure == cMeasure::depth;
  const auto fromAbove = [](const cVector& v) { return cVector{v.x, -v.z, 0}; };
  const auto cornerOf = [](int column, int row) { return tVector<int>{column, -row, 0}.as<float>(); };
  cSketch plan{panel, "", cornerOf(map.columns(), map.rows()) / 2, static_cast<float>(map.rows()) + 1};
  const auto outline = [&](int left, int top, int right, int bottom) {
    plan.outline(std::array{cornerOf(left, top), cornerOf(right, top), cornerOf(right, bottom),
                            cornerOf(left, bottom)},
                 ink::blue);
  };
  outline(0, 0, map.columns(), map.rows());
  for (int row = 0; row < map.rows(); ++row) {
    for (int column = 0; column < map.columns(); ++column) {
      if (map.isSolid(column, row)) outline(column, row, column + 1, row + 1);
    }
  }

  const cCamera2 camera = eye.camera(panel.width(), panel.height());
  constexpr int gaps = 16;
  cVector lastMark;
  for (int index = 0; index <= gaps; ++index) {
    const cRay ray = camera.rayThrough(static_cast<float>(index) / gaps, 0.5F);
    plan.line(fromAbove(ray.start), fromAbove(ray.at(firstWall(map, ray).distance)), ink::gold, 0.7F);
    const cVector mark = fromAbove(ray.at(isDepth ? 1 / dot(ray.dir, camera.dir) : 1));
    if (index > 0) plan.line(lastMark, mark, isDepth ? ink::green : ink::red, 2.5F);
    lastMark = mark;
  }
  plan.dot(fromAbove(camera.loc), ink::white, 4);
}

}  // namespace

int main(int argc, char** argv) {
  const cGridMap map = hallMap();
  cGridEye eye{.place{6.5F, 2.25F}, .fov = radians(70)};

  const cCamera2 camera = eye.camera(16, 9);
  for (const float u : {0.5F, 0.75F, 1.0F}) {
    const cRay ray = camera.rayThrough(u, 0.5F);
    const float distance = firstWall(map, ray).distance;
    std::cout << std::fixed << std::setprecision(2) << "u = " << u << ": distance " << distance << ", depth "
              << distance * dot(ray.dir, camera.dir) << '\n';
  }

  bool showsHelp = true;  // Until the first key, because it covers a plan.
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    walk(eye, map, input);
    drawPanels(frame.picture, 2,
               {[&](cImage& panel) { drawView(panel, map, eye, cMeasure::distance); },
                [&](cImage& panel) { drawView(panel, map, eye, cMeasure::depth); },
                [&](cImage& panel) { drawPlan(panel, map, eye, cMeasure::distance); },
                [&](cImage& panel) { drawPlan(panel, map, eye, cMeasure::depth); }});
    showsHelp = showsHelp && input.presses.empty();
    frame.help = showsHelp ? walkingHelp : "";
    return cNextFrame::afterInput;
  });
}
