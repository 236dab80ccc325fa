#include "raywick/window/pose_controls.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "window/pace.hpp"

namespace raywick {
namespace {

constexpr double panRate = 0.6;                    // In picture heights a second.
constexpr double turnRate = std::numbers::pi / 2;  // In radians a second: once around in four.
constexpr double stretchPerSecond = 3;             // A tap is a change that can just be seen.
constexpr double stretchLimit = 100;               // Either way. By then a model is a sheet or a needle.

void pan(cPose& pose, const cInput& input, int pictureHeight) {
  const cMouseOffset drag = panDrag(input);
  const double step = panRate * heldSeconds(input);
  // The keys move the view, so the model goes the other way. A pan is magnified along with the model.
  const auto slide = [&](int pixels, float keys) {
    return static_cast<float>((static_cast<double>(pixels) / pictureHeight - keys * step) / pose.zoom);
  };
  pose.pan.right += slide(drag.x, input.axis(cKey::a, cKey::d));
  pose.pan.down += slide(drag.y, input.axis(cKey::w, cKey::s));
}

/// Turns the near side of the model toward where the pointer went. The axis lies in the screen and owes
/// nothing to the turns before, so there is no pole at which a direction stops working.
void roll(cPose& pose, const cInput& input, const cCamera2& camera, int pictureHeight) {
  const cMouseOffset drag = orbitDrag(input);
  const auto angle = [&](int pixels, float keys) {
    return static_cast<float>(pixels * orbitPerHeight / pictureHeight + keys * turnRate * heldSeconds(input));
  };
  const cVector toward = normalize(camera.right) * angle(drag.x, input.axis(cKey::left, cKey::right)) +
                         normalize(camera.down) * angle(drag.y, input.axis(cKey::up, cKey::down));
  if (toward != cVector::O) pose.turnBy(normalize(cross(toward, camera.dir)), length(toward));
}

void turn(cPose& pose, const cInput& input) {
  const auto angle = static_cast<float>(turnRate * heldSeconds(input) * (input.isDown(cKey::shift) ? -1 : 1));
  constexpr std::array<std::pair<cKey, int>, 3> axisKeys{{{cKey::x, 0}, {cKey::y, 1}, {cKey::z, 2}}};
  for (const auto& [key, axis] : axisKeys) {
    if (input.isDown(key)) pose.turnBy(pose.rotation().column(axis), angle);
  }
}

/// `value` times `factor`, kept between 1 / `limit` and `limit` in size. Only a change is held to that.
float scaledWithin(float value, double factor, double limit) {
  if (factor == 1) return value;
  return std::copysign(static_cast<float>(limited(abs(value) * factor, 1 / limit, limit)), value);
}

}  // namespace

cPose steered(cPose pose, const cInput& input, const cCamera2& camera, int pictureHeight) {
  pan(pose, input, pictureHeight);
  roll(pose, input, camera, pictureHeight);
  turn(pose, input);
  pose.zoom = scaledWithin(pose.zoom, magnification(input), zoomLimit);
  const double rise = input.axis(cKey::q, cKey::e) + input.axis(cKey::pageDown, cKey::pageUp);
  pose.heightScale =
      scaledWithin(pose.heightScale, std::pow(stretchPerSecond, rise * heldSeconds(input)), stretchLimit);
  return pose;
}

}  // namespace raywick
