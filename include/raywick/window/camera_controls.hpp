/// @file
/// Steering a view with keys and the mouse. It needs no window: it turns a cInput into a new cView.
#pragma once

#include "raywick/scene/view.hpp"
#include "raywick/window/input.hpp"

namespace raywick {

/// A view that flies, orbits, pans and zooms. Its horizon stays level, and it never tips over the top.
///
/// | Input | Does |
/// |---|---|
/// | W, S, A, D | Flies forward, back, left and right; with Shift, four times as fast |
/// | E, Q | Rises and sinks |
/// | Arrows | Turns the head |
/// | Left drag | Orbits around cView::at |
/// | Right drag, or Shift and left drag | Pans: what is at cView::at follows the pointer |
/// | Wheel, plus, minus | Zooms toward cView::at and away |
/// | R | Goes back to the first view |
class cCameraControls {
 public:
  /// Starts at @p start, in a scene that fills @p bounds.
  ///
  /// It flies as far as the point that it looks at in two seconds, so zooming in also slows it down. If
  /// cView::at lies well short of the scene or past it, it looks at a point abreast of the scene's middle.
  cCameraControls(const cView& start, const cBox& bounds);

  /// Answers @p input, for a picture that is @p pictureHeight pixels high. @return Whether the view changed.
  bool steer(const cInput& input, int pictureHeight);

  /// The view as it is now.
  cView view() const;

  /// The camera with that view, for a picture of @p columns × @p rows.
  cCamera2 camera(int columns, int rows) const;

 private:
  /// In doubles, so that small steps add up even far from the origin.
  struct cStand {
    cCamera2D camera;
    double distance;  // From the eye to the point that it looks at.

    cVectorD target() const { return camera.loc + normalize(camera.dir) * distance; }
  };

  void fly(const cInput& input, double seconds);
  void orbit(const cMouseOffset& drag, int pictureHeight);
  void pan(const cMouseOffset& drag, int pictureHeight);
  void zoom(double factor);

  cView firstView;
  cStand first;
  cStand now;
};

}  // namespace raywick
