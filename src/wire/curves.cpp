#include "wire/curves.hpp"

#include <cmath>
#include <functional>
#include <numbers>

namespace raywick {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// Only a curve that passes through the eye is halved this often. Its chords are then as exact as doubles.
constexpr int mostHalvings = 24;

/// A sphere that sinks into another surface by fewer times its slack than this only rests on it.
constexpr double leastOverlap = 16;

/// The radius of the sphere that `place` makes of the unit sphere, unless it makes an ellipsoid.
std::optional<double> radiusUnder(const cTransformD& place) {
  const double square = dot(place.xAxis, place.xAxis);
  const cVectorD skew{dot(place.xAxis, place.yAxis), dot(place.yAxis, place.zAxis),
                      dot(place.zAxis, place.xAxis)};
  const cVectorD stretch{dot(place.yAxis, place.yAxis) - square, dot(place.zAxis, place.zAxis) - square, 0};
  if (maximum(magnitude(skew), magnitude(stretch)) > roundingShare * square) return std::nullopt;
  return sqrt(square);
}

/// A parallel view shows nothing of a stretch along the line of sight, so past a point that earns no more
/// chords.
double mostShownScale(const cSeenRound& round, const cSight& sight) {
  constexpr double mostStretch = 8;
  if (!sight.parallel) return infinity;
  const cVectorD right = round.place.row(0);
  const cVectorD up = round.place.row(1);
  return mostStretch * sqrt(maximum(dot(right, right), dot(up, up)));
}

}  // namespace

struct cCurveMaker::cOther {
  /// For a point in the round's own space. It is negative on one side, and changes no faster than the point.
  std::function<double(const cVectorD&)> heightOf;
  cBoxD bounds;   ///< In camera space.
  double radius;  ///< Of the tighter bend of the two surfaces, in the round's own space.
};

struct cCurveMaker::cPatch {
  cSpan around, up;
};

/// From the round's own space.
void cCurveMaker::addLine(const cVectorD& from, const cVectorD& to, bool isChord) {
  cLine line{
      round.place.point(from), round.place.point(to), {round.paint, round.paint}, round.slack, isChord};
  for (const cPlaneEquation& limit : limits)
    line.span.keepPositive(limit.times(line.from), limit.times(line.to));
  if (!line.span.empty()) cutter.cut(line);
}

/// Both numbers run from 0 to 1 over the surface.
cVectorD cCurveMaker::pointAt(double around, double up) const {
  const double z = round.isSphere ? -std::cos(up * fullTurn / 2) : up * round.height;
  const double radius = round.isSphere ? std::sin(up * fullTurn / 2) : round.radiusAt(z);
  return {radius * std::cos(around * fullTurn), radius * std::sin(around * fullTurn), z};
}

void cCurveMaker::addRuling(double angle) {
  addLine(pointAt(angle / fullTurn, 0), pointAt(angle / fullTurn, 1), false);
}

/// `from` and `to` are counted from `center`. Halving spends chords only where the curve is near and in view.
void cCurveMaker::addArc(const cVectorD& center, const cVectorD& from, const cVectorD& to, int halvings) {
  const cVectorD middle = (from + to) / 2;
  const cVectorD halfway = normalize(middle) * length(from);
  const double bulge = length(round.place.direction(halfway - middle));
  const double reach = length(round.place.direction(to - middle)) + bulge;
  const double pixels = sight.pixelsPerUnit(round.place.point(center + middle), reach);
  if (pixels == 0) return;
  const double shownBulge = minimum(bulge, length(halfway - middle) * mostShownScale(round, sight));
  if (shownBulge * pixels <= flatness || halvings == mostHalvings) {
    addLine(center + from, center + to, true);
    return;
  }
  addArc(center, from, halfway, halvings + 1);
  addArc(center, halfway, to, halvings + 1);
}

