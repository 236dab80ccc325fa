// Lesson 06: where a ray meets a sphere, and an ellipsoid for free.
#include "05_camera/photograph.hpp"
#include "common/lesson.hpp"
#include "raywick/math/sphere.hpp"

using namespace raywick;

namespace {

/// The distance along `ray` to `sphere`, or infinity on a miss. cSphere::intersect() takes the same steps.
float distanceTo(const cSphere& sphere, const cRay& ray) {
  const cVector toCenter = sphere.center - ray.start;
  const float along = dot(toCenter, ray.dir);
  const cVector aside = toCenter - ray.dir * along;
  const float halfChordSquared = sphere.radius * sphere.radius - dot(aside, aside);
  if (halfChordSquared <= 0) return infinity;

  const float halfChord = std::sqrt(halfChordSquared);
  if (along - halfChord > 0) return along - halfChord;
  if (along + halfChord > 0) return along + halfChord;
  return infinity;
}

/// Shows x as red, y as green and z as blue. Squaring deepens the colors.
cColor colorOfNormal(const cVector& normal) {
  const cColor color{(normal.x + 1) / 2, (normal.y + 1) / 2, (normal.z + 1) / 2};
  return color * color;
}

void draw(cImage& picture) {
  const cSphere ball{{-0.9F, 0, 0}, 1.2F};
  const cTransform eggToWorld =
      compose({cTransform::scale({1.5F, 0.7F, 0.7F}), cTransform::rotate('z', radians(35)),
               cTransform::translate({1.05F, 0, 0})});
  const cTransform worldToEgg = eggToWorld.inverse().value();

  const auto colorOf = [&](const cRay& ray) {
    const float toBall = distanceTo(ball, ray);
    const cRay local = ray.transformed(worldToEgg);
    const float toUnitSphere = cSphere{}.intersect(local);
    const float toEgg = toUnitSphere * local.distmult;

    if (toBall < toEgg) return colorOfNormal(normalize(ray.at(toBall) - ball.center));
    if (toEgg < infinity) return colorOfNormal(eggToWorld.normal(local.at(toUnitSphere)));
    return mix(cColor{0.004F, 0.006F, 0.014F}, cColor{0.03F, 0.04F, 0.09F}, 0.5F + 2 * ray.dir.y);
  };
  photograph(picture, cCamera2::lookAt({0, 0, 8}, cVector::O, cVector::Y, radians(25), picture.aspect()), 3,
             colorOf);
}

}  // namespace

int main(int argc, char** argv) { return showPicture(argc, argv, draw); }
