// The point of a shape that is closest to another point.
#pragma once

#include "trace/shapes.hpp"

namespace raywick {

// Each takes a shape, the transform that places it, and the other point in world space.
cVectorD closestOn(const cSphere& sphere, const cTransform& toWorld, const cVectorD& point);
cVectorD closestOn(const cTriangle& triangle, const cTransform& toWorld, const cVectorD& point);
cVectorD closestOn(const cCone& cone, const cTransform& toWorld, const cVectorD& point);
cVectorD closestOn(const cStretched& shape, const cTransform& toWorld, const cVectorD& point);

cVectorD closestOn(const cPlane& plane, const cVectorD& point);

}  // namespace raywick
