/// @file
/// The whole way from a model's points to a picture's pixels, set up once for a frame.
#pragma once

#include "raywick/math/projection.hpp"

namespace raywick {

/// The part of a line that a picture shows.
struct cPictureLine {
  cPicturePointD from;  ///< The end nearer to the whole line's start. It is in the picture or on its edge.
  cPicturePointD to;    ///< The other end, likewise.
  double fromAlong;     ///< Where #from is on the whole line: 0 at its start and 1 at its end.
  double toAlong;       ///< Where #to is on the whole line.
};

/// Takes a model's points to a picture. A point lands on the pixel whose ray, from the same camera, hits it.
///
/// @code
/// const std::optional<cProjector> projector = cProjector::of(camera, 640, 480);
/// if (const std::optional<cPixelPlace> pixel = projector->pixelOf({1, 2, -5})) plot(pixel->x, pixel->y);
/// @endcode
template <class T>
struct tProjector {
  tMatrix4<T> modelToClip;     ///< Model → world → camera → clip space, multiplied into one matrix.
  tMatrixRow<T> modelToDepth;  ///< Gives a model point's depth.
  tDepthRange<T> depths;       ///< The near and far planes.
  T width;                     ///< The picture's width in pixels.
  T height;                    ///< The picture's height in pixels.

  /// The projector for a model that @p modelToWorld places before @p camera, in a picture of @p columns by
  /// @p rows pixels. It is empty if there are no pixels, or if the camera's axes lie in one plane.
  static std::optional<tProjector> of(const tCamera2<T>& camera, int columns, int rows,
                                      const tTransform<T>& modelToWorld = {},
                                      const tDepthRange<T>& range = {}) {
    const std::optional<tTransform<T>> toCamera = worldToCamera(camera);
    if (!toCamera || columns < 1 || rows < 1) return std::nullopt;
    const tTransform<T> modelToCamera = *toCamera * modelToWorld;
    const tMatrixRow<T> cameraToDepth{-tVector<T>::Z};
    return tProjector{tViewVolume<T>::of(camera, range).matrix() * modelToCamera,
                      cameraToDepth.after(modelToCamera), range, T(columns), T(rows)};
  }

  /// The model's @p point in clip space.
  RAYWICK_INLINE constexpr tClipPoint<T> toClip(const tVector<T>& point) const {
    return {modelToClip.x.times(point), modelToClip.y.times(point), modelToClip.z.times(point),
            modelToClip.w.times(point), modelToDepth.times(point)};
  }

  /// Where @p point is in the picture. That means something only if its outcode() is 0.
  RAYWICK_INLINE constexpr tPicturePoint<T> placeOf(const tClipPoint<T>& point) const {
    return toPicture(divide(point), width, height);
  }

  /// As placeOf(), for a @p point that has been clipped, and that rounding must not take out of the picture.
  constexpr tPicturePoint<T> placeWithin(const tClipPoint<T>& point) const {
    const tPicturePoint<T> place = placeOf(point);
    return {limited(place.x, 0, width), limited(place.y, 0, height)};
  }

  /// The pixel that shows the model's @p point, if one does.
  constexpr std::optional<cPixelPlace> pixelOf(const tVector<T>& point) const {
    const tClipPoint<T> projected = toClip(point);
    if (outcode(projected, depths) != 0) return std::nullopt;
    return pixelAt(placeOf(projected), width, height);
  }

  /// What the picture shows of the line between the model's points @p start and @p end, if anything.
  ///
  /// It works in doubles: a billion pixels away, neighboring floats are 64 pixels apart, and a line between
  /// two such ends would cross the picture in the wrong place.
  constexpr std::optional<cPictureLine> lineOf(const tVector<T>& start, const tVector<T>& end) const {
    const tProjector<double> fine = as<double>();
    const std::optional<tClippedLine<double>> line =
        clip(fine.toClip(start.template as<double>()), fine.toClip(end.template as<double>()), fine.depths);
    if (!line) return std::nullopt;
    return cPictureLine{fine.placeWithin(line->from.point), fine.placeWithin(line->to.point),
                        line->from.along, line->to.along};
  }

  /// The same projector in another number type.
  template <class U>
  RAYWICK_INLINE constexpr tProjector<U> as() const {
    return {modelToClip.template as<U>(), modelToDepth.template as<U>(), depths.template as<U>(), U(width),
            U(height)};
  }
};

using cProjector = tProjector<float>;    ///< A projector in floats.
using cProjectorD = tProjector<double>;  ///< A projector in doubles.

}  // namespace raywick