void cCurveMaker::addCircle(const cVectorD& center, const cVectorD& axis, double radius) {
  if (!(radius > 0)) return;
  const auto [across, along] = perpendiculars(axis);
  const std::array quarters{across, along, -across, -along};
  for (std::size_t quarter = 0; quarter < 4; ++quarter) {
    addArc(center, quarters[quarter] * radius, quarters[(quarter + 1) % 4] * radius, 0);
  }
}

/// The circle that `plane` cuts from the unit sphere, if it cuts deeper than `touching`.
void cCurveMaker::addSection(const cPlaneEquation& plane, double touching) {
  const double offset = -plane.constant / length(plane.factors);
  if (!(abs(offset) < 1 - touching)) return;
  const cVectorD axis = normalize(plane.factors);
  addCircle(axis * offset, axis, sqrt(1 - offset * offset));
}

void cCurveMaker::addOutline() {
  limits.clear();
  const cVectorD& eye = round.eye;
  if (round.isSphere) {
    addSection({eye, -round.eyeWeight});
    return;
  }
  for (const double z : {0.0, round.height}) addCircle({0, 0, z}, cVectorD::Z, round.radiusAt(z));
  // The wall's normal is (cos, sin, -slope), and on the outline it is square to the way to the eye.
  const double cosine = (round.slope * eye.z + round.baseRadius * round.eyeWeight) / std::hypot(eye.x, eye.y);
  if (!(abs(cosine) < 1)) return;
  for (const double side : {-1, 1}) addRuling(std::atan2(eye.y, eye.x) + side * std::acos(cosine));
}

void cCurveMaker::addWires() {
  limits.clear();
  const std::uint32_t count = round.isSphere ? round.sides / 2 : round.sides;
  for (std::uint32_t index = 0; index < count; ++index) {
    const double angle = fullTurn * index / round.sides;
    if (!round.isSphere) {
      addRuling(angle);
      continue;
    }
    addSection({{std::cos(angle), std::sin(angle), 0}, 0});
    addSection({cVectorD::Z, std::cos(angle)});
  }
}

void cCurveMaker::addSeam(const cSeenRound& other) {
  limits.clear();
  const cTransformD otherHere = round.toOwn * other.place;
  const std::optional<double> radius =
      round.isSphere && other.isSphere ? radiusUnder(otherHere) : std::nullopt;
  if (radius) {
    // Taking one sphere's equation from the other's leaves that of a plane.
    const cVectorD& center = otherHere.offset;
    addSection({center * 2, *radius * *radius - dot(center, center) - 1}, round.ownSlack() * leastOverlap);
    return;
  }
  if (!other.isSphere) {
    limits = {cPlaneEquation{cVectorD::Z, 0}.after(other.toOwn),
              cPlaneEquation{-cVectorD::Z, other.height}.after(other.toOwn)};
  }
  // No transform lengthens anything more than √3 times as much as it does one of the axes.
  const cTransformD toOther = other.toOwn * round.place;
  const double steepest = scaleOf(toOther) * std::numbers::sqrt3;
  traceSeam({[&](const cVectorD& point) { return other.heightOf(toOther.point(point)) / steepest; },
             other.bounds, minimum(1 / scaleOf(toOther), 1.0)},
            {});
}

void cCurveMaker::addSeam(const cTriangleD& triangle) {
  const auto& [a, b, c] = triangle;
  const cPlaneEquation plane = levelOf(a, b, c);
  if (plane.factors == cVectorD::O) return;
  const auto inside = [&](const cVectorD& from, const cVectorD& to) {
    const cVectorD inward = cross(plane.factors, to - from);
    return cPlaneEquation{inward, -dot(inward, from)};
  };
  limits = {inside(a, b), inside(b, c), inside(c, a)};
  const cPlaneEquation own = plane.after(round.place);
  if (round.isSphere) {
    addSection(own, round.ownSlack() * leastOverlap);
  } else {
    const double steepest = length(own.factors);
    traceSeam({[&](const cVectorD& point) { return own.times(point) / steepest; }, triangle.bounds(), 1}, {});
  }
}

