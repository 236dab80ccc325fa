// Measuring a scene along any direction, which is what fitting it to a picture comes down to.
#pragma once

#include "raywick/scene/scene.hpp"

namespace raywick {

/// The share of the picture's width or height that a framed scene takes up.
inline constexpr float filledShare = 0.92F;

/// The unit vector that is up in `scene`.
cVector upOf(const cScene& scene);

/// How far `scene`, whose bounds are `box`, reaches along `direction` from `origin`.
float reachOf(const cScene& scene, const cBox& box, const cVector& origin, const cVector& direction);

}  // namespace raywick
