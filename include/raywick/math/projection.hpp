/// @file
/// The steps that take a point to its pixel, one function each:
/// world → worldToCamera() → tViewVolume::matrix() → clip() → divide() → toPicture() → pixelAt().
/// tProjector joins them.
#pragma once

#include "raywick/math/camera.hpp"
#include "raywick/math/clipping.hpp"
#include "raywick/math/matrix4.hpp"

namespace raywick {

/// The transform from the world to camera space, where the eye is at the origin and looks along −Z, with X
/// to the right and Y up. It is empty if the axes of @p camera lie in one plane.
template <class T>
std::optional<tTransform<T>> worldToCamera(const tCamera2<T>& camera) {
  const tVector<T> right = normalize(camera.right);
  const tVector<T> up = -normalize(camera.down);
  // Depth is measured square to the screen. An off-center camera's `dir` is not: it leans to the middle.
  const tVector<T> square = cross(right, up);
  const tVector<T> ahead = camera.parallel ? camera.dir : square * dot(square, camera.dir);
  return tTransform<T>::fromColumns(right, up, -normalize(ahead), camera.loc).inverse();
}

/// What a camera sees, in camera space: a pyramid with its tip cut off or, in a parallel view, a box.
/// The four sides are given where they are at depth 1, so that the near plane is free to be at 0.
template <class T>
struct tViewVolume {
  T left = -1;              ///< The x of the picture's left edge.
  T right = 1;              ///< The x of its right edge.
  T bottom = -1;            ///< The y of its bottom edge.
  T top = 1;                ///< The y of its top edge.
  tDepthRange<T> depths{};  ///< The near and far planes.
  bool parallel = false;    ///< Whether the sides are the same at every depth.

  /// What @p camera sees within @p range. Its axes must not lie in one plane.
  static tViewVolume of(const tCamera2<T>& camera, const tDepthRange<T>& range = {}) {
    const tVector<T> middle = worldToCamera(camera).value_or(tTransform<T>{}).direction(camera.dir);
    const T shrink = camera.parallel ? 1 : -1 / middle.z;
    const T x = camera.parallel ? 0 : middle.x * shrink;
    const T y = camera.parallel ? 0 : middle.y * shrink;
    const T halfWidth = length(camera.right) * shrink / 2;
    const T halfHeight = length(camera.down) * shrink / 2;
    return {x - halfWidth, x + halfWidth, y - halfHeight, y + halfHeight, range, camera.parallel};
  }

  /// The projection matrix, as OpenGL has it: with the divide, it takes this volume to the cube from −1 to 1.
  constexpr tMatrix4<T> matrix() const { return parallel ? parallelMatrix() : perspectiveMatrix(); }

 private:
  constexpr tMatrix4<T> perspectiveMatrix() const {
    const T width = right - left;
    const T height = top - bottom;
    // This is far / (far - near), in a form that holds for an infinite far plane too.
    const T stretch = 1 / (1 - depths.nearest / depths.farthest);
    return {.x = {{2 / width, 0, (right + left) / width}, 0},
            .y = {{0, 2 / height, (top + bottom) / height}, 0},
            .z = {{0, 0, 1 - 2 * stretch}, -2 * depths.nearest * stretch},
            .w = {{0, 0, -1}, 0}};
  }

  constexpr tMatrix4<T> parallelMatrix() const {
    const T width = right - left;
    const T height = top - bottom;
    const T deep = depths.farthest - depths.nearest;
    // An endless box cannot be squeezed into the cube, so there z is 0 at every depth.
    const T middle = deep < T(infinity) ? (depths.farthest + depths.nearest) / deep : 0;
    return {.x = {{2 / width, 0, 0}, -(right + left) / width},
            .y = {{0, 2 / height, 0}, -(top + bottom) / height},
            .z = {{0, 0, -2 / deep}, -middle},
            .w = {{0, 0, 0}, 1}};
  }
};

using cViewVolume = tViewVolume<float>;    ///< A view volume in floats.
using cViewVolumeD = tViewVolume<double>;  ///< A view volume in doubles.

/// The normalized device coordinates of @p point: each from −1 to 1 if it is seen, with y up.
/// This is what makes distant things small. Clip first: behind the eye, w is negative and mirrors the point.
template <class T>
RAYWICK_INLINE constexpr tVector<T> divide(const tClipPoint<T>& point) {
  return tVector<T>{point.x, point.y, point.z} * (T(1) / point.w);
}

/// A place in a picture, in pixels from its top left corner. The middle of the first pixel is (½, ½).
template <class T>
struct tPicturePoint {
  T x = T(0);  ///< From 0 at the left edge to the picture's width at the right.
  T y = T(0);  ///< From 0 at the top edge to the picture's height at the bottom.
};

using cPicturePoint = tPicturePoint<float>;    ///< A place in a picture, in floats.
using cPicturePointD = tPicturePoint<double>;  ///< A place in a picture, in doubles.

/// Where the normalized device coordinates @p device are in a picture of @p width by @p height pixels.
template <class T>
RAYWICK_INLINE constexpr tPicturePoint<T> toPicture(const tVector<T>& device, const tSame<T>& width,
                                                    const tSame<T>& height) {
  const T middleX = width * T(0.5F);
  const T middleY = height * T(0.5F);
  return {mulAdd(device.x, middleX, middleX), mulAdd(device.y, -middleY, middleY)};
}

/// A pixel's column and row.
struct cPixelPlace {
  int x;  ///< The column, from 0 at the left.
  int y;  ///< The row, from 0 at the top.

  /// Whether both are the same pixel.
  constexpr bool operator==(const cPixelPlace&) const = default;
};

/// The pixel that holds @p place, in a picture of @p width by @p height. It is always one of the picture's:
/// the right and bottom edges, where clipped lines end, count to the last column and row.
template <std::floating_point T>
constexpr cPixelPlace pixelAt(const tPicturePoint<T>& place, tSame<T> width, tSame<T> height) {
  return {static_cast<int>(limited(place.x, 0, width - 1)),
          static_cast<int>(limited(place.y, 0, height - 1))};
}

}  // namespace raywick
