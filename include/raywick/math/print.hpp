/// @file
/// Printing the math classes to a stream. It is apart from math.hpp so that the rest needs no iostream.
#pragma once

#include <ostream>

#include "raywick/math/camera.hpp"
#include "raywick/math/cone.hpp"
#include "raywick/math/plane.hpp"
#include "raywick/math/sphere.hpp"
#include "raywick/math/triangle.hpp"

namespace raywick {

/// Prints `(x, y, z)`.
template <class T>
std::ostream& operator<<(std::ostream& out, const tVector<T>& v) {
  // Adding zero turns -0 into 0.
  return out << '(' << v.x + 0 << ", " << v.y + 0 << ", " << v.z + 0 << ')';
}

/// Prints the three rows and the offset.
template <class T>
std::ostream& operator<<(std::ostream& out, const tTransform<T>& t) {
  return out << "rows " << t.row(0) << ' ' << t.row(1) << ' ' << t.row(2) << " offset " << t.offset;
}

/// Prints the start and the direction.
template <class T>
std::ostream& operator<<(std::ostream& out, const tRay<T>& ray) {
  return out << "ray from " << ray.start << " along " << ray.dir;
}

/// Prints the place and the three axes.
template <class T>
std::ostream& operator<<(std::ostream& out, const tCamera2<T>& camera) {
  return out << "camera at " << camera.loc << " dir " << camera.dir << " right " << camera.right << " down "
             << camera.down;
}

/// Prints the center and the radius.
template <class T>
std::ostream& operator<<(std::ostream& out, const tSphere<T>& sphere) {
  return out << "sphere at " << sphere.center << " radius " << sphere.radius;
}

/// Prints the corners.
template <class T>
std::ostream& operator<<(std::ostream& out, const tTriangle<T>& triangle) {
  return out << "triangle " << triangle.a << ' ' << triangle.b << ' ' << triangle.c;
}

/// Prints both ends.
template <class T>
std::ostream& operator<<(std::ostream& out, const tCone<T>& cone) {
  return out << "cone from " << cone.base << " radius " << cone.baseRadius << " to " << cone.apex
             << " radius " << cone.apexRadius;
}

/// Prints the point and the normal.
template <class T>
std::ostream& operator<<(std::ostream& out, const tPlane<T>& plane) {
  return out << "plane through " << plane.point << " normal " << plane.normal;
}

/// Prints the two corners.
template <class T>
std::ostream& operator<<(std::ostream& out, const tBox<T>& box) {
  return out << "box from " << box.min << " to " << box.max;
}

}  // namespace raywick
