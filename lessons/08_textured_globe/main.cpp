// Lesson 08: wrapping a map around a sphere, and spinning it.
#include "05_camera/photograph.hpp"
#include "common/lesson.hpp"
#include "raywick/math/sphere.hpp"
#include "raywick/scene/texture.hpp"

using namespace raywick;

namespace {

/// The place on the map for `point` on the unit sphere. cSphere::uvAt() does this for any sphere.
cUv placeOnMap(const cVector& point) {
  const float longitude = std::atan2(point.x, point.z);
  const float latitude = std::atan2(point.y, std::sqrt(point.x * point.x + point.z * point.z));
  return {0.5F + longitude / (2 * pi), 0.5F + latitude / pi};
}

cTransform globeToWorld(float seconds) {
  const float spin = radians(20) * seconds - radians(50);
  return compose({cTransform::rotate('y', spin), cTransform::rotate('z', radians(-23)),
                  cTransform::rotate('x', radians(25))});
}

void drawGlobe(cImage& picture, const cTexture& map, float seconds) {
  const cTransform toWorld = globeToWorld(seconds);
  const cTransform toGlobe = toWorld.inverse().value();
  const cVector toSun = normalize(cVector{-1, 0.6F, 0.9F});

  const auto colorOf = [&](const cRay& ray) {
    const cRay local = ray.transformed(toGlobe);
    const float distance = cSphere{}.intersect(local);
    if (distance == infinity) return cColor{0.002F, 0.003F, 0.008F};

    const cVector point = local.at(distance);
    const float sunlight = maximum(dot(toWorld.normal(point), toSun), 0);
    return map.at(placeOnMap(point)) * (0.04F + 1.1F * sunlight);
  };
  photograph(picture, cCamera2::lookAt({0, 0, 6}, cVector::O, cVector::Y, radians(22), picture.aspect()), 2,
             colorOf);
}

}  // namespace

int main(int argc, char** argv) {
  const cTexture map = cTexture::image(globeMap());
  float seconds = 0;
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    seconds += input.seconds;
    drawGlobe(frame.picture, map, seconds);
    return cNextFrame::soon;
  });
}
