// Lesson 05: a ray for every pixel, and a color for every ray.
#include "05_camera/photograph.hpp"
#include "common/lesson.hpp"

using namespace raywick;

namespace {

constexpr cColor glow{0.95F, 0.45F, 0.20F};

cColor skyColor(const cVector& dir) {
  constexpr cColor dusk{0.02F, 0.05F, 0.25F};
  const cVector toSun = normalize(cVector{0.35F, 0.12F, -1});
  if (dot(dir, toSun) > std::cos(radians(3))) return {1, 0.9F, 0.6F};
  return mix(glow, dusk, std::sqrt(minimum(dir.y * 2.5F, 1)));
}

cColor floorColor(const cRay& ray) {
  const float distance = ray.start.y / -ray.dir.y;
  const cVector spot = ray.at(distance);
  const bool isDark = std::fmod(std::floor(spot.x) + std::floor(spot.z), 2.0F) == 0;
  const cColor tile = isDark ? cColor{0.02F, 0.02F, 0.06F} : cColor{0.30F, 0.22F, 0.28F};
  // Haze hides the far tiles, which are smaller than a pixel.
  return mix(glow, tile, std::exp(-distance * distance / 1500));
}

cColor colorOf(const cRay& ray) { return ray.dir.y >= 0 ? skyColor(ray.dir) : floorColor(ray); }

void draw(cImage& picture) {
  const cVector eye{0.5F, 1.5F, 0};
  const cVector at{0.5F, 1.2F, -10};
  const cCamera2 camera = cCamera2::lookAt(eye, at, cVector::Y, radians(45), picture.aspect());
  photograph(picture, camera, 3, colorOf);
}

}  // namespace

int main(int argc, char** argv) { return showPicture(argc, argv, draw); }
