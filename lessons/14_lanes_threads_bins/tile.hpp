// One tile of the picture, and the formula for its pixels.
#pragma once

#include <span>

#include "raywick/image/image.hpp"
#include "raywick/math/camera.hpp"
#include "raywick/math/sphere.hpp"

struct cBall {
  raywick::cSphere shape{};
  raywick::cColor color{};
};

/// The pixels from (left, top) up to, but without, (right, bottom), and the balls that their rays must try.
struct cTile {
  int left = 0, top = 0, right = 0, bottom = 0;
  std::span<const cBall> balls{};
};

/// What shows at (u, v) on the screen. `T` is one float, or a row of them for as many pixels.
template <class T>
RAYWICK_INLINE raywick::tColor<T> colorAt(const T& u, const T& v, const raywick::cCamera2& camera,
                                          std::span<const cBall> balls) {
  using namespace raywick;
  const tRay<T> ray = camera.rayThrough<T>(u, v);
  T nearest = infinity;
  tVector<T> center;
  tColor<T> color;
  for (const cBall& ball : balls) {
    const T distance = ball.shape.as<T>().intersect(ray);
    const tMask<T> isNearer = distance < nearest;
    if (!any(isNearer)) continue;
    nearest = select(isNearer, distance, nearest);
    center = select(isNearer, ball.shape.center.as<T>(), center);
    color = select(isNearer, ball.color.as<T>(), color);
  }
  constexpr cVector toSun{-0.48F, 0.64F, 0.6F};
  // A lane that hit nothing computes nonsense here, which the last select() drops.
  const T lit = dot(normalize(ray.at(nearest) - center), toSun.as<T>());
  const tColor<T> background{T(0.012F), T(0.016F), T(0.028F)};
  return select(nearest < T(infinity), color * (maximum(lit, T(0)) + T(0.1F)), background);
}

/// Draws `tile` with the widest lanes that this processor has.
void drawInLanes(raywick::cImage& picture, const raywick::cCamera2& camera, const cTile& tile);

/// How many lanes those are.
int widestLanes();
