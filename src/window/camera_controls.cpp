#include "raywick/window/camera_controls.hpp"

#include <cmath>

#include "window/pace.hpp"

namespace raywick {
namespace {

constexpr double secondsToTarget = 2;  // Brisk, and still slow enough to stop in time.
constexpr double hurry = 4;            // With Shift.
constexpr double turnRate = 1.5;       // In pictures a second, so a long lens turns slowly.

/// In radians. Nearer to straight up or down, an eye and a point in floats no longer say which way is right.
constexpr double nearPole = 0.002;

double angleFromPole(const cCamera2D& camera) {
  const cVectorD ahead = normalize(camera.dir);
  return std::atan2(length(cross(ahead, camera.up())), abs(dot(ahead, camera.up())));
}

/// As cCamera2::rotate(), but it stops a hair short of a pole, so that the view keeps the scene's `up`.
void turnHead(cCamera2D& camera, double toRight, double toDown) {
  if (toRight == 0 && toDown == 0) return;
  camera.rotate(toRight, toDown);
  const double tooFar = 2 * nearPole - angleFromPole(camera);
  if (tooFar > 0) camera.rotate(0, std::copysign(tooFar, dot(camera.dir, camera.up())));
}

/// How far along its view `camera` should orbit. Some files put `at` one step ahead, only to give a
/// direction.
double orbitDistance(const cCamera2D& camera, double toAt, const cBoxD& bounds) {
  const double fallback = toAt > 0 ? toAt : 1;
  if (bounds.empty()) return fallback;
  const double toMiddle = dot(bounds.center() - camera.loc, normalize(camera.dir));
  const double radius = length(bounds.size()) / 2;
  if (toAt > 0 && abs(toAt - toMiddle) <= radius) return toAt;
  // With the scene around or behind the eye, its size is the only measure left.
  const double distance = maximum(toMiddle, radius / 2);
  return distance > 0 ? distance : fallback;
}

}  // namespace

cCameraControls::cCameraControls(const cView& start, const cBox& bounds) : firstView(start) {
  const cVectorD eye = start.eye.as<double>();
  const cVectorD at = start.at.as<double>();
  const cCamera2D camera = cCamera2D::lookAt(eye, at, start.up.as<double>(), start.fov, 1);
  first = now = {camera, orbitDistance(camera, length(at - eye), bounds.as<double>())};
}

bool cCameraControls::steer(const cInput& input, int pictureHeight) {
  const cStand before = now;
  // First, so that what follows a reset within one slow frame is not lost.
  if (input.wasPressed(cKey::r)) now = first;
  fly(input, heldSeconds(input));
  orbit(orbitDrag(input), pictureHeight);
  pan(panDrag(input), pictureHeight);
  zoom(magnification(input));
  return now.camera.loc != before.camera.loc || now.camera.dir != before.camera.dir;
}

cView cCameraControls::view() const {
  cView view = firstView;
  view.eye = now.camera.loc.as<float>();
  view.at = now.target().as<float>();
  // A file's own view may look along its `up`. The picture's up then says which way is right.
  if (angleFromPole(now.camera) < nearPole) {
    view.up = -normalize(now.camera.down).as<float>();
  }
  return view;
}

cCamera2 cCameraControls::camera(int columns, int rows) const { return view().camera(columns, rows); }

void cCameraControls::fly(const cInput& input, double seconds) {
  cCamera2D& camera = now.camera;
  const double turn = turnRate * camera.fov() * seconds;
  turnHead(camera, input.axis(cKey::left, cKey::right) * turn, input.axis(cKey::up, cKey::down) * turn);

  const cVectorD heading = normalize(camera.dir) * input.axis(cKey::s, cKey::w) +
                           normalize(camera.right) * input.axis(cKey::a, cKey::d) +
                           camera.up() * input.axis(cKey::q, cKey::e);
  const double speed = now.distance / secondsToTarget * (input.isDown(cKey::shift) ? hurry : 1);
  camera.loc += normalize(heading) * (speed * seconds);
}

void cCameraControls::orbit(const cMouseOffset& drag, int pictureHeight) {
  if (drag == cMouseOffset{}) return;
  // Step onto the target, turn the head, and back away again.
  const double perPixel = orbitPerHeight / pictureHeight;
  now.camera.move(now.distance);
  turnHead(now.camera, drag.x * perPixel, drag.y * perPixel);
  now.camera.move(-now.distance);
}

void cCameraControls::pan(const cMouseOffset& drag, int pictureHeight) {
  // The camera's screen is a square, one unit away. At the target, it is `distance` times as large.
  cCamera2D& camera = now.camera;
  camera.loc -= (camera.right * drag.x + camera.down * drag.y) * (now.distance / pictureHeight);
}

void cCameraControls::zoom(double factor) {
  const double distance =
      limited(now.distance / factor, first.distance / zoomLimit, first.distance * zoomLimit);
  now.camera.move(now.distance - distance);
  now.distance = distance;
}

}  // namespace raywick
