/// @file
/// The fourth layer: the camera, which turns places on the screen into rays and back.
#pragma once

#include "raywick/math/box.hpp"
#include "raywick/math/ray.hpp"

namespace raywick {

/// Where a camera sees a point.
template <class T>
struct tScreenPoint {
  T u;      ///< 0 at the picture's left edge and 1 at its right.
  T v;      ///< 0 at the picture's top edge and 1 at its bottom.
  T depth;  ///< How far the point is in front of the camera, measured along the view.
};

/// An eye at #loc, looking through a flat screen whose middle is #dir away and whose sides are #right and
/// #down. The lengths of these three set the field of view and the picture's shape.
template <class T>
class tCamera2 {
 public:
  tVector<T> loc;         ///< The eye.
  tVector<T> dir;         ///< From the eye to the middle of the screen.
  tVector<T> right;       ///< From the screen's left edge to its right edge.
  tVector<T> down;        ///< From the screen's top edge to its bottom edge.
  tRay<T> ray;            ///< The ray that setRay() made last.
  bool parallel = false;  ///< Orthographic: the screen is centered on #loc, and all rays leave it along #dir.

  /// At the origin, looking along -Z with Y up, for a 4:3 picture.
  tCamera2() : tCamera2(tVector<T>::O, -tVector<T>::Z, tVector<T>::X * (T(4) / 3), -tVector<T>::Y) {}

  /// A camera with this #loc, #dir, #right and #down.
  tCamera2(const tVector<T>& newLoc, const tVector<T>& newDir, const tVector<T>& newRight,
           const tVector<T>& newDown) {
    setTo(newLoc, newDir, newRight, newDown);
  }

  /// A camera at @p eye with @p at in the middle of its picture and @p up pointing up in it.
  /// @p fov is the vertical field of view in radians, and @p aspect the picture's width over its height.
  /// Looking straight along @p up is fine. If @p at is @p eye, the camera looks along -Z.
  static tCamera2 lookAt(const tVector<T>& eye, const tVector<T>& at, const tVector<T>& up, T fov, T aspect) {
    const tVector<T> forward = at == eye ? -tVector<T>::Z : normalize(at - eye);
    const tVector<T> side = rightOf(forward, normalize(up));
    const T height = 2 * std::tan(fov / 2);
    tCamera2 camera{eye, forward, side * (height * aspect), cross(forward, side) * height};
    if (up != tVector<T>::O) camera.pose.up = camera.home.up = normalize(up);
    return camera;
  }

  /// As lookAt(), but with parallel rays, for a picture that shows @p height units from top to bottom.
  static tCamera2 orthographic(const tVector<T>& eye, const tVector<T>& at, const tVector<T>& up, T height,
                               T aspect) {
    tCamera2 camera = lookAt(eye, at, up, 1, aspect);
    camera.parallel = true;
    camera.scaleScreen(height / length(camera.down));
    return camera;
  }

  /// Makes the camera anew: this is now the orientation that reset() restores, and `-newDown` is up.
  void setTo(const tVector<T>& newLoc, const tVector<T>& newDir, const tVector<T>& newRight,
             const tVector<T>& newDown) {
    loc = newLoc;
    pose = home = {{newDir, newRight, newDown}, -normalize(newDown)};
    setAxes(home.axes);
  }

  /// Puts the eye at @p position.
  void setPos(const tVector<T>& position) { loc = position; }

  /// Puts the eye at (@p x, @p y, @p z).
  void setPos(T x, T y, T z) { loc = {x, y, z}; }

  /// The ray through the screen at (@p u, @p v), from (0, 0) at the top left to (1, 1) at the bottom right.
  /// The middle of pixel (x, y) is at ((x + ½) / width, (y + ½) / height).
  template <class U = T>
  RAYWICK_INLINE tRay<U> rayThrough(const tSame<U>& u, const tSame<U>& v) const {
    const tVector<U> onScreen =
        mulAdd(right.template as<U>(), u - U(0.5F), down.template as<U>() * (v - U(0.5F)));
    if (parallel) return {loc.template as<U>() + onScreen, dir.template as<U>()};
    return {loc.template as<U>(), dir.template as<U>() + onScreen};
  }

  /// Sets #ray to rayThrough(@p u, @p v).
  void setRay(T u, T v) { ray = rayThrough(u, v); }

  /// The transform from the world to multiples of #right, #down and #dir, counted from #loc.
  /// It is empty if those three lie in one plane.
  std::optional<tTransform<T>> worldToView() const {
    return tTransform<T>::fromColumns(right, down, dir, loc).inverse();
  }

  /// Where @p point appears: the opposite of rayThrough(). It is empty if the point is not in front.
  std::optional<tScreenPoint<T>> project(const tVector<T>& point) const {
    const std::optional<tTransform<T>> toView = worldToView();
    if (!toView) return std::nullopt;
    // Subtracting first keeps the precision of a camera that is far from the origin.
    const tVector<T> seen = toView->direction(point - loc);
    if (!(seen.z > 0)) return std::nullopt;
    const T shrink = parallel ? 1 : seen.z;
    return tScreenPoint<T>{seen.x / shrink + T(0.5), seen.y / shrink + T(0.5), seen.z * length(dir)};
  }

  /// Goes @p distance along the central ray.
  void move(T distance) { loc += normalize(dir) * distance; }

  /// Sends the camera through @p t: #loc as a point, and the axes and up() as directions.
  void transform(const tTransform<T>& t) {
    const tVector<T> oldUp = up();
    loc = t.point(loc);
    setAxes(axes().transformed(t));
    pose = {axes(), normalize(t.direction(oldUp))};
  }

