// The camera of one frame, in doubles. Lines are hidden in camera space, where the eye looks along -Z.
#pragma once

#include <array>
#include <cstdint>

#include "raywick/math/projector.hpp"
#include "raywick/wire/pose.hpp"
#include "wire/spans.hpp"

namespace raywick {

/// Gives the height of a point above a plane.
using cPlaneEquation = tMatrixRow<double>;

/// The plane through three points. If they are in one line, it is 0 everywhere.
inline cPlaneEquation levelOf(const cVectorD& a, const cVectorD& b, const cVectorD& c) {
  const cVectorD normal = normalize(cross(b - a, c - a));
  return {normal, -dot(normal, a)};
}

/// The most that `transform` lengthens one of the three axes.
template <class T>
T scaleOf(const tTransform<T>& transform) {
  return maximum(maximum(length(transform.xAxis), length(transform.yAxis)), length(transform.zAxis));
}

/// A line to draw.
struct cLine {
  cVectorD from, to;
  cMeshEdge paint{};     ///< The vertices of the wires whose colors its ends have.
  double slack = 0;      ///< How far rounding may have moved it.
  bool isChord = false;  ///< Whether it stands for the piece of a curve between its ends.
  cSpan span{};          ///< The part that is drawn.

  cVectorD at(double share) const { return from * (1 - share) + to * share; }
};

struct cSight {
  /// @throws cError if the shot cannot see.
  cSight(const cShot& shot, int width, int height);

  cTransformD toCamera;   ///< From the model's coordinates.
  cTransformD toWorld;    ///< From camera space to where the camera stands.
  double modelScale;      ///< The scaleOf() #toCamera.
  cProjectorD projector;  ///< From camera space.
  bool parallel;
  std::array<cPlaneEquation, 6> walls;  ///< For each of ::clipPlanes, how far a point is inside it.

  /// From the model's coordinates, with the product of its matrices rounded only once.
  cProjectorD modelProjector() const;

  /// Where `point` is in the picture, which rounding cannot make it leave.
  cPicturePointD placeOf(const cClipPointD& point) const { return projector.placeWithin(point); }

  /// The point at a depth of 1 that the picture shows at `place`.
  cVectorD pointAtDepthOne(const cPicturePointD& place) const {
    const auto undo = [](double device, const cPlaneEquation& row, double scale) {
      return (device - row.times(-cVectorD::Z)) * (1 / scale);
    };
    const cMatrix4D& matrix = projector.modelToClip;
    return {undo(place.x * (2 / projector.width) - 1, matrix.x, matrix.x.factors.x),
            undo(1 - place.y * (2 / projector.height), matrix.y, matrix.y.factors.y), -1};
  }

  /// The direction from `point` to the eye.
  cVectorD towardEye(const cVectorD& point) const { return parallel ? cVectorD::Z : -point; }

  /// How many pixels a unit of length spans at `depth`.
  double pixelsPerUnit(double depth) const {
    const double atOne = maximum(abs(projector.modelToClip.x.factors.x) * projector.width,
                                 abs(projector.modelToClip.y.factors.y) * projector.height);
    return atOne / (parallel ? 2 : 2 * depth);
  }

  /// The most that it spans in the ball of `radius` around `center`, or 0 if none of that is in view.
  double pixelsPerUnit(const cVectorD& center, double radius) const;

  /// The pixels that `box` may cover, with depths as z. It is empty if the box is out of view.
  cBoxD pictureBoxOf(const cBoxD& box) const;
};

}  // namespace raywick
