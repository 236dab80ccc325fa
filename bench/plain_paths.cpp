#include "plain_paths.hpp"

namespace raywick::bench {
namespace {

/// Marsaglia's xorshift: about the quickest random numbers there are.
class cRandom {
 public:
  float next() {
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return static_cast<float>(static_cast<std::int32_t>(state >> 40)) * 0x1p-24F;
  }

  /// A unit vector whose z is at least `lowest`. All such are as likely.
  cVector onSphere(float lowest = -1) {
    const float z = 1 - next() * (1 - lowest);
    const float aside = std::sqrt(maximum(1 - z * z, 0));
    const float angle = 2 * pi * next();
    return {aside * std::cos(angle), aside * std::sin(angle), z};
  }

 private:
  std::uint64_t state = 0x2545F4914F6CDD1DULL;
};

float powerShare(float own, float other) { return 1 / (1 + (other / own) * (other / own)); }

class cPlainPaths {
 public:
  cPlainPaths(const cPathStage& shown, const std::string& settings)
      : lit(shown),
        embree(shown.stage, settings, {}),
        lampArea(lit.lamp.empty() ? 0 : lit.lamp[0].area() * static_cast<float>(lit.lamp.size())) {}

  cColor follow(cRay ray) {
    cColor light;
    cColor weight = cColor::gray(1);
    float density = 0;  // That of the last bounce, if it was matte.
    for (int bounce = 0;; ++bounce) {
      RTCRayHit found{embreeRay(ray, lit.stage.floorDistance(ray)), {}};
      found.hit.geomID = RTC_INVALID_GEOMETRY_ID;
      calls.trace(found);
      const float distance = found.ray.tfar;
      if (distance == infinity) return light + weight * lit.sky.at(ray.dir.y);

      const bool isFloor = found.hit.geomID == RTC_INVALID_GEOMETRY_ID;
      const cMaterial& material = isFloor ? floor : materialOf(found.hit.primID);
      const cVector front =
          isFloor ? cVector::Y : normalize(cVector{found.hit.Ng_x, found.hit.Ng_y, found.hit.Ng_z});
      const cVector normal = facing(ray.dir, front);
      const cVector point = ray.at(distance);
      if (material.glow.r > 0) {
        if (normal != front) return light;
        return light + weight * material.glow *
                           (density > 0 ? powerShare(density, lampDensity(distance, front, ray.dir)) : 1);
      }

      cVector onward;
      density = 0;
      if (material.transmission.r > 0) {
        onward = throughGlass(ray.dir, front, material.refractiveIndex);
        weight = weight * material.transmission;
      } else if (material.mirror.r > 0) {
        onward = reflect(ray.dir, facet(-ray.dir, normal, material.roughness));
        onward += normal * (abs(dot(onward, normal)) - dot(onward, normal));
        weight = weight * material.mirror;
      } else {
        weight = weight * material.color;
        if (lampArea > 0) light += weight * fromLamp(point + normal * lift, normal);
        onward = normalize(normal + random.onSphere());
        density = dot(onward, normal) / pi;
      }
      if (bounce >= 3) {
        const float chance = minimum(brightest(weight), 1);
        if (random.next() >= chance) return light;
        weight = weight * (1 / chance);
      }
      ray = cRay::alongUnit(point - facing(onward, normal) * lift, onward);
    }
  }

  cRandom random;

 private:
  static constexpr float lift = 1e-4F;

  const cMaterial& materialOf(unsigned primitive) const {
    const cGeometry& geometry = lit.stage.geometry;
    return lit.materials[geometry.spheres.empty() ? geometry.mesh.faceMaterials[primitive]
                                                  : geometry.spheres[primitive].material];
  }

  cVector throughGlass(const cVector& dir, const cVector& front, float index) {
    const cVector normal = facing(dir, front);
    const tRefraction<float> bent = refract(dir, normal, normal == front ? 1 / index : index);
    return random.next() < bent.reflectance ? reflect(dir, normal) : bent.dir;
  }

  cVector facet(const cVector& toEye, const cVector& normal, float roughness) {
    if (roughness == 0) return normal;
    const float slope = roughness * roughness;
    const auto squeezed = [&](const cVector& v) {
      return normalize(v * slope + normal * (dot(v, normal) * (1 - slope)));
    };
    const cVector eye = squeezed(toEye);
    const auto [across, upward] = perpendiculars(normal);
    return squeezed(
        eye + cTransform::fromColumns(across, upward, normal).direction(random.onSphere(-dot(eye, normal))));
  }

  float lampDensity(float distance, const cVector& normal, const cVector& dir) const {
    return distance * distance / (lampArea * abs(dot(normal, dir)));
  }

  cColor fromLamp(const cVector& point, const cVector& normal) {
    const cTriangle& lamp =
        lit.lamp[static_cast<std::size_t>(random.next() * static_cast<float>(lit.lamp.size()))];
    const cVector toLamp =
        lamp.a + (lamp.b - lamp.a + (lamp.c - lamp.b) * random.next()) * std::sqrt(random.next()) - point;
    const cRay ray{point, toLamp};
    const float ofMatte = dot(ray.dir, normal) / pi;
    if (ofMatte <= 0 || dot(ray.dir, lampNormal) >= 0) return {};
    RTCRay shadow = embreeRay(ray, length(toLamp) * (1 - lift));
    calls.trace(shadow);
    if (shadow.tfar < 0) return {};
    const float density = lampDensity(length(toLamp), lampNormal, ray.dir);
    return lit.glow * (ofMatte / density * powerShare(density, ofMatte));
  }

  const cPathStage& lit;
  cEmbreeScene embree;
  float lampArea;
  cVector lampNormal = lit.lamp.empty() ? cVector::Y : lit.lamp[0].normal();
  cMaterial floor = cMaterial::matte(floorColor);
  cEmbreeCalls calls{embree.handle()};
};

}  // namespace

cPathPainter plainPathTracer(const cPathStage& lit, const std::string& settings) {
  return [paths = std::make_shared<cPlainPaths>(lit, settings)](const cCamera2& camera, int samples,
                                                                cFloatImage& picture) {
    withoutDenormals([&] {
      for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
          cColor sum;
          for (int sample = 0; sample < samples; ++sample) {
            sum += paths->follow(camera.rayThrough(
                (static_cast<float>(x) + paths->random.next()) / static_cast<float>(picture.width()),
                (static_cast<float>(y) + paths->random.next()) / static_cast<float>(picture.height())));
          }
          picture.at(x, y) = sum * (1 / static_cast<float>(samples));
        }
      }
    });
  };
}

}  // namespace raywick::bench
