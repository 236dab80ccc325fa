/// @file
/// Where light comes from.
#pragma once

#include <memory>

#include "raywick/image/image.hpp"
#include "raywick/math/vector.hpp"

namespace raywick {

/// A lamp at a point, or a sun that is infinitely far away. Neither fades with distance.
struct cLight {
  cVector position{};              ///< Where the lamp is, or the unit vector toward the sun.
  cColor color = cColor::gray(1);  ///< What a white matte surface shows when it faces the light.
  bool isDirectional = false;      ///< Whether it is a sun.
  bool castsShadows = true;        ///< A fill light that casts none looks softer and costs less.

  /// A lamp at @p place.
  static cLight point(const cVector& place, const cColor& tint = cColor::gray(1)) { return {place, tint}; }

  /// A sun that lies along @p toLight from everywhere.
  static cLight directional(const cVector& toLight, const cColor& tint = cColor::gray(1)) {
    return {normalize(toLight), tint, true};
  }

  /// Whether all fields are equal.
  bool operator==(const cLight&) const = default;
};

/// What a ray sees when it hits nothing.
struct cSky {
  cColor horizon{};  ///< The color at and below the horizon.
  cColor zenith{};   ///< The color straight up.
  /// If there is one, this panorama in linear light takes the place of both colors. Its rows run from
  /// straight up to straight down, and its columns once round the horizon.
  std::shared_ptr<const cFloatImage> environment{};
  /// Whether it is only a background. Path tracing lights a scene with any other sky.
  bool isBackdrop = false;

  /// A @p color to stand behind things, which does not light them.
  static cSky backdrop(cColor color) { return {color, color, nullptr, true}; }

  /// The same @p color in every direction.
  static cSky plain(const cColor& color) { return {color, color}; }

  /// Leaving #environment aside, the color along a ray that climbs by @p rise for each unit that it goes.
  template <class T>
  RAYWICK_INLINE tColor<T> at(const T& rise) const {
    // The square root packs most of the change in near the horizon, as in a real sky.
    return mix(horizon.as<T>(), zenith.as<T>(), sqrt(maximum(rise, T(0))));
  }
};

}  // namespace raywick
