// Highway includes this file again for each instruction set, and HWY_DYNAMIC_DISPATCH calls the best copy.
#include "14_lanes_threads_bins/tile.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "14_lanes_threads_bins/lanes.cpp"
#include <hwy/foreach_target.h>

#include "simd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

RAYWICK_KERNEL void drawLessonTile(cImage& picture, const cCamera2& camera, const cTile& tile) {
  for (int y = tile.top; y < tile.bottom; ++y) {
    for (int x = tile.left; x < tile.right; x += laneCount) {
      const cLanes u = (cLanes::indices() + x + 0.5F) / picture.width();
      const cLanes v = (cLanes{y} + 0.5F) / picture.height();
      const tColor<cLanes> color = colorAt(u, v, camera, tile.balls);
      for (int lane = 0; lane < laneCount && x + lane < tile.right; ++lane) {
        picture.at(x + lane, y) = toPixel({color.r[lane], color.g[lane], color.b[lane]});
      }
    }
  }
}

int lessonLanes() { return laneCount; }

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {
HWY_EXPORT(drawLessonTile);
HWY_EXPORT(lessonLanes);
}  // namespace raywick

using namespace raywick;

void drawInLanes(cImage& picture, const cCamera2& camera, const cTile& tile) {
  HWY_DYNAMIC_DISPATCH(drawLessonTile)(picture, camera, tile);
}

int widestLanes() { return HWY_DYNAMIC_DISPATCH(lessonLanes)(); }
#endif
