// From raywick's classes to Eigen's and back. Eigen always works in doubles here.
#pragma once

#include <Eigen/Geometry>

#include "math/support.hpp"

namespace raywick {

template <class T>
Eigen::Vector3d toEigen(const tVector<T>& v) {
  return {v.x, v.y, v.z};
}

template <class T>
Eigen::Affine3d toEigen(const tTransform<T>& t) {
  Eigen::Affine3d affine;
  affine.matrix().topRows<3>() << toEigen(t.xAxis), toEigen(t.yAxis), toEigen(t.zAxis), toEigen(t.offset);
  return affine;
}

inline cVectorD fromEigen(const Eigen::Vector3d& v) { return {v.x(), v.y(), v.z()}; }

}  // namespace raywick
