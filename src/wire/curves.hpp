// The curves of a sphere or a cone, as chords whose ends are exactly on them.
#pragma once

#include "wire/line_cutter.hpp"

namespace raywick {

/// Hands the curves of one cSeenRound to a cLineCutter.
class cCurveMaker {
 public:
  cCurveMaker(const cSeenRound& shape, const cSight& camera, cLineCutter& taker, double mostStray)
      : round(shape), sight(camera), cutter(taker), flatness(mostStray) {}

  /// Its outline, and a cone's rims.
  void addOutline();

  /// The circles and meridians that its wires stand for.
  void addWires();

  /// Where it passes through another surface.
  void addSeam(const cSeenRound& other);
  void addSeam(const cTriangleD& triangle);

 private:
  /// The surface that a seam is shared with.
  struct cOther;
  /// Some cells of a grid over the surface.
  struct cPatch;

  void addLine(const cVectorD& from, const cVectorD& to, bool isChord);
  void addRuling(double angle);
  void addArc(const cVectorD& center, const cVectorD& from, const cVectorD& to, int halvings);
  void addCircle(const cVectorD& center, const cVectorD& axis, double radius);
  void addSection(const cPlaneEquation& plane, double touching = 0);
  void traceSeam(const cOther& other, const cPatch& patch);
  void crossCell(const cOther& other, const cPatch& cell);
  cVectorD pointAt(double around, double up) const;

  const cSeenRound& round;
  const cSight& sight;
  cLineCutter& cutter;
  double flatness;  ///< The most pixels that a chord strays from its curve.
  /// Lines are kept to where all of these are positive, in camera space.
  std::vector<cPlaneEquation> limits;
};

}  // namespace raywick
