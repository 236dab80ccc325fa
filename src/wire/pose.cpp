#include "raywick/wire/pose.hpp"

#include <cmath>

#include "scene/reach.hpp"

namespace raywick {
namespace {

cTransform modelOf(const cPivot& pivot, const cPose& pose) {
  const auto stretched = [&](const cVector& axis) {
    const cVector rise = pivot.up * dot(axis, pivot.up);
    return pose.heightScale == 1 ? axis : axis - rise + rise * pose.heightScale;
  };
  return compose(
      {cTransform::translate(-pivot.center),
       cTransform::fromColumns(stretched(cVector::X), stretched(cVector::Y), stretched(cVector::Z)),
       pose.rotation(), cTransform::translate(pivot.center)});
}

}  // namespace

cTransform cPose::rotation() const {
  return compose(
      {cTransform::rotate('x', turn.x), cTransform::rotate('y', turn.y), cTransform::rotate('z', turn.z)});
}

void cPose::turnBy(const cVector& axis, float angle) {
  if (angle == 0 || axis == cVector::O) return;
  const cTransform whole = cTransform::rotate(axis, angle) * rotation();
  // The first turn leaves X alone, so where X ends up tells the other two.
  const cVector& x = whole.xAxis;
  turn.z = std::atan2(x.y, x.x);
  turn.y = std::atan2(-x.z, std::hypot(x.x, x.y));
  // Undoing those leaves the first. Where the angle about z was only rounding, this makes up for it.
  const cTransform first =
      compose({whole, cTransform::rotate('z', -turn.z), cTransform::rotate('y', -turn.y)});
  turn.x = std::atan2(first.yAxis.z, first.yAxis.y);
}

cPivot cPivot::of(const cScene& scene) {
  const cBox box = scene.bounds();
  if (box.empty()) return {.up = upOf(scene)};
  return {box.center(), length(box.size()) / 2, upOf(scene)};
}

cView fittedView(const cScene& scene, cViewpoint projection, float aspect) {
  if (projection == cViewpoint::perspective) return viewOf(scene, aspect);
  const cCamera2 camera = parallelCamera(static_cast<cParallelView>(projection), cBox{}, upOf(scene), aspect);
  const cBox box = scene.bounds();
  const cView own = scene.view.value_or(cView{});
  cView view{.up = projection == cViewpoint::top ? -normalize(camera.down) : upOf(scene),
             .width = own.width,
             .height = own.height};

  float height = 0;
  if (!box.empty()) {
    view.at = box.center();
    // Centers the view between the scene's two outermost points along `across`, and says how far apart they
    // are.
    const auto centerAlong = [&](const cVector& across) {
      const float forth = reachOf(scene, box, view.at, across);
      const float back = reachOf(scene, box, view.at, -across);
      view.at += across * ((forth - back) / 2);
      return forth + back;
    };
    const float width = centerAlong(normalize(camera.right));
    height = maximum(centerAlong(normalize(camera.down)), width / aspect) / filledShare;
  }
  // For a single point, any size will do that floats can tell from none.
  if (!(height > 0)) height = maximum(magnitude(view.at), 1.0F);
  view.eye = view.at - camera.dir * (height / 2 / std::tan(view.fov / 2));
  return view;
}

cShot shotOf(const cView& view, const cPivot& pivot, const cPose& pose, int width, int height) {
  cShot shot{view.camera(width, height), modelOf(pivot, pose), view.hither, view.yon};
  cCamera2& camera = shot.camera;
  camera.parallel = pose.projection != cViewpoint::perspective;
  if (camera.parallel) {
    const float distance = length(view.at - view.eye);
    camera.right *= distance;
    camera.down *= distance;
    // Stepping back changes nothing else in a parallel view.
    const float reach = 1.1F * pivot.radius * maximum(abs(pose.heightScale), 1.0F);
    camera.move(minimum(dot(pivot.center - camera.loc, normalize(camera.dir)) - reach, 0.0F));
  }

  // The screen slides and shrinks, and the eye stays. So the picture moves as a print would, whatever its
  // depth.
  const float screenHeight = length(camera.down);
  const cVector slide =
      normalize(camera.right) * (screenHeight * pose.pan.right) + camera.down * pose.pan.down;
  (camera.parallel ? camera.loc : camera.dir) -= slide;
  camera.right /= pose.zoom;
  camera.down /= pose.zoom;
  return shot;
}

cScene posed(cScene scene, const cTransform& model) {
  for (cObject& object : scene.objects) object.transform = model * object.transform;
  return scene;
}

}  // namespace raywick
