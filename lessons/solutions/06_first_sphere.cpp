// The exercise of lesson 06. The lesson's text states the task, and `./run check 6` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The distance along `ray` to the upper half of `sphere`, a shell that is open below, or infinity on a
/// miss.
float distanceToDome(const cSphere& sphere, const cRay& ray) {
  const cVector toCenter = sphere.center - ray.start;
  const float along = dot(toCenter, ray.dir);
  const cVector aside = toCenter - ray.dir * along;
  const float halfChordSquared = sphere.radius * sphere.radius - dot(aside, aside);
  if (halfChordSquared <= 0) return infinity;
  const float halfChord = std::sqrt(halfChordSquared);
  for (const float distance : {along - halfChord, along + halfChord}) {
    if (distance > 0 && ray.at(distance).y >= sphere.center.y) return distance;
  }
  return infinity;
}
