// The camera, against matrices and rotations built in Eigen.
#include "math/eigen.hpp"

namespace raywick {
namespace {

using Eigen::AngleAxisd;
using Eigen::Vector3d;

/// A random view, and the same one in Eigen.
template <class T>
struct tShot {
  tShot(tDice<T>& dice, double scale)
      : eye(dice.vector(scale)),
        at(eye + dice.unit() * dice.between(scale, 2 * scale)),
        up(dice.unit()),
        fov(dice.between(0.3, 2)),
        aspect(dice.between(0.5, 2)) {
    const Vector3d back = (toEigen(eye) - toEigen(at)).normalized();
    const Vector3d side = toEigen(up).cross(back);
    toWorld << side.normalized(), back.cross(side.normalized()), back;
    // The closer the view is to up, the less sharply the two fix which way is right.
    tolerance = 64 * epsilon<T> / side.norm();
  }

  tCamera2<T> camera() const { return tCamera2<T>::lookAt(eye, at, up, fov, aspect); }

  tVector<T> eye, at, up;
  T fov, aspect;
  Eigen::Matrix3d toWorld;  ///< From the frame in which the camera looks along -Z.
  double tolerance;
};

template <class T>
class tCameraTest : public testing::Test {
 protected:
  template <class Check>
  void forManyShots(const Check& check) {
    atEachScale<T>(300, [&](tDice<T>& dice, double scale) { check(tShot<T>{dice, scale}, dice, scale); });
  }
};
TYPED_TEST_SUITE(tCameraTest, cRealTypes);

template <class T>
void expectTurned(const tCamera2<T>& after, const tCamera2<T>& before, const Eigen::Matrix3d& turn,
                  double tolerance) {
  EXPECT_TRUE(near(after.dir, fromEigen(turn * toEigen(before.dir)), tolerance * length(before.dir)));
  EXPECT_TRUE(near(after.right, fromEigen(turn * toEigen(before.right)), tolerance * length(before.right)));
  EXPECT_TRUE(near(after.down, fromEigen(turn * toEigen(before.down)), tolerance * length(before.down)));
}

TYPED_TEST(tCameraTest, RaysAndProjectionsMatchAViewMatrix) {
  this->forManyShots([](const auto& shot, auto& dice, double scale) {
    const auto u = dice.between(0, 1);
    const auto v = dice.between(0, 1);
    const double halfHeight = std::tan(double{shot.fov} / 2);
    const Vector3d toScreen =
        shot.toWorld * Vector3d{(2.0 * u - 1) * halfHeight * shot.aspect, (1 - 2.0 * v) * halfHeight, -1};
    auto camera = shot.camera();
    camera.setRay(u, v);
    EXPECT_EQ(camera.ray.start, shot.eye);
    EXPECT_TRUE(near(camera.ray.dir, fromEigen(toScreen.normalized()), shot.tolerance));

    const auto seen =
        camera.project(fromEigen(toEigen(shot.eye) + 3 * scale * toScreen).template as<TypeParam>());
    ASSERT_TRUE(seen);
    EXPECT_TRUE(near(cVectorD{seen->u, seen->v, seen->depth / scale}, {u, v, 3}, shot.tolerance));
    EXPECT_FALSE(camera.project(shot.eye * 2 - shot.at));
    EXPECT_FALSE(camera.project(shot.eye));
  });
}

TYPED_TEST(tCameraTest, OrthographicRaysAreParallel) {
  this->forManyShots([](const auto& shot, auto& dice, double scale) {
    const auto height = dice.between(scale, 2 * scale);
    const auto u = dice.between(0, 1);
    const auto v = dice.between(0, 1);
    const auto camera = tCamera2<TypeParam>::orthographic(shot.eye, shot.at, shot.up, height, shot.aspect);
    const Vector3d start =
        toEigen(shot.eye) + shot.toWorld * Vector3d{(u - 0.5) * shot.aspect, 0.5 - v, 0} * height;
    const auto ray = camera.rayThrough(u, v);
    EXPECT_TRUE(near(ray.start, fromEigen(start), shot.tolerance * scale));
    EXPECT_TRUE(near(ray.dir, fromEigen(-shot.toWorld.col(2)), shot.tolerance));
    const auto seen = camera.project(ray.at(static_cast<TypeParam>(2 * scale)));
    ASSERT_TRUE(seen);
    EXPECT_TRUE(near(cVectorD{seen->u, seen->v, seen->depth / scale}, {u, v, 2}, shot.tolerance));
  });
}

TYPED_TEST(tCameraTest, RotateAddsToAYawAboutUpAndAPitchThatStopsAtThePoles) {
  this->forManyShots([](const auto& shot, auto& dice, double /*scale*/) {
    const auto before = shot.camera();
    const Vector3d up = toEigen(shot.up).normalized();
    const double dip = std::atan2(shot.toWorld.col(2).dot(up), shot.toWorld.col(1).dot(up));
    auto camera = before;
    double yaw = 0;
    double pitch = 0;
    for (int step = 0; step < 8; ++step) {
      const auto dTheta = dice.between(-1, 1);
      const auto dPhi = dice.between(-1, 1);
      camera.rotate(dTheta, dPhi);
      yaw += dTheta;
      pitch = std::clamp(dip + pitch + dPhi, -halfTurn / 2, halfTurn / 2) - dip;
      const Eigen::Matrix3d turn{AngleAxisd{-yaw, up} * AngleAxisd{-pitch, shot.toWorld.col(0)}};
      expectTurned(camera, before, turn, shot.tolerance);
      // Resizing the picture must not disturb the angles.
      camera.setAspect(3);
      camera.setAspect(shot.aspect);
    }
    EXPECT_EQ(camera.loc, shot.eye);
    camera.reset();
    expectTurned(camera, before, Eigen::Matrix3d::Identity(), shot.tolerance);
  });
}

TYPED_TEST(tCameraTest, TransformMovesThePlaceAsAPointAndTheAxesAsDirections) {
  this->forManyShots([](const auto& shot, auto& dice, double scale) {
    auto t = dice.transform();
    t.offset = dice.vector(scale);
    auto camera = shot.camera();
    camera.transform(t);
    EXPECT_TRUE(near(camera.loc, fromEigen(toEigen(t) * toEigen(shot.eye)), shot.tolerance * scale));
    expectTurned(camera, shot.camera(), toEigen(t).linear(), shot.tolerance);
  });
}

TYPED_TEST(tCameraTest, MoveGoesAlongTheCentralRay) {
  this->forManyShots([](const auto& shot, auto& dice, double scale) {
    auto camera = shot.camera();
    camera.dir *= 7;
    const auto distance = dice.between(-scale, scale);
    camera.move(distance);
    EXPECT_TRUE(near(camera.loc, fromEigen(toEigen(shot.eye) - shot.toWorld.col(2) * distance),
                     shot.tolerance * scale));
  });
}

TYPED_TEST(tCameraTest, FieldOfViewIsTheAngleFromTopToBottom) {
  this->forManyShots([](const auto& shot, auto& dice, double /*scale*/) {
    auto camera = shot.camera();
    EXPECT_NEAR(camera.fov(), shot.fov, shot.tolerance);
    const auto fov = dice.between(0.5, 2.5);
    camera.setFov(fov);
    EXPECT_NEAR(toEigen(camera.rayThrough(0.5, 0).dir).dot(toEigen(camera.rayThrough(0.5, 1).dir)),
                std::cos(double{fov}), shot.tolerance);
    EXPECT_NEAR(camera.aspect(), shot.aspect, shot.tolerance);
  });
}

TYPED_TEST(tCameraTest, AFramedBoxIsCenteredAndJustFits) {
  this->forManyShots([](const auto& shot, auto& dice, double scale) {
    tBox<TypeParam> box;
    for (int point = 0; point < 4; ++point) box.grow(dice.vector(scale));
    auto camera = shot.camera();
    camera.parallel = dice.whole(0, 1) == 1;
    camera.setFov(0.5);
    camera.frame(box);
    double farthestOut = 0;
    for (int index = 0; index < 8; ++index) {
      const auto seen = camera.project(box.corner(index));
      ASSERT_TRUE(seen);
      farthestOut = std::max({farthestOut, abs(seen->u - 0.5), abs(seen->v - 0.5)});
    }
    // Only an eye that would be too near, as for a thin box seen end on, stays farther off.
    const bool heldBack = !camera.parallel && length(camera.loc - box.center()) < 0.61 * length(box.size());
    EXPECT_LE(farthestOut, 0.5 + shot.tolerance);
    EXPECT_TRUE(heldBack || farthestOut >= 0.5 - shot.tolerance) << farthestOut;
    EXPECT_TRUE(near(normalize(box.center() - camera.loc), fromEigen(-shot.toWorld.col(2)), shot.tolerance));
  });
}

TYPED_TEST(tCameraTest, LookingAlongUpOrAtTheEyeStillGivesSquareAxes) {
  this->forManyShots([](const auto& shot, auto& /*dice*/, double /*scale*/) {
    const auto forward = shot.at - shot.eye;
    const auto make = [&](const auto& at, const auto& up) {
      return tCamera2<TypeParam>::lookAt(shot.eye, at, up, static_cast<TypeParam>(2 * std::atan(0.5)), 1);
    };
    for (const auto& camera : {make(shot.at, forward), make(shot.at, -forward), make(shot.eye, shot.up),
                               make(shot.at, tVector<TypeParam>::O)}) {
      const Eigen::Matrix3d axes =
          toEigen(tTransform<TypeParam>{camera.right, camera.down, camera.dir}).linear();
      EXPECT_TRUE(axes.isUnitary(64 * epsilon<TypeParam>)) << camera;
      EXPECT_GT(axes.determinant(), 0);
    }
  });
}

}  // namespace
}  // namespace raywick
