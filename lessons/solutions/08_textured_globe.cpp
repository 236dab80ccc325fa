// The exercise of lesson 08. The lesson's text states the task, and `./run check 8` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The point on the unit sphere that shows this place of the map.
cVector pointOnGlobe(const cUv& place) {
  const float longitude = (place.u - 0.5F) * 2 * pi;
  const float latitude = (place.v - 0.5F) * pi;
  const float fromAxis = std::cos(latitude);
  return {fromAxis * std::sin(longitude), std::sin(latitude), fromAxis * std::cos(longitude)};
}
