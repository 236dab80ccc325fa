// From where the viewer sees its scene. Wires and rays both ask here, so they cannot disagree.
#pragma once

#include <optional>

#include "raywick/window/camera_controls.hpp"
#include "raywick/window/viewer.hpp"

namespace raywick {

/// A view that can fly, and the pose in which the model is held before it.
class cVantage {
 public:
  /// Starts as `options` say. Both arguments must outlive it.
  cVantage(const cScene& shown, const cViewerOptions& chosen);

  /// Answers `input`, by flying or else by holding the model. Returns whether the shot has changed.
  bool steer(const cInput& input, bool mayFly);

  /// In a parallel projection, flying forward would change nothing.
  bool flies(bool mayFly) const { return mayFly && held.projection == cViewpoint::perspective; }

  /// Takes on the size of `picture`. Returns whether that is new.
  bool resize(const cImage& picture);

  /// Takes on the view of a new scene, unless the user has moved. `shift` takes the old scene's places to the
  /// new.
  void sceneReplaced(const cVector& shift);

  const cPose& pose() const { return held; }

  /// The view, if it is not the one that fittedView() gives.
  const std::optional<cView>& ownView() const { return own; }

  /// The view before which the model is held.
  cView view() const { return own.value_or(fitted); }

  cShot shot() const { return shotIn(held); }

  /// The same picture as shot(), but with the camera turned in place of the model. A ray tracer then keeps
  /// what it has built while the user orbits, and the lights stay where they are in the scene.
  cShot shotWithModelAtRest() const;

 private:
  cShot shotIn(const cPose& pose) const { return shotOf(view(), pivot, pose, width, height); }
  bool hold(const cInput& input);
  bool fly(const cInput& input);
  void startFrom(const cPose& pose);
  void fit();

  const cScene& scene;
  const cViewerOptions& options;
  cPivot pivot;
  int width;
  int height;
  cVector drift;  // How far new scenes have shifted the places in `options`.
  cPose held;
  cPose heldAtStart;
  cView fitted;
  std::optional<cView> own;
  std::optional<cCameraControls> flight;  // Made when the user first flies.
};

}  // namespace raywick