  /// Turns the head, and never moves #loc. @p dTheta turns toward #right, about up(), so the horizon stays
  /// level. @p dPhi tilts toward #down, and stops at straight up and straight down. Both are in radians.
  void rotate(T dTheta, T dPhi) {
    if (dTheta == 0 && dPhi == 0) return;
    // The axes are public. If anyone has set them, the angles count from there.
    if (axes() != pose.turned()) pose = {axes(), up()};
    pose.add(dTheta, dPhi);
    setAxes(pose.turned());
  }

  /// Restores the orientation that the camera was made with. The place and the field of view stay.
  void reset() {
    const auto resized = [](const tVector<T>& v, const tVector<T>& like) {
      return v * (length(like) / length(v));
    };
    setAxes({resized(home.axes.dir, dir), resized(home.axes.right, right), resized(home.axes.down, down)});
    pose = {axes(), home.up};
  }

  /// The unit vector that rotate() turns about: lookAt()'s, or the opposite of the #down that was set last.
  tVector<T> up() const {
    // Resizing the screen changes which way #down points only by rounding, which is far less than this.
    constexpr T sameWay = 256 * std::numeric_limits<T>::epsilon();
    const bool downWasSet = length(normalize(down) - normalize(pose.turned().down)) > sameWay;
    return downWasSet ? -normalize(down) : pose.up;
  }

  /// The vertical field of view, in radians.
  T fov() const { return 2 * std::atan2(length(down) / 2, length(dir)); }

  /// Sets the vertical field of view to @p angle radians, and keeps the picture's shape.
  void setFov(T angle) { scaleScreen(2 * std::tan(angle / 2) * length(dir) / length(down)); }

  /// The picture's width over its height.
  T aspect() const { return length(right) / length(down); }

  /// Widens or narrows the screen to @p widthOverHeight. Match it to the picture, or spheres turn oval.
  void setAspect(T widthOverHeight) { right *= widthOverHeight / aspect(); }

  /// Moves the camera, without turning it, so that it looks at the middle of @p box and just sees all of it.
  /// An orthographic camera resizes its screen too. A box with no size changes nothing.
  void frame(const tBox<T>& box) {
    const std::optional<tTransform<T>> toView = worldToView();
    if (box.empty() || box.min == box.max || !toView) return;
    T back = 0;     // In multiples of dir.
    T screens = 0;  // How many screens the box spans, without perspective.
    for (int index = 0; index < 8; ++index) {
      const tVector<T> corner = toView->direction(box.corner(index) - box.center());
      const T span = 2 * maximum(abs(corner.x), abs(corner.y));
      screens = maximum(screens, span);
      back = maximum(back, parallel ? 0 : span - corner.z);
    }
    if (parallel && screens > 0) scaleScreen(screens);
    // Never closer than this, so that the whole box is well in front however thin it looks.
    const T clearance = T(0.6) * length(box.size()) / length(dir);
    loc = box.center() - dir * maximum(back, clearance);
  }

 private:
  struct cAxes {
    tVector<T> dir, right, down;

    cAxes transformed(const tTransform<T>& t) const {
      return {t.direction(dir), t.direction(right), t.direction(down)};
    }
    bool operator==(const cAxes&) const = default;
  };

  /// Axes, and how far they have been turned. Starting from the same axes every time, instead of turning
  /// the last result a little further, keeps rounding errors from piling up.
  struct cTurnedAxes {
    cAxes axes;
    tVector<T> up;
    T yaw = 0;
    T pitch = 0;

    /// The sign of a turn toward `right`. That is clockwise, unless the camera is a mirror image.
    T clockwise() const {
      return dot(cross(normalize(axes.right), normalize(axes.down)), axes.dir) > 0 ? -1 : 1;
    }

    void add(T dYaw, T dPitch) {
      constexpr T quarterTurn = std::numbers::pi_v<T> / 2;
      const tVector<T> ahead = cross(normalize(axes.right), up) * clockwise();
      const T belowHorizon = std::atan2(-dot(axes.dir, up), dot(axes.dir, ahead));
      yaw = std::remainder(yaw + dYaw, 4 * quarterTurn);
      pitch = limited(pitch + dPitch, -quarterTurn - belowHorizon, quarterTurn - belowHorizon);
    }

    cAxes turned() const {
      return axes.transformed(compose({tTransform<T>::rotate(axes.right, clockwise() * pitch),
                                       tTransform<T>::rotate(up, clockwise() * yaw)}));
    }
  };

  /// The level unit vector to the right of `forward`.
  static tVector<T> rightOf(const tVector<T>& forward, const tVector<T>& unitUp) {
    tVector<T> side = cross(forward, unitUp);
    // Looking along up, every direction is level and the cross product is only rounding.
    if (length(side) < 16 * std::numeric_limits<T>::epsilon()) {
      side = axisAwayFrom(forward);
    }
    return normalize(side - forward * dot(side, forward));
  }

  cAxes axes() const { return {dir, right, down}; }

  void setAxes(const cAxes& to) {
    dir = to.dir;
    right = to.right;
    down = to.down;
  }

  void scaleScreen(T factor) {
    right *= factor;
    down *= factor;
  }

  cTurnedAxes home;
  cTurnedAxes pose;
};

using cCamera2 = tCamera2<float>;    ///< A camera in floats.
using cCamera2D = tCamera2<double>;  ///< A camera in doubles.

}  // namespace raywick