/// A seam that is no circle has no handy formula. So the surface is halved again and again, patches that the
/// other cannot reach are dropped, and the seam is drawn across the small ones that are left.
void cCurveMaker::traceSeam(const cOther& other, const cPatch& patch) {
  const double around = (patch.around.begin + patch.around.end) / 2;
  const double up = (patch.up.begin + patch.up.end) / 2;
  const double wall = round.isSphere ? fullTurn / 2 : round.height * sqrt(1 + round.slope * round.slope);
  const double width = (patch.around.end - patch.around.begin) * fullTurn;
  const double height = (patch.up.end - patch.up.begin) * wall;
  const cVectorD middle = pointAt(around, up);
  if (!(abs(other.heightOf(middle)) <= (width + height) / 2)) return;
  const cVectorD center = round.place.point(middle);
  const double reach = round.scale * (width + height) / 2;
  const cVectorD outside = maximum(other.bounds.min - center, center - other.bounds.max);
  if (maximum(maximum(outside.x, outside.y), outside.z) > reach || sight.pixelsPerUnit(center, reach) == 0)
    return;

  // All cells of one seam have one size, so that neighbors find the same point on the side that they share.
  constexpr double finest = 1.0 / 256;  // Of the radius. It is fine enough for a radius of 13,000 pixels.
  const double nearest = maximum(-minimum(round.bounds.max.z, other.bounds.max.z), 0.0);
  // A chord of length c strays c² / 8r from a circle, and the longest in a cell is its diagonal.
  const double cell = sqrt(4 * other.radius * flatness / (round.scale * sight.pixelsPerUnit(nearest)));
  if (maximum(width, height) <= maximum(minimum(cell, other.radius), finest)) {
    crossCell(other, patch);
  } else if (width > height) {
    traceSeam(other, {{patch.around.begin, around}, patch.up});
    traceSeam(other, {{around, patch.around.end}, patch.up});
  } else {
    traceSeam(other, {patch.around, {patch.up.begin, up}});
    traceSeam(other, {patch.around, {up, patch.up.end}});
  }
}

/// Joins the places where the sides of `cell` pass through the other surface.
void cCurveMaker::crossCell(const cOther& other, const cPatch& cell) {
  // Corners are (around, up, height over the other). Surfaces that only touch have no seam.
  const auto cornerAt = [&](double around, double up) {
    return cVectorD{around, up, other.heightOf(pointAt(around, up)) + round.ownSlack() / 2};
  };
  const std::array corners{cornerAt(cell.around.begin, cell.up.begin),
                           cornerAt(cell.around.end, cell.up.begin), cornerAt(cell.around.end, cell.up.end),
                           cornerAt(cell.around.begin, cell.up.end)};
  std::optional<cVectorD> entry;
  for (std::size_t side = 0; side < 4; ++side) {
    cVectorD below = corners[side];
    cVectorD above = corners[(side + 1) % 4];
    if ((below.z < 0) == (above.z < 0)) continue;
    if (above.z < 0) std::swap(below, above);
    // False position. Halving the end that stays keeps it from creeping up on the root from one side.
    constexpr int mostSteps = 40;
    cVectorD root = below;
    for (int step = 0; step < mostSteps && abs(root.z) > round.ownSlack() / 4; ++step) {
      const cVectorD guess = below + (above - below) * (below.z / (below.z - above.z));
      const bool wasBelow = root.z < 0;
      root = cornerAt(guess.x, guess.y);
      (root.z < 0 ? below : above) = root;
      if (step > 0 && wasBelow == (root.z < 0)) (wasBelow ? above : below).z /= 2;
    }
    const cVectorD point = pointAt(root.x, root.y);
    if (entry) addLine(*entry, point, true);
    entry = entry ? std::nullopt : std::optional{point};
  }
}

}  // namespace raywick
