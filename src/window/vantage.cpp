#include "window/vantage.hpp"

#include "raywick/window/pose_controls.hpp"

namespace raywick {
namespace {

cView shifted(cView view, const cVector& shift) {
  view.eye += shift;
  view.at += shift;
  return view;
}

}  // namespace

cVantage::cVantage(const cScene& shown, const cViewerOptions& chosen)
    : scene(shown), options(chosen), width(chosen.width), height(chosen.height) {
  startFrom(options.pose);
}

bool cVantage::steer(const cInput& input, bool mayFly) {
  for (const cKey key : input.presses) {
    if (key == cKey::r) startFrom(options.pose);
    if (key == cKey::v) {
      const std::size_t next = (static_cast<std::size_t>(held.projection) + 1) % viewpointNames.size();
      // A model that stayed turned would not be seen from its top in the top view.
      startFrom({.projection = static_cast<cViewpoint>(next), .heightScale = held.heightScale});
    }
  }
  const bool hasMoved = flies(mayFly) ? fly(input) : hold(input);
  return hasMoved || input.wasPressed(cKey::r) || input.wasPressed(cKey::v);
}

bool cVantage::hold(const cInput& input) {
  const cPose before = held;
  held = steered(held, input, shot().camera, height);
  return held != before;
}

bool cVantage::fly(const cInput& input) {
  if (!flight) flight.emplace(own.value_or(fitted), scene.bounds());
  if (!flight->steer(input, height)) return false;
  own = flight->view();
  return true;
}

bool cVantage::resize(const cImage& picture) {
  if (picture.width() == width && picture.height() == height) return false;
  width = picture.width();
  height = picture.height();
  fit();
  return true;
}

void cVantage::sceneReplaced(const cVector& shift) {
  drift += shift;
  if (!own && held == heldAtStart) {
    startFrom(held);
    return;
  }
  // The controls are made anew for the new bounds. What the user cannot steer comes from the new scene.
  flight.reset();
  cView kept = shifted(own.value_or(fitted), shift);
  pivot.center += shift;
  fit();
  kept.lens = fitted.lens;
  kept.exposure = fitted.exposure;
  own = kept;
}

cShot cVantage::shotWithModelAtRest() const {
  // Rays meet a sphere through the inverse of its transform, and one that is quite flat has none.
  constexpr float flattest = 1e-5F;
  const cPose unturned{.heightScale = abs(held.heightScale) < flattest ? flattest : held.heightScale};
  const cTransform turn = held.rotation();
  // The inverse of a turn is its transpose.
  const cTransform turnBack =
      compose({cTransform::translate(-pivot.center), cTransform::fromRows(turn.xAxis, turn.yAxis, turn.zAxis),
               cTransform::translate(pivot.center)});
  cShot atRest = shot();
  atRest.model = shotIn(unturned).model;
  if (held.turn != cVector::O) atRest.camera.transform(turnBack);
  return atRest;
}

void cVantage::startFrom(const cPose& pose) {
  held = heldAtStart = pose;
  pivot = cPivot::of(scene);
  own.reset();
  if (options.view && pose.projection == options.pose.projection) own = shifted(*options.view, drift);
  flight.reset();
  fit();
}

void cVantage::fit() {
  fitted = fittedView(scene, held.projection, static_cast<float>(width) / static_cast<float>(height));
  if (!own) flight.reset();
}

}  // namespace raywick
