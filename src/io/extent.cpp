#include "io/extent.hpp"

#include "raywick/scene/scene.hpp"

namespace raywick {
namespace {

/// A model that is this many of its own sizes from zero has spent 4 of a float's 24 bits on getting there.
constexpr double farInSizes = 16;

}  // namespace

bool cExtent::isFar(const cVectorD& place) const {
  return !model.empty() && magnitude(model.center() - place) > farInSizes * magnitude(model.size());
}

cVectorD cExtent::origin() const {
  const cVectorD chosen = isFar(cVectorD::O) ? model.center() : cVectorD::O;

  cBoxD all = model;
  all.grow(surroundings);
  if (!all.empty() &&
      !(maximum(magnitude(all.min - chosen), magnitude(all.max - chosen)) < maxInputCoordinate)) {
    throw cError(file, farthestLine, "a value is too large: a scene must fit within 1e15 of its middle");
  }
  return chosen;
}

}  // namespace raywick
