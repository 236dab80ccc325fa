// No ray gets out of a closed mesh, even one aimed right at an edge or a corner.
#include <vector>

#include "math/support.hpp"

namespace raywick {
namespace {

template <class T>
class tWatertight : public testing::Test {};
TYPED_TEST_SUITE(tWatertight, cRealTypes);

/// Two uneven pyramids on one ring of corners, around the origin.
template <class T>
std::vector<tTriangle<T>> spindle(tDice<T>& dice, double scale) {
  constexpr int corners = 9;
  const tTransform<T> place = dice.rotation() * tTransform<T>::scale(static_cast<T>(scale));
  std::vector<tVector<T>> ring;
  ring.reserve(corners);
  for (int index = 0; index < corners; ++index) {
    const tTransform<T> turn = tTransform<T>::rotate('z', static_cast<T>(2 * halfTurn * index / corners));
    ring.push_back(place.point(turn.point(tVector<T>::X + dice.vector(0.1))));
  }
  std::vector<tTriangle<T>> faces;
  for (std::size_t index = 0; index < corners; ++index) {
    faces.push_back({ring[index], ring[(index + 1) % corners], place.zAxis});
    faces.push_back({ring[(index + 1) % corners], ring[index], -place.zAxis});
  }
  return faces;
}

TYPED_TEST(tWatertight, RaysAtEdgesAndCornersHit) {
  using T = TypeParam;
  tDice<T> dice;
  for (const double scale : scales) {
    for (int trial = 0; trial < 20000; ++trial) {
      const std::vector<tTriangle<T>> faces = spindle(dice, scale);
      const tTriangle<T>& face = faces[static_cast<std::size_t>(trial) % faces.size()];
      const tVector<T> target = trial % 5 == 0 ? face.c : face.b + (face.c - face.b) * dice.between(0, 1);
      const tVector<T> eye = dice.vector(0.2 * scale);
      // A view in which the target is off center, for the form that rays with one start share.
      const tVector<T> forward = normalize(normalize(target - eye) + dice.vector(0.3));
      const auto [across, upward] = perpendiculars(forward);
      const tTransform<T> view = tTransform<T>::fromRows(across, upward, forward);
      const tVector<T> seen = view.direction(target - eye);

      T distance = infinity;
      T depth = infinity;
      for (const tTriangle<T>& each : faces) {
        distance = minimum(distance, each.intersect({eye, target - eye}));
        depth =
            minimum(depth, each.seenFrom(eye, view).intersectFromOrigin(seen.x / seen.z, seen.y / seen.z));
      }
      ASSERT_NEAR(distance, length(target - eye), 100 * epsilon<T> * scale) << trial;
      ASSERT_NEAR(depth, seen.z, 100 * epsilon<T> * scale) << trial;
    }
  }
}

TYPED_TEST(tWatertight, RaysInATrianglesPlaneThatPassBesideItMiss) {
  using T = TypeParam;
  tDice<T> dice;
  int hits = 0;
  for (int trial = 0; trial < 20000; ++trial) {
    const tTransform<T> turn = dice.rotation();
    const auto corner = [&] { return turn.point({dice.between(2, 4), dice.between(2, 4), 0}); };
    const tTriangle<T> triangle{corner(), corner(), corner()};
    if (triangle.intersect({tVector<T>::O, turn.yAxis}) < infinity) ++hits;
  }
  EXPECT_EQ(hits, 0);
}

}  // namespace
}  // namespace raywick
