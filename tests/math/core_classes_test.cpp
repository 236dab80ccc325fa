// What the five core classes promise, on numbers that can be checked by hand.
#include <sstream>

#include "math/support.hpp"

namespace raywick {
namespace {

constexpr double tolerance = 2e-6;
constexpr float quarterTurn = pi / 2;

TEST(CoreClasses, WorkTogether) {
  // clang-format off
  cVector v{1, 2, 3};
  cTransform t = compose({cTransform::rotate('x', 0.5f),
                          cTransform::scale({2, 2, 2}),
                          cTransform::translate({0, 1, 0})});
  cVector p = t.point(v), d = t.direction(v);
  std::optional<cTransform> back = t.inverse();

  cRay ray{{0, 0, 5}, {0, 0, -2}};
  cRay local = ray.transformed(*back);

  cCamera2 camera;
  camera.setPos(0, 0, 5);
  camera.rotate(0.1f, 0.0f);
  camera.move(1.0f);
  camera.setRay(0.5f, 0.5f);

  float distance = cSphere{{0, 0, 0}, 1}.intersect(camera.ray);
  // clang-format on

  const cVectorD turned{1, 2 * std::cos(0.5) - 3 * std::sin(0.5), 2 * std::sin(0.5) + 3 * std::cos(0.5)};
  EXPECT_TRUE(near(d, turned * 2, tolerance));
  EXPECT_TRUE(near(p, turned * 2 + cVectorD::Y, tolerance));
  EXPECT_EQ(ray.dir, -cVector::Z);
  EXPECT_EQ(ray.at(2), cVector(0, 0, 3));
  EXPECT_NEAR(local.distmult, 2, tolerance);
  // The ray passes the center at 5 sin 0.1, after 5 cos 0.1 less the step that the camera took.
  EXPECT_NEAR(distance, 5 * std::cos(0.1) - 1 - std::sqrt(1 - std::pow(5 * std::sin(0.1), 2)), tolerance);
}

TEST(Vector, TheAxesAreRightHanded) {
  EXPECT_EQ(cross(cVector::X, cVector::Y), cVector::Z);
  EXPECT_EQ(cVector::O, cVector{});
  EXPECT_EQ(cVectorD::X + cVectorD::Y * 2 + cVectorD::Z * 3, cVectorD(1, 2, 3));
  EXPECT_EQ(normalize(cVector::O), cVector::O);
}

TEST(Transform, IsMadeFromRowsOrColumnsAndHasAnIdentity) {
  const cVector v{1, 10, 100};
  EXPECT_EQ(cTransform::fromRows({1, 2, 3}, {4, 5, 6}, {7, 8, 9}).point(v), cVector(321, 654, 987));
  EXPECT_EQ(cTransform::fromColumns({1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 0, 0}).point(v),
            cVector(742, 852, 963));
  EXPECT_EQ(cTransform::identity().point(v), v);
  EXPECT_EQ(cTransform{}, cTransform::identity());
}

TEST(Transform, AboutXTakesYTowardZ) {
  const cVectorD expected = cVectorD::Y * std::cos(0.25) + cVectorD::Z * std::sin(0.25);
  EXPECT_TRUE(near(cTransform::rotate('x', 0.25F).direction(cVector::Y), expected, tolerance));
  EXPECT_TRUE(near(cTransform::rotate(0, 0.25F).direction(cVector::Y), expected, tolerance));
  EXPECT_TRUE(near(cTransform::rotate({3, 0, 0}, 0.25F).direction(cVector::Y), expected, tolerance));
}

TEST(Transform, AProductAppliesItsRightSideFirstAndComposeItsFirstStep) {
  const cTransform twice = cTransform::scale(2);
  const cTransform step = cTransform::translate(cVector::X);
  EXPECT_EQ((twice * step).point(cVector::O), cVector(2, 0, 0));
  EXPECT_EQ(compose({twice, step}).point(cVector::O), cVector(1, 0, 0));
}

TEST(Transform, ReportsWhatMakesNoSense) {
  EXPECT_FALSE(isFinite(cTransform::rotate('w', 1)));
  EXPECT_FALSE(isFinite(cTransform::rotate(cVector::O, 1)));
  EXPECT_FALSE(cTransform::rotate('w', 1).inverse());
  EXPECT_FALSE(cTransform::scale({1, 1, infinity}).inverse());
  EXPECT_FALSE(cTransform::translate({infinity, 0, 0}).inverse());
  EXPECT_FALSE(cTransform::fromRows({1, 2, 3}, {4, 5, 6}, {7, 8, 9}).inverse());
}

TEST(Ray, StartsAtTheOriginAlongZ) {
  const cRay ray;
  EXPECT_EQ(ray.start, cVector::O);
  EXPECT_EQ(ray.dir, cVector::Z);
  EXPECT_EQ(ray.distmult, 1);
}

TEST(Ray, TransformAccumulatesDistmultAndTransformedStartsItAnew) {
  const cTransform t = compose({cTransform::scale(4), cTransform::translate(cVector::X)});
  cRay ray;
  ray.transform(t);
  ray.transform(t);
  EXPECT_EQ(ray.start, cVector(5, 0, 0));
  EXPECT_EQ(ray.dir, cVector::Z);
  EXPECT_EQ(ray.distmult, 0.0625F);
  EXPECT_EQ(ray.transformed(t).distmult, 0.25F);
}

TEST(Ray, TurnsAUnitSphereIntoAnEllipsoid) {
  const cRayD ray{{5, 4, 3}, {-5, -3, -3}};
  const cRayD local = ray.transformed(*cTransformD::scale({1, 2, 3}).inverse());
  const cVectorD hit = ray.at(cSphereD{}.intersect(local) * local.distmult);
  EXPECT_NEAR(hit.x * hit.x + hit.y * hit.y / 4 + hit.z * hit.z / 9, 1, 1e-12);
}

TEST(Camera, StartsAtTheOriginLookingIntoAFourByThreeScreen) {
  const cCamera2 camera;
  EXPECT_EQ(camera.loc, cVector::O);
  EXPECT_EQ(camera.dir, -cVector::Z);
  EXPECT_EQ(camera.right, cVector::X * 4 / 3);
  EXPECT_EQ(camera.down, -cVector::Y);
}

TEST(Camera, TakesLocDirRightAndDownInThatOrder) {
  const cCamera2 made{{1, 2, 3}, {0, 2, 0}, {4, 0, 0}, {0, 0, -8}};
  cCamera2 set;
  set.setTo({1, 2, 3}, {0, 2, 0}, {4, 0, 0}, {0, 0, -8});
  for (cCamera2 camera : {made, set}) {
    camera.setRay(0.75F, 0.25F);
    EXPECT_EQ(camera.ray.start, cVector(1, 2, 3));
    EXPECT_TRUE(near(camera.ray.dir, cVectorD{1, 2, 2} / 3, tolerance));
    EXPECT_EQ(camera.up(), cVector::Z);
  }
}

TEST(Camera, ThetaTurnsTowardRightAndPhiTowardDownEvenInAMirrorImage) {
  for (const cVector& right : {cVector::X, -cVector::X}) {
    cCamera2 camera{{1, 2, 3}, -cVector::Z, right, -cVector::Y};
    camera.rotate(quarterTurn, 0);
    EXPECT_TRUE(near(camera.dir, exact(right), tolerance));
    camera.rotate(0, 100);
    EXPECT_TRUE(near(camera.dir, -cVectorD::Y, tolerance));
    camera.rotate(0, -quarterTurn);
    EXPECT_TRUE(near(camera.dir, exact(right), tolerance));
  }
}

TEST(Camera, RotatingByNothingChangesNothing) {
  cCamera2 camera = cCamera2::lookAt({3, 1, 4}, {1, 5, 9}, cVector::Z, 1, 2);
  camera.rotate(0.3F, 0.2F);
  const cCamera2 before = camera;
  camera.rotate(0, 0);
  EXPECT_EQ((cTransform{camera.right, camera.down, camera.dir, camera.loc}),
            (cTransform{before.right, before.down, before.dir, before.loc}));
}

TEST(Camera, ManySmallTurnsNeverMoveItOrTiltTheHorizon) {
  cCamera2 camera = cCamera2::lookAt({3, 1, 4}, cVector::O, cVector::Z, 1, 2);
  tDice<float> dice;
  for (int step = 0; step < 20000; ++step) {
    const cVector turn = dice.vector(0.1);
    camera.rotate(turn.x, turn.y);
  }
  EXPECT_EQ(camera.loc, cVector(3, 1, 4));
  EXPECT_NEAR(camera.right.z, 0, tolerance);
  EXPECT_NEAR(camera.fov(), 1, tolerance);
  EXPECT_NEAR(camera.aspect(), 2, tolerance);
}

TEST(Camera, ResetRestoresTheOrientationAndLeavesThePlace) {
  cCamera2 camera{cVector::O, cVector::Y, cVector::X, -cVector::Z};
  camera.rotate(1, 0.5F);
  camera.transform(compose({cTransform::rotate('y', 1), cTransform::translate({1, 2, 3})}));
  camera.reset();
  EXPECT_EQ(camera.loc, cVector(1, 2, 3));
  EXPECT_TRUE(near(camera.dir, cVectorD::Y, tolerance));
  camera.rotate(quarterTurn, 0);
  EXPECT_TRUE(near(camera.dir, cVectorD::X, tolerance));
}

TEST(Camera, AxesThatAreSetByHandBringTheirOwnUp) {
  cCamera2 camera;
  camera.dir = cVector::Y;
  camera.down = -cVector::Z;
  camera.rotate(quarterTurn, 0);
  EXPECT_TRUE(near(camera.dir, cVectorD::X, tolerance));
  EXPECT_TRUE(near(camera.down, -cVectorD::Z, tolerance));
}

TEST(Camera, PitchStopsAtThePoleWhenTheScreenIsOffCenter) {
  cCamera2 camera{cVector::O, {0, -3, -4}, cVector::X, -cVector::Y};
  camera.rotate(0, 100);
  EXPECT_TRUE(near(camera.dir, {0, -5, 0}, 5 * tolerance));
}

TEST(Print, ShowsEachClassOnOneLine) {
  const auto text = [](const auto& value) { return (std::ostringstream{} << value).str(); };
  EXPECT_EQ(text(-cVectorD{1.5, 0, -2}), "(-1.5, 0, 2)");
  EXPECT_EQ(text(cTransform::fromRows({1, 2, 3}, cVector::Y, cVector::Z, cVector::X)),
            "rows (1, 2, 3) (0, 1, 0) (0, 0, 1) offset (1, 0, 0)");
  EXPECT_EQ(text(cRay{}), "ray from (0, 0, 0) along (0, 0, 1)");
  EXPECT_EQ(text(cCamera2{}), "camera at (0, 0, 0) dir (0, 0, -1) right (1.33333, 0, 0) down (0, -1, 0)");
  EXPECT_EQ(text(cSphere{}), "sphere at (0, 0, 0) radius 1");
  EXPECT_EQ(text(cTriangle{cVector::X, cVector::Y, cVector::Z}), "triangle (1, 0, 0) (0, 1, 0) (0, 0, 1)");
  EXPECT_EQ(text(cCone{}), "cone from (0, 0, 0) radius 1 to (0, 1, 0) radius 0");
  EXPECT_EQ(text(cPlane{}), "plane through (0, 0, 0) normal (0, 1, 0)");
  EXPECT_EQ(text(cSphere{}.bounds()), "box from (-1, -1, -1) to (1, 1, 1)");
}

}  // namespace
}  // namespace raywick
