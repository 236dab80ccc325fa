// Lesson 10: a whole ray tracer, live. Space hands the same scene to the library's fast renderer.
#include <array>
#include <chrono>
#include <string>
#include <vector>

#include "09_moving_the_camera/steer.hpp"
#include "common/lesson.hpp"
#include "raywick/render/renderer.hpp"

using namespace raywick;

namespace {

constexpr std::array<cColor, 5> moonColors{{{0.85F, 0.12F, 0.08F},
                                            {0.95F, 0.60F, 0.08F},
                                            {0.15F, 0.60F, 0.20F},
                                            {0.10F, 0.35F, 0.85F},
                                            {0.55F, 0.15F, 0.70F}}};

/// Every object is the unit sphere: first the globe, then the table under it, and then the moons.
cScene makeScene() {
  cScene scene;
  scene.add(cSphere{}, cMaterial::textured(cTexture::image(globeMap())));
  scene.add(cSphere{}, cMaterial::matte({0.36F, 0.40F, 0.48F}),
            compose({cTransform::scale({3.2F, 0.15F, 3.2F}), cTransform::translate({0, -1.3F, 0})}));
  for (const cColor& color : moonColors) scene.add(cSphere{}, cMaterial::matte(color));
  scene.add(cLight::point({-5, 8, 6}, {1.0F, 0.95F, 0.85F}));
  scene.sky = cSky::plain({0.012F, 0.016F, 0.035F});
  return scene;
}

void animate(cScene& scene, float seconds) {
  scene.objects[0].transform =
      compose({cTransform::rotate('y', 0.4F * seconds - 1), cTransform::rotate('z', radians(-23))});
  for (std::size_t moon = 0; moon < moonColors.size(); ++moon) {
    const float angle = 0.6F * seconds + 0.9F + 2 * pi * static_cast<float>(moon) / moonColors.size();
    const float height = 0.3F * std::sin(2 * angle) - 0.4F;
    scene.objects[2 + moon].transform = compose(
        {cTransform::scale(0.36F), cTransform::translate({2.1F, height, 0}), cTransform::rotate('y', angle)});
  }
}

/// The plain ray tracer, for one frame of a scene of unit spheres.
class cPlainTracer {
 public:
  explicit cPlainTracer(const cScene& shown) : scene(shown) {
    for (const cObject& object : scene.objects) toLocal.push_back(object.transform.inverse().value());
  }

  void render(cCamera2 camera, cImage& picture) const {
    for (int y = 0; y < picture.height(); ++y) {
      for (int x = 0; x < picture.width(); ++x) {
        camera.setRay((static_cast<float>(x) + 0.5F) / static_cast<float>(picture.width()),
                      (static_cast<float>(y) + 0.5F) / static_cast<float>(picture.height()));
        picture.at(x, y) = toPixel(colorOf(camera.ray));
      }
    }
  }

 private:
  struct cNearest {
    float distance = infinity;
    std::size_t object = 0;
  };

  cNearest nearestAlong(const cRay& ray) const {
    cNearest nearest;
    for (std::size_t object = 0; object < toLocal.size(); ++object) {
      const cRay local = ray.transformed(toLocal[object]);
      const float distance = cSphere{}.intersect(local) * local.distmult;
      if (distance < nearest.distance) nearest = {distance, object};
    }
    return nearest;
  }

  cColor colorOf(const cRay& ray) const {
    const auto [distance, object] = nearestAlong(ray);
    if (distance == infinity) return scene.sky.at(ray.dir.y);

    const cVector onUnitSphere = toLocal[object].point(ray.at(distance));
    const cVector normal = scene.objects[object].transform.normal(onUnitSphere);
    const cMaterial& material = scene.materials[scene.objects[object].material];
    cColor color = material.color;
    if (material.texture) color = color * material.texture->at(cSphere{}.uvAt(onUnitSphere));
    return color * lightAt(ray.at(distance) + normal * (1e-4F * distance), normal);
  }

  cColor lightAt(const cVector& point, const cVector& normal) const {
    cColor light = scene.ambient;
    for (const cLight& lamp : scene.lights) {
      const cRay toLamp{point, lamp.position - point};
      const float matte = dot(normal, toLamp.dir);
      if (matte > 0 && nearestAlong(toLamp).distance > length(lamp.position - point)) {
        light += lamp.color * matte;
      }
    }
    return light;
  }

  const cScene& scene;
  std::vector<cTransform> toLocal;
};

std::string statusText(bool isFast, std::chrono::duration<float> taken) {
  return std::string{isFast ? "fast renderer: " : "plain loop: "} +
         std::to_string(std::lround(1 / taken.count())) + " frames a second   Space swaps";
}

}  // namespace

int main(int argc, char** argv) {
  cScene scene = makeScene();
  cRenderer fast{scene};
  cCamera2 camera = cCamera2::lookAt({0, 3.8F, 7.5F}, {0, -0.75F, 0}, cVector::Y, radians(30), 1);
  float seconds = 0;
  bool isFast = false;

  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    if (input.wasPressed(cKey::space)) isFast = !isFast;
    steer(camera, input);
    camera.setAspect(frame.picture.aspect());
    seconds += input.seconds;
    animate(scene, seconds);

    const auto start = std::chrono::steady_clock::now();
    if (isFast) {
      fast.update(scene);
      fast.render(camera, frame.picture);
    } else {
      cPlainTracer{scene}.render(camera, frame.picture);
    }
    frame.status = statusText(isFast, std::chrono::steady_clock::now() - start);
    frame.help = steeringHelp;
    return cNextFrame::soon;
  });
}
