// Lesson 07: matte light, highlights and shadows.
#include <array>

#include "05_camera/photograph.hpp"
#include "common/lesson.hpp"
#include "raywick/math/plane.hpp"
#include "raywick/math/sphere.hpp"

using namespace raywick;

namespace {

struct cBall {
  cSphere sphere;
  cColor color;
};

struct cLamp {
  cVector position;
  cColor color;
};

constexpr std::array<cBall, 3> balls{{{{{0, 1, 0}, 1}, {0.80F, 0.10F, 0.06F}},
                                      {{{-1.9F, 0.6F, 0.9F}, 0.6F}, {0.06F, 0.30F, 0.75F}},
                                      {{{1.5F, 0.4F, 1.3F}, 0.4F}, {0.90F, 0.60F, 0.08F}}}};
constexpr std::array<cLamp, 2> lamps{
    {{{-5, 6, 4}, {0.95F, 0.82F, 0.65F}}, {{6, 4, 2}, {0.15F, 0.22F, 0.38F}}}};
constexpr cPlane ground{.point = {0, 0, 0}, .normal = {0, 1, 0}};
constexpr cColor ambient{0.04F, 0.05F, 0.07F};

/// The first thing that a ray meets.
struct cSpot {
  float distance;
  cVector normal;
  cColor color;
};

cSpot nearestSpot(const cRay& ray) {
  cSpot nearest{ground.intersect(ray), ground.normal, cColor::gray(0.6F)};
  for (const cBall& ball : balls) {
    const float distance = ball.sphere.intersect(ray);
    if (distance < nearest.distance) nearest = {distance, ball.sphere.normalAt(ray.at(distance)), ball.color};
  }
  return nearest;
}

/// The light that `lamp` sends back along `ray`, by way of `spot`.
cColor lightFrom(const cLamp& lamp, const cRay& ray, const cSpot& spot) {
  // Rounding may have left the point just under the surface, where it would be in its own shadow.
  const float margin = 1e-4F * spot.distance;
  const cVector point = ray.at(spot.distance) + spot.normal * margin;
  const cRay toLamp{point, lamp.position - point};

  const float matte = dot(spot.normal, toLamp.dir);
  if (matte <= 0) return {};
  if (nearestSpot(toLamp).distance < length(lamp.position - point)) return {};

  constexpr float shine = 60;
  const cVector mirrored = ray.dir - spot.normal * (2 * dot(ray.dir, spot.normal));
  const float highlight = 0.6F * std::pow(maximum(dot(mirrored, toLamp.dir), 0), shine);
  return lamp.color * (spot.color * matte + cColor::gray(highlight));
}

cColor colorOf(const cRay& ray) {
  const cSpot spot = nearestSpot(ray);
  if (spot.distance == infinity) return ambient;
  cColor light = ambient * spot.color;
  for (const cLamp& lamp : lamps) light += lightFrom(lamp, ray, spot);
  return light;
}

void draw(cImage& picture) {
  photograph(picture, cCamera2::lookAt({0, 3.2F, 8}, {0, 0.7F, 0}, cVector::Y, radians(26), picture.aspect()),
             3, colorOf);
}

}  // namespace

int main(int argc, char** argv) { return showPicture(argc, argv, draw); }
