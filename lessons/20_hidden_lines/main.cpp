// Lesson 20: a bar through a cube, with each edge cut exactly where it is hidden. The arrows turn it.
#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <vector>

#include "common/lesson.hpp"
#include "common/sketch.hpp"
#include "raywick/math.hpp"

using namespace raywick;

namespace {

/// Rounding moves a point of this model by far less, and no feature of it is nearly so small.
constexpr float slack = 1e-5F;

/// A stretch of an edge, which runs from 0 to 1. It is empty unless it begins before it ends.
struct cSpan {
  float begin = 0;
  float end = 1;
};

struct cSide {
  cVector from, to;

  cVector at(float t) const { return from + (to - from) * t; }
};

/// In camera space: x is to the right, y is up, and z is toward the eye.
struct cModel {
  std::vector<cSide> edges;
  std::vector<cTriangle> triangles;
};

/// The part of `span` where something is positive that changes evenly from `atStart` to `atEnd`.
cSpan wherePositive(cSpan span, float atStart, float atEnd) {
  if (atStart <= 0 && atEnd <= 0) return {0, 0};
  if (atStart < 0) span.begin = maximum(span.begin, atStart / (atStart - atEnd));
  if (atEnd < 0) span.end = minimum(span.end, atStart / (atStart - atEnd));
  return span;
}

/// The stretch of `edge` that `triangle` hides.
cSpan hiddenBy(const cTriangle& triangle, const cSide& edge) {
  const auto& [a, b, c] = triangle;
  const cVector normal = normalize(cross(b - a, c - a));
  if (normal.z <= slack) return {0, 0};  // The back of a closed body hides only what its front does.

  cSpan span;
  for (const cSide& side : {cSide{a, b}, cSide{b, c}, cSide{c, a}}) {
    const cVector inward = normalize(cross(cVector::Z, side.to - side.from));
    const auto inside = [&](const cVector& point) { return dot(inward, point - side.from) + slack; };
    span = wherePositive(span, inside(edge.from), inside(edge.to));
  }
  const auto behind = [&](const cVector& point) { return dot(normal, a - point) - slack; };
  return wherePositive(span, behind(edge.from), behind(edge.to));
}

/// Calls `visit(piece, isVisible)` for each piece of `edge`, from one end to the other.
template <class Visit>
void forEachPiece(const cSide& edge, const std::vector<cTriangle>& triangles, const Visit& visit) {
  std::vector<cSpan> hidden;
  for (const cTriangle& triangle : triangles) {
    const cSpan span = hiddenBy(triangle, edge);
    if (span.begin < span.end) hidden.push_back(span);
  }
  std::ranges::sort(hidden, {}, &cSpan::begin);

  cSpan cover{0, 0};
  for (const cSpan& span : hidden) {
    if (span.begin > cover.end) {
      visit(cSide{edge.at(cover.begin), edge.at(cover.end)}, false);
      visit(cSide{edge.at(cover.end), edge.at(span.begin)}, true);
      cover.begin = span.begin;
    }
    cover.end = maximum(cover.end, span.end);
  }
  visit(cSide{edge.at(cover.begin), edge.at(cover.end)}, false);
  if (cover.end < 1) visit(cSide{edge.at(cover.end), edge.to}, true);
}

/// Adds the box that reaches `half` from the origin each way. Its faces wind counterclockwise from outside.
void addBox(cModel& model, const cVector& half, const cTransform& toCamera) {
  const auto corner = [&](int index) { return toCamera.point(cBox{-half, half}.corner(index)); };
  // A corner's number has a bit for each axis: 1 is x, 2 is y and 4 is z. Each round adds the four edges
  // along u, and the two faces across w.
  for (const auto& [u, v, w] : {std::array{1, 2, 4}, {2, 4, 1}, {4, 1, 2}}) {
    for (const int start : {0, v, w, v + w}) model.edges.push_back({corner(start), corner(start + u)});
    for (const auto& [a, b, c, d] : {std::array{w, w + u, w + u + v, w + v}, {0, v, u + v, u}}) {
      model.triangles.push_back({corner(a), corner(b), corner(c)});
      model.triangles.push_back({corner(a), corner(c), corner(d)});
    }
  }
}

cModel barThroughCube(float turn, float tilt) {
  const cTransform toCamera = compose({cTransform::rotate('y', -turn), cTransform::rotate('x', tilt)});
  cModel model;
  addBox(model, {1, 1, 1}, toCamera);
  addBox(model, {3, 0.5F, 0.5F}, toCamera);
  return model;
}

void drawDashed(cSketch& sketch, const cSide& piece) {
  constexpr float dashesPerUnit = 7;
  const cVector step = piece.to - piece.from;
  const float dashes = std::round(std::hypot(step.x, step.y) * dashesPerUnit);
  for (int dash = 0; dash < static_cast<int>(dashes); ++dash) {
    const auto start = static_cast<float>(dash);
    sketch.line(piece.at((start + 0.25F) / dashes), piece.at((start + 0.75F) / dashes), ink::blue, 1);
  }
}

void draw(cImage& picture, const cModel& model) {
  cSketch sketch{picture, "Visible and hidden", cVector::O, 4.4F};
  for (const cSide& edge : model.edges) {
    forEachPiece(edge, model.triangles, [&](const cSide& piece, bool isVisible) {
      if (isVisible) {
        sketch.line(piece.from, piece.to, ink::white, 2.5F);
      } else {
        drawDashed(sketch, piece);
      }
    });
  }
}

}  // namespace

int main(int argc, char** argv) {
  const cModel isometric = barThroughCube(radians(45), std::asin(1 / std::sqrt(3.0F)));
  float visible = 0;
  float hidden = 0;
  for (const cSide& edge : isometric.edges) {
    forEachPiece(edge, isometric.triangles, [&](const cSide& piece, bool isVisible) {
      (isVisible ? visible : hidden) += length(piece.to - piece.from);
    });
  }
  std::cout << std::fixed << std::setprecision(2) << "In isometric, " << visible << " units are visible and "
            << hidden << " hidden\n";

  float turn = radians(35);
  float tilt = radians(22);
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    turn += input.axis(cKey::right, cKey::left) * input.seconds;
    tilt += input.axis(cKey::up, cKey::down) * input.seconds;
    draw(frame.picture, barThroughCube(turn, tilt));
    frame.help = "Arrows turn";
    return cNextFrame::afterInput;
  });
}
