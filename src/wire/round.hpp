// Spheres and cones under any transform. One equation serves both, so one routine finds what they hide.
#pragma once

#include <optional>

#include "wire/seen_line.hpp"

namespace raywick {

/// In its own space, the unit sphere, or a cone along Z from 0 to #height whose larger radius is 1.
struct cRound {
  cTransformD place;  ///< From its own space.
  bool isSphere = true;
  double height = 0;
  double baseRadius = 0;
  double slope = 0;         ///< How fast a cone's radius grows with z.
  std::uint32_t paint = 0;  ///< The vertex of the wires whose color it has.
  std::uint32_t sides = 0;  ///< How many meridians its wires have.

  static cRound of(const cSphere& sphere, const cTransform& transform);
  static cRound of(const cCone& cone, const cTransform& transform);

  double radiusAt(double z) const { return baseRadius + slope * z; }

  /// The surface is where `form(p, 1, p, 1)` is 0. Each point comes with a weight, which is 0 for a
  /// direction.
  double form(const cVectorD& p, double pWeight, const cVectorD& q, double qWeight) const {
    if (isSphere) return dot(p, q) - pWeight * qWeight;
    return p.x * q.x + p.y * q.y -
           (baseRadius * pWeight + slope * p.z) * (baseRadius * qWeight + slope * q.z);
  }

  /// How far `point` is outside of the surface, as if a cone had no ends.
  double heightOf(const cVectorD& point) const {
    if (isSphere) return length(point) - 1;
    return (sqrt(point.x * point.x + point.y * point.y) - abs(radiusAt(point.z))) / sqrt(1 + slope * slope);
  }
};

/// A cRound whose `place` leads to camera space.
struct cSeenRound : cRound {
  /// `round` as `sight` sees it, unless it is out of view or has no area. `slack` is in the model's units.
  static std::optional<cSeenRound> of(const cRound& round, const cSight& sight, double slack);

  /// In its own space, no rounding counts for more than this, even across a shape that is squashed flat.
  static constexpr double mostSlack = 1e-3;

  cTransformD toOwn;  ///< From camera space.
  cBoxD bounds;       ///< In camera space.
  double slack = 0;   ///< How far rounding may have moved it, in camera space.
  double scale = 0;   ///< The scaleOf() `place`.
  double shrink = 0;  ///< The scaleOf() #toOwn.
  cVectorD eye;       ///< In its own space. In a parallel view, the direction toward the eye.
  double eyeWeight = 0;
  cPlaneEquation front;  ///< The near plane, in its own space.

  /// In its own space, a point this near to the surface is well within what counts as on it.
  double ownSlack() const { return minimum(slack / scale, mostSlack) / 4; }

  /// Takes what it hides of `line` from `visible`.
  void hide(const cSeenLine& line, cRemainder& visible) const;

  /// The depth at which the ray from the eye through `target`, which is at a depth of 1, meets it. It is
  /// infinity on a miss.
  double depthAlong(const cVectorD& target) const;

 private:
  bool carries(const cLine& line) const;
  /// Whether `point` of its endless surface is between its ends, and not cut off by the near plane.
  bool has(const cVectorD& point) const {
    return (isSphere || (point.z >= 0 && point.z <= height)) && front.times(point) >= 0;
  }
  bool hides(const cVectorD& point, bool isOnIt) const;
};

}  // namespace raywick
