// What a light works out once, and keeps until it or the geometry moves.
#pragma once

#include <vector>

#include "trace/bins.hpp"
#include "trace/casters.hpp"

namespace raywick {

/// The primitives that may block a light, by the direction in which the light sees them.
///
/// The shadow rays of a light all end at it, so from its side they share an origin just as eye rays do.
struct cLightBins {
  /// One screen, and the primitives that the light sees through it.
  struct cFace {
    cProjection projection;
    cBins bins;
  };

  cLightBins(const cPrimitives& primitives, const cCasters& casters, const cLight& source);

  cLight light;
  /// One face if the light is well outside the geometry, and none if there are only giants. If it is amid the
  /// geometry, the six of a cube around it: +x, -x, +y, -y, +z and -z.
  std::vector<cFace> faces;
  std::vector<cId> apart;  ///< What is in no bin: the giants, and spheres that hold the light.
};

/// A shadow ray, and how much of it counts.
template <class T>
struct tRayToLight {
  tRay<T> ray;
  T reach;
};

template <class T>
RAYWICK_INLINE tRayToLight<T> rayToLight(const tVector<T>& start, const cLight& light) {
  if (light.isDirectional) return {tRay<T>::alongUnit(start, light.position.as<T>()), T(infinity)};
  // Stopping just short of a lamp lets it shine from the very surface of a ceiling.
  constexpr float almostAll = 1 - 1e-5F;
  const tVector<T> toLight = light.position.as<T>() - start;
  return {{start, toLight}, length(toLight) * T(almostAll)};
}

/// Whether the light is inside `sphere` or on it. tSphere::touches() would then find it in every ray's way.
template <class T>
RAYWICK_INLINE tMask<T> holdsLight(const tSphere<T>& sphere, const cLight& light) {
  const T reach = light.isDirectional ? T(-1) : sphere.radius + roundingOf(magnitudeOf(sphere));
  return length(light.position.as<T>() - sphere.center) <= reach;
}

}  // namespace raywick
