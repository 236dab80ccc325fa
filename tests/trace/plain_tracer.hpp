/// @file
/// The schoolbook ray tracer that the fast one must agree with.
#pragma once

#include "raywick/scene/scene.hpp"

namespace raywick {

/// One ray at a time, in doubles, against every shape, each in its own space. Objects must be single shapes.
class cPlainTracer {
 public:
  struct cPlainHit {
    double distance = infinity;
    std::size_t object = 0;
    cVectorD normal{};
  };

  /// Rays that leave a surface start a billionth of @p size off it.
  cPlainTracer(const cScene& traced, double size);

  cPlainHit nearest(const cRayD& ray) const;

  /// The light that comes back along @p ray, as red, green and blue.
  cVectorD shade(const cRayD& ray, int bounces) const;

 private:
  const cScene& scene;
  double lift;
  std::vector<cTransformD> toLocal;
};

}  // namespace raywick
