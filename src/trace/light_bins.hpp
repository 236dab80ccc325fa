// What a light works out once, and keeps until it or the geometry moves.
#pragma once

#include <vector>

#include "trace/casters.hpp"
#include "trace/sectors.hpp"

namespace raywick {

/// The primitives that may block a light, by the direction in which the light sees them.
///
/// The shadow rays of a light all end at it, so from its side they share an origin just as eye rays do.
struct cLightBins {
  cLightBins(const cPrimitives& primitives, const cCasters& casters, const cLight& source);

  bool isEmpty() const { return faces.empty() && apart.empty(); }
  bool isCube() const { return faces.size() > 1; }

  cLight light;
  /// One face if the light is well outside the geometry, and none if there are only giants. If it is amid the
  /// geometry, the six of a cube around it: +x, -x, +y, -y, +z and -z.
  std::vector<cLightScreen> faces;
  std::vector<cId> apart;             ///< What is in no bin: the giants, and spheres that hold the light.
  std::vector<cSphere> ballsOfApart;  ///< A ball around each of those.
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
  // From the lamp's very place the direction is NaN, which no surface faces.
  const T distance = length(toLight);
  return {tRay<T>::alongUnit(start, toLight * (T(1) / distance)), distance * T(almostAll)};
}

/// Whether the light is inside `sphere` or on it. tSphere::touches() would then find it in every ray's way.
inline bool holdsLight(const cSphere& sphere, const cLight& light) {
  const cVector toLight = light.position - sphere.center;
  const float reach = sphere.radius + roundingOf(magnitudeOf(sphere));
  return !light.isDirectional && dot(toLight, toLight) <= reach * reach;
}

}  // namespace raywick
