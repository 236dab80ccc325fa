// Along a line, being hidden can change only where the line pierces the surface, or passes behind its
// outline, a rim, or its cut with the near plane. Each of those is a quadratic equation. Between two
// neighboring solutions nothing changes, so one ray decides the whole stretch.
#include "wire/round.hpp"

#include <algorithm>
#include <cmath>

namespace raywick {
namespace {

/// Calls `visit(t)` wherever `a·t² + 2·b·t + c` is 0. A t may be infinite or not a number.
template <class Visit>
void forEachRoot(double a, double b, double c, const Visit& visit) {
  const double discriminant = b * b - a * c;
  if (discriminant < 0) return;
  const double sum = -(b + std::copysign(sqrt(discriminant), b));  // Of like signs, so nothing cancels.
  visit(sum / a);
  visit(c / sum);
}

/// `place`, with a little depth given back if it flattens space. Then a flat sphere still hides as a disk.
cTransformD thickened(const cTransformD& place) {
  const auto squareToAll = [](const cVectorD& a, const cVectorD& b, const cVectorD& c) {
    return std::ranges::max({cross(a, b), cross(b, c), cross(c, a)}, {}, magnitude<double>);
  };
  constexpr double thinnest = 1e-6;  // Far below a pixel, and its square is still well within a double.
  const cVectorD lost = squareToAll(place.xAxis, place.yAxis, place.zAxis);
  const double depth = thinnest * scaleOf(place);
  if (abs(place.determinant()) > depth * length(lost) / 2) return place;
  const cVectorD source = normalize(squareToAll(place.row(0), place.row(1), place.row(2)));
  const cVectorD added = normalize(lost) * depth;
  return {place.xAxis + added * source.x, place.yAxis + added * source.y, place.zAxis + added * source.z,
          place.offset};
}

cBoxD boxOf(const cRound& round) {
  const cTransformD& place = round.place;
  const cVectorD squares = place.xAxis * place.xAxis + place.yAxis * place.yAxis +
                           (round.isSphere ? place.zAxis * place.zAxis : cVectorD::O);
  const cVectorD reach{sqrt(squares.x), sqrt(squares.y), sqrt(squares.z)};
  cBoxD box;
  for (const double z : {0.0, round.height}) {
    const double radius = round.isSphere ? 1 : round.radiusAt(z);
    box.grow(cBoxD{place.point({0, 0, z}) - reach * radius, place.point({0, 0, z}) + reach * radius});
  }
  return box;
}

}  // namespace

cRound cRound::of(const cSphere& sphere, const cTransform& transform) {
  return {transform.as<double>() * cTransformD::translate(sphere.center.as<double>()) *
          cTransformD::scale(abs(sphere.radius))};
}

cRound cRound::of(const cCone& cone, const cTransform& transform) {
  const double radius = maximum(abs(cone.baseRadius), abs(cone.apexRadius));
  const cVectorD rise = cone.apex.as<double>() - cone.base.as<double>();
  const cVectorD axis = rise == cVectorD::O ? cVectorD::Y : normalize(rise);
  const auto [across, along] = perpendiculars(axis);
  return {.place = transform.as<double>() *
                   cTransformD{across * radius, along * radius, axis * radius, cone.base.as<double>()},
          .isSphere = false,
          .height = length(rise) / radius,
          .baseRadius = abs(cone.baseRadius) / radius,
          .slope = rise == cVectorD::O ? 0 : (abs(cone.apexRadius) - abs(cone.baseRadius)) / length(rise)};
}

std::optional<cSeenRound> cSeenRound::of(const cRound& round, const cSight& sight, double slack) {
  cSeenRound seen;
  static_cast<cRound&>(seen) = round;
  seen.place = thickened(sight.toCamera * round.place);
  seen.bounds = boxOf(seen);
  const std::optional<cTransformD> back = seen.place.inverse();
  if (!back || sight.pictureBoxOf(seen.bounds).empty()) return std::nullopt;
  seen.toOwn = *back;
  seen.slack = slack * sight.modelScale;
  seen.scale = scaleOf(seen.place);
  seen.shrink = scaleOf(*back);
  seen.eye = sight.parallel ? back->zAxis : back->offset;
  seen.eyeWeight = sight.parallel ? 0 : 1;
  seen.front = sight.walls[0].after(seen.place);
  return seen;
}

/// Whether `line` lies in the surface, or stands for a curve that does.
bool cSeenRound::carries(const cLine& line) const {
  const double tolerance = minimum((slack + line.slack) * shrink, mostSlack);
  const auto holds = [&](const cVectorD& point) { return abs(heightOf(toOwn.point(point))) <= tolerance; };
  return holds(line.from) && holds(line.to) && (line.isChord || holds(line.at(0.5)));
}

bool cSeenRound::hides(const cVectorD& point, bool isOnIt) const {
  const cVectorD toEye = eye - point * eyeWeight;
  bool isHidden = false;
  const auto tryHit = [&](double share) {
    if (!(share > 0) || share * eyeWeight >= 1) return;
    isHidden = isHidden || has(point + toEye * share);
  };
  const double bend = form(toEye, 0, toEye, 0);
  if (!isOnIt) {
    forEachRoot(bend, form(point, 1, toEye, 0), form(point, 1, point, 1), tryHit);
    return isHidden;
  }
  // One hit is the point itself, though a chord runs a little below the surface. On the outline, both are.
  constexpr double grazing = 1e-6;
  const double facing = form(point, 1, eye, eyeWeight);
  if (facing * facing > grazing * grazing * dot(toEye, toEye)) tryHit(-2 * facing / bend);
  return isHidden;
}

double cSeenRound::depthAlong(const cVectorD& target) const {
  const cVectorD point = toOwn.point(target);
  const cVectorD away = point * eyeWeight - eye;
  double nearest = infinity;
  forEachRoot(form(away, 0, away, 0), form(point, 1, away, 0), form(point, 1, point, 1), [&](double further) {
    if (1 + further < nearest && has(point + away * further)) nearest = 1 + further;
  });
  return nearest;
}

void cSeenRound::hide(const cSeenLine& line, cRemainder& visible) const {
  const cVectorD start = toOwn.point(line.start);
  const cVectorD step = toOwn.direction(line.end - line.start);
  const bool isOnIt = carries(line.whole);

  std::array<double, 12> cuts{0};  // Both ends, and two for each of five equations.
  std::size_t count = 1;
  const auto cutAt = [&](double t) {
    if (t > 0 && t < 1) cuts[count++] = t;
  };
  // For the line's point P at t and the eye E: form(P, P) is a·t² + 2·b·t + c, and form(P, E) is p + q·t.
  const double a = form(step, 0, step, 0);
  const double b = form(start, 1, step, 0);
  const double c = form(start, 1, start, 1);
  const double p = form(start, 1, eye, eyeWeight);
  const double q = form(step, 0, eye, eyeWeight);
  const double ofEye = form(eye, eyeWeight, eye, eyeWeight);
  if (isOnIt) {
    cutAt(-p / q);
  } else {
    forEachRoot(a, b, c, cutAt);
    forEachRoot(q * q - ofEye * a, p * q - ofEye * b, p * p - ofEye * c, cutAt);
  }
  // The ray from P meets a plane at e·P − (u + v·t)·E, where e and u + v·t are the heights of E and P over
  // it.
  const auto cutBehindSection = [&](const cPlaneEquation& plane) {
    const double e = dot(plane.factors, eye) + plane.constant * eyeWeight;
    const double u = plane.times(start);
    const double v = dot(plane.factors, step);
    forEachRoot(e * e * a - 2 * e * v * q + v * v * ofEye, e * e * b - e * (u * q + v * p) + u * v * ofEye,
                e * e * c - 2 * e * u * p + u * u * ofEye, cutAt);
  };
  if (!isSphere) {
    cutBehindSection({cVectorD::Z, 0});
    cutBehindSection({cVectorD::Z, -height});
  }
  if (front.constant <= scale * (1 + height)) cutBehindSection(front);
  cuts[count++] = 1;
  std::ranges::sort(std::span{cuts}.first(count));

  for (std::size_t index = 1; index < count; ++index) {
    if (!hides(start + step * ((cuts[index - 1] + cuts[index]) / 2), isOnIt)) continue;
    visible.remove({line.inPicture(cuts[index - 1]), line.inPicture(cuts[index])});
  }
}

}  // namespace raywick
