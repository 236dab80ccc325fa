#include "trace/closest.hpp"

#include <algorithm>

#include "trace/placing.hpp"

namespace raywick {
namespace {

/// The unit vector along `v`. If that has no direction, all are as good, and `otherwise` will do.
cVectorD directionOf(const cVectorD& v, const cVectorD& otherwise) {
  return v == cVectorD::O ? otherwise : normalize(v);
}

/// The u for which `(matrix + shift·I) u = b`, if that sum, which is symmetric, is positive definite.
std::optional<cVectorD> solveIfDefinite(const cTransformD& matrix, double shift, const cVectorD& b) {
  // It is so exactly if elimination without swapping rows meets only positive pivots.
  const cVectorD first = matrix.xAxis + cVectorD::X * shift;
  const cVectorD second = matrix.yAxis + cVectorD::Y * shift - first * (first.y / first.x);
  const double third = matrix.zAxis.z + shift - first.z * first.z / first.x - second.z * second.z / second.y;
  const bool isDefinite = first.x > 0 && second.y > 0 && third > 0;
  if (!isDefinite) return std::nullopt;
  const double restOfY = b.y - b.x * first.y / first.x;
  const double z = (b.z - b.x * first.z / first.x - restOfY * second.z / second.y) / third;
  const double y = (restOfY - second.z * z) / second.y;
  return cVectorD{(b.x - first.y * y - first.z * z) / first.x, y, z};
}

/// For the unit sphere under `t`, whose matrix is M.
cVectorD closestOnEllipsoid(const cTransformD& t, const cVectorD& point) {
  // The way to the closest point M·u is along its normal, which gives (MᵀM + λI) u = Mᵀp for some λ. Where
  // that matrix is positive definite, u shrinks as λ grows, so halving finds the λ at which its length is 1.
  const cTransformD transposed = cTransformD::fromRows(t.xAxis, t.yAxis, t.zAxis);
  const cTransformD squared = transposed * t;
  const double largest = squared.xAxis.x + squared.yAxis.y + squared.zAxis.z;
  // On a plane of symmetry two points may tie, and then no λ fits. A nudge, too small for floats, picks one.
  const cVectorD pull =
      transposed.direction(point - t.offset) + cVectorD{0.61, 0.53, 0.37} * (1e-10 * largest);
  double low = -largest;
  double high = length(pull);
  cVectorD unit = pull;
  for (int halving = 0; halving < 64; ++halving) {  // More than a double has bits.
    const double middle = (low + high) / 2;
    const std::optional<cVectorD> tried = solveIfDefinite(squared, middle, pull);
    const bool isWithin = tried && dot(*tried, *tried) <= 1;
    (isWithin ? high : low) = middle;
    if (isWithin) unit = *tried;
  }
  return t.point(normalize(unit));
}

/// The closest point on the straight line that runs up the wall of `cone` on the side `outward`.
cVectorD closestOnSide(const cConeD& cone, const cTransformD& t, const cVectorD& outward,
                       const cVectorD& point) {
  return closestOnSegment(t.point(cone.base + outward * cone.baseRadius),
                          t.point(cone.apex + outward * cone.apexRadius), point);
}

/// An oval cone has no formula. So this goes round it in steps, and narrows down each dip in the distance.
cVectorD closestOnOvalCone(const cConeD& cone, const cTransformD& t, const cVectorD& point) {
  constexpr int steps = 64;
  constexpr double step = 2 * std::numbers::pi / steps;
  const std::pair<cVectorD, cVectorD> frame = perpendiculars(normalize(cone.apex - cone.base));
  const auto at = [&](double angle) {
    return closestOnSide(cone, t, frame.first * std::cos(angle) + frame.second * std::sin(angle), point);
  };
  const auto distanceAt = [&](double angle) { return length(at(angle) - point); };
  cVectorD best = at(0);
  double before = distanceAt(-step);
  double here = distanceAt(0);
  for (int index = 0; index < steps; ++index) {
    const double after = distanceAt((index + 1) * step);
    if (here < before && here <= after) {
      double angle = index * step;
      for (int halving = 1; halving < std::numeric_limits<float>::digits; ++halving) {
        const double stride = std::ldexp(step, -halving);
        angle = std::ranges::min({angle, angle - stride, angle + stride}, {}, distanceAt);
      }
      best = closerOf(best, at(angle), point);
    }
    before = std::exchange(here, after);
  }
  return best;
}

}  // namespace

cVectorD closestOn(const cSphere& sphere, const cTransform& toWorld, const cVectorD& point) {
  if (!keepsRound(toWorld)) {
    const cTransformD fromUnit =
        cTransformD::translate(sphere.center.as<double>()) * cTransformD::scale(sphere.radius);
    return closestOnEllipsoid(toWorld.as<double>() * fromUnit, point);
  }
  const cSphereD round = placed(sphere, toWorld).as<double>();
  return round.center + directionOf(point - round.center, cVectorD::Y) * round.radius;
}

cVectorD closestOn(const cTriangle& triangle, const cTransform& toWorld, const cVectorD& point) {
  return closestOnTriangle(placed(triangle, toWorld).as<double>(), point);
}

cVectorD closestOn(const cCone& cone, const cTransform& toWorld, const cVectorD& point) {
  if (!keepsRound(toWorld)) return closestOnOvalCone(cone.as<double>(), toWorld.as<double>(), point);
  const cConeD round = placed(cone, toWorld).as<double>();
  const auto [across, upward] = perpendiculars(normalize(round.apex - round.base));
  const cVectorD aside = across * dot(point - round.base, across) + upward * dot(point - round.base, upward);
  return closestOnSide(round, {}, directionOf(aside, across), point);
}

cVectorD closestOn(const cStretched& shape, const cTransform& toWorld, const cVectorD& point) {
  return shape.isCone > 0 ? closestOn(shape.cone, toWorld * shape.toWorld, point)
                          : closestOn(shape.sphere, toWorld * shape.toWorld, point);
}

cVectorD closestOn(const cPlane& plane, const cVectorD& point) {
  const cPlaneD exact = plane.as<double>();
  return point - exact.normal * (exact.heightOf(point) / dot(exact.normal, exact.normal));
}

}  // namespace raywick
