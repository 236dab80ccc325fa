/// @file
/// The views of a technical drawing: isometric, top, front and side.
#pragma once

#include <cstdint>

#include "raywick/math/camera.hpp"

namespace raywick {

/// Where a parallel camera looks from. The axes named here are those of a model with Y up.
enum class cParallelView : std::uint8_t {
  isometric,  ///< From (1, 1, 1), so that all three axes are equally long and 120° apart in the picture.
  top,        ///< From above, with X to the right and the model's front at the bottom.
  front,      ///< From +Z, with X to the right. With Z up, that is from −Y.
  side,       ///< From +X, with the model's front at the left.
};

/// The orthographic camera that shows all of @p box in @p view, for a model whose up axis is @p up and a
/// picture whose width over its height is @p aspect. The box touches the picture's edges.
template <class T>
tCamera2<T> parallelCamera(cParallelView view, const tBox<T>& box, const tSame<tVector<T>>& up,
                           tSame<T> aspect) {
  const tVector<T> above = normalize(up);
  // The model's right is X, made level. If X is the way up, Y stands in for it.
  const tVector<T> across = axisAwayFrom(above);
  const tVector<T> right = normalize(across - above * dot(across, above));
  const tVector<T> front = cross(right, above);

  tVector<T> toEye = right + above + front;
  if (view == cParallelView::top) toEye = above;
  if (view == cParallelView::front) toEye = front;
  if (view == cParallelView::side) toEye = right;

  // Two units high, which frame() leaves as it is only for a box with no size.
  tCamera2<T> camera = tCamera2<T>::orthographic(toEye, tVector<T>::O, above, 2, aspect);
  if (!box.empty()) camera.loc += box.center();
  camera.frame(box);
  return camera;
}

}  // namespace raywick
