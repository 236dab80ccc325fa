/// @file
/// How a model is held up to the eye. A viewer's keys and a program's options both set a cPose.
///
/// ```
/// const cPose pose{.projection = cViewpoint::isometric, .zoom = 2};
/// const cView view = fittedView(scene, pose.projection, picture.aspect());  // Again if either changes.
/// renderer.draw(shotOf(view, cPivot::of(scene), pose, picture.width(), picture.height()), picture);
/// ```
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "raywick/math/parallel_views.hpp"
#include "raywick/scene/scene.hpp"

namespace raywick {

/// From where a model is seen: in a cParallelView, or in perspective.
enum class cViewpoint : std::uint8_t {
  isometric = std::uint8_t(cParallelView::isometric),  ///< See cParallelView::isometric.
  top = std::uint8_t(cParallelView::top),              ///< See cParallelView::top.
  front = std::uint8_t(cParallelView::front),          ///< See cParallelView::front.
  side = std::uint8_t(cParallelView::side),            ///< See cParallelView::side.
  perspective,  ///< The scene's own view, or else the one that viewOf() chooses.
};

/// The name of each cViewpoint, in order.
inline constexpr std::array<std::string_view, 5> viewpointNames{"isometric", "top", "front", "side",
                                                                "perspective"};

/// A shift across the picture, in picture heights at a zoom of 1.
struct cPan {
  float right = 0;  ///< How far the model moves to the right.
  float down = 0;   ///< How far the model moves down.

  /// Whether both are exactly equal.
  bool operator==(const cPan&) const = default;
};

/// What a user can change about how a model is shown. As it starts, it changes nothing.
struct cPose {
  cViewpoint projection = cViewpoint::perspective;  ///< From where it is seen.
  cVector turn{};  ///< Radians about the scene's x, then its y, then its z, through the model's middle.
  float heightScale = 1;  ///< Stretches the model along its up direction, before it is turned. It may be 0.
  float zoom = 1;         ///< Magnifies the middle of the picture. It must be above 0.
  cPan pan{};             ///< Slides the picture, before it is magnified.

  /// #turn as a transform.
  cTransform rotation() const;

  /// Turns the model @p angle radians further about @p axis, which is fixed in the scene, and sets #turn to
  /// match. Adding to one angle of #turn would meet gimbal lock. This does not.
  void turnBy(const cVector& axis, float angle);

  /// Whether all fields are exactly equal.
  bool operator==(const cPose&) const = default;
};

/// What a pose needs to know of a model. Finding it takes a pass over the scene, so keep it between frames.
struct cPivot {
  cVector center{};     ///< The model turns and stretches about this point.
  float radius = 0;     ///< No part of it is farther from #center.
  cVector up{0, 1, 0};  ///< The unit vector along which it stretches.

  /// The middle of the bounds of @p scene, and its up direction.
  static cPivot of(const cScene& scene);
};

/// All that places a model in a picture. A ray tracer shows the same with #camera and posed().
struct cShot {
  cCamera2 camera{};             ///< Perspective or parallel, and perhaps off center.
  cTransform model{};            ///< From the model's coordinates to those that the camera stands in.
  float nearDistance = 0;        ///< Wires are cut off nearer than this, measured along the view.
  float farDistance = infinity;  ///< Wires are cut off farther than this.
};

/// The view of @p scene from @p projection, centered and fitted to a picture whose width over height is
/// @p aspect. A parallel projection shows as much as the view does at the distance of its cView::at.
cView fittedView(const cScene& scene, cViewpoint projection, float aspect);

/// What @p view shows of a model in @p pose, in a picture of @p width × @p height. Of the pose's projection,
/// only whether it is parallel counts here. A parallel camera stands back far enough to see the whole model.
cShot shotOf(const cView& view, const cPivot& pivot, const cPose& pose, int width, int height);

/// @p scene with each object sent through @p model. Its geometry is shared, and its lights stay.
cScene posed(cScene scene, const cTransform& model);

}  // namespace raywick
