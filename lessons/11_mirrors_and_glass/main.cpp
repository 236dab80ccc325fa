// Lesson 11: rays that go on from where they land.
#include "05_camera/photograph.hpp"
#include "common/lesson.hpp"
#include "raywick/math/optics.hpp"
#include "raywick/trace/tracer.hpp"

using namespace raywick;

namespace {

cScene makeScene() {
  cScene scene;
  scene.add(cPlane{}, cMaterial::textured(cTexture::checker({0.70F, 0.66F, 0.60F}, {0.05F, 0.07F, 0.11F})));
  scene.add(cSphere{{-1.25F, 1, -0.4F}, 1}, cMaterial::metal({1, 0.68F, 0.22F}));
  scene.add(cSphere{{1.05F, 0.85F, 0.9F}, 0.85F}, cMaterial::glass());
  scene.add(cSphere{{2.3F, 0.6F, -2.2F}, 0.6F}, cMaterial::matte({0.85F, 0.10F, 0.06F}));
  scene.add(cSphere{{-0.8F, 0.3F, 1.8F}, 0.3F}, cMaterial::matte({0.06F, 0.35F, 0.85F}));
  scene.add(cLight::directional({-2, 4, 3}, {0.95F, 0.90F, 0.80F}));
  scene.ambient = {0.16F, 0.19F, 0.25F};
  scene.sky = {.horizon = {0.62F, 0.68F, 0.78F}, .zenith = {0.20F, 0.36F, 0.75F}};
  return scene;
}

/// Follows rays through a scene that is lit by one sun.
class cRayFollower {
 public:
  explicit cRayFollower(const cScene& shown) : scene(shown), tracer(shown) {}

  cColor colorOf(const cRay& ray, int bouncesLeft) const {
    const std::optional<cHit> hit = tracer.nearest(ray);
    if (!hit) return scene.sky.at(ray.dir.y);
    const cMaterial& material = scene.materials[hit->material];
    const cVector normal = facing(ray.dir, hit->normal);
    cColor color = matteColor(*hit, normal, material);
    if (bouncesLeft == 0) return color;

    cColor mirror = material.mirror;
    if (brightest(material.transmission) > 0) {
      const bool isEntering = dot(ray.dir, hit->normal) < 0;
      const float ratio = isEntering ? 1 / material.refractiveIndex : material.refractiveIndex;
      const tRefraction<float> bent = refract(ray.dir, normal, ratio);
      mirror += material.transmission * bent.reflectance;
      if (bent.passes) {
        color += material.transmission * (1 - bent.reflectance) *
                 colorOf(hit->spawnRay(bent.dir), bouncesLeft - 1);
      }
    }
    if (brightest(mirror) > 0) {
      color += mirror * colorOf(hit->spawnRay(reflect(ray.dir, normal)), bouncesLeft - 1);
    }
    return color;
  }

 private:
  cColor matteColor(const cHit& hit, const cVector& normal, const cMaterial& material) const {
    const cLight& sun = scene.lights.front();
    const cRay toSun = hit.spawnRay(sun.position);  // A sun's position is the direction toward it.
    const float matte = tracer.occluded(toSun) ? 0 : maximum(dot(normal, toSun.dir), 0);
    const cColor pattern = material.texture ? material.texture->at(hit.uv) : cColor::gray(1);
    // The far floor fades into the horizon, before its squares get smaller than a pixel.
    const float clarity = std::exp(-dot(hit.position, hit.position) / 600);
    return mix(scene.sky.horizon, material.color * pattern * (scene.ambient + sun.color * matte), clarity);
  }

  const cScene& scene;
  cTracer tracer;
};

void draw(cImage& picture) {
  constexpr int bounces = 5;  // Enough to pass through the glass, meet the mirror, and pass through again.
  const cScene scene = makeScene();
  const cRayFollower follower{scene};
  const cCamera2 camera =
      cCamera2::lookAt({0, 1.9F, 7.5F}, {0, 0.85F, 0}, cVector::Y, radians(26), picture.aspect());
  photograph(picture, camera, 3, [&](const cRay& ray) { return follower.colorOf(ray, bounces); });
}

}  // namespace

int main(int argc, char** argv) { return showPicture(argc, argv, draw); }
