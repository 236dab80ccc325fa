// The projection pipeline, against matrices built in Eigen, the camera's rays, and brute force.
#include "math/eigen.hpp"

namespace raywick {
namespace {

using Eigen::Matrix4d;
using Eigen::Vector3d;

constexpr int width = 640;
constexpr int height = 360;

/// A camera as a graphics course states it: an eye, three axes, and a window on the near plane.
struct cCourseCamera {
  Eigen::Affine3d toWorld;
  double left, right, bottom, top, front, back;
  bool parallel;

  template <class T>
  static cCourseCamera random(tDice<T>& dice, double scale) {
    Eigen::Affine3d toWorld{Eigen::AngleAxisd{dice.between(-3, 3), toEigen(dice.unit()).normalized()}};
    toWorld.translation() = toEigen(dice.vector(scale));
    const double left = dice.between(-1.5, 0.5) * scale;
    const double bottom = dice.between(-1.5, 0.5) * scale;
    return {toWorld,
            left,
            left + dice.between(1, 2) * scale,
            bottom,
            bottom + dice.between(1, 2) * scale,
            dice.between(0.5, 1) * scale,
            dice.between(5, 9) * scale,
            dice.whole(0, 1) == 1};
  }

  template <class T>
  tCamera2<T> camera() const {
    const auto inWorld = [this](const Vector3d& v) { return fromEigen(toWorld.linear() * v).as<T>(); };
    const Vector3d middle{(left + right) / 2, (bottom + top) / 2, 0};
    const Vector3d ahead{0, 0, -front};
    tCamera2<T> made{fromEigen(toWorld * (parallel ? middle : Vector3d::Zero())).as<T>(),
                     inWorld(parallel ? ahead : middle + ahead), inWorld({right - left, 0, 0}),
                     inWorld({0, bottom - top, 0})};
    made.parallel = parallel;
    return made;
  }

  /// The textbook's way: squeeze the pyramid into a box, and then move and scale the box onto the cube.
  Matrix4d worldToClip() const {
    Matrix4d squeeze = Matrix4d::Identity();
    if (!parallel) squeeze << front, 0, 0, 0, 0, front, 0, 0, 0, 0, front + back, front * back, 0, 0, -1, 0;
    const Eigen::Affine3d toCube =
        Eigen::Scaling(2 / (right - left), 2 / (top - bottom), 2 / (front - back)) *
        Eigen::Translation3d{-(left + right) / 2, -(bottom + top) / 2, (front + back) / 2};
    return toCube.matrix() * squeeze * toWorld.inverse().matrix();
  }
};

template <class T>
class cProjection : public testing::Test {};
TYPED_TEST_SUITE(cProjection, cRealTypes);

TYPED_TEST(cProjection, AgreesWithMatricesBuiltInEigen) {
  using T = TypeParam;
  atEachScale<T>(300, [](tDice<T>& dice, double scale) {
    const cCourseCamera course = cCourseCamera::random(dice, scale);
    tTransform<T> model = dice.transform();
    model.offset = dice.vector(3 * scale);
    const tDepthRange<T> depths{T(course.front), T(course.back)};
    const tProjector<T> projector = *tProjector<T>::of(course.camera<T>(), width, height, model, depths);

    const tVector<T> point = dice.vector(scale);
    const Eigen::Vector4d expected = course.worldToClip() * (toEigen(model) * toEigen(point)).homogeneous();
    const tClipPoint<T> actual = projector.toClip(point);
    const double unit = course.parallel ? 1 : scale;
    const double tolerance = 200 * epsilon<T> * unit;
    EXPECT_TRUE(near(tVector<T>{actual.x, actual.y, actual.z}, fromEigen(expected.head<3>()), tolerance));
    EXPECT_NEAR(actual.w, expected.w(), tolerance);

    const Vector3d device = expected.hnormalized();
    const bool isSeen = expected.w() > 0 && device.cwiseAbs().maxCoeff() <= 1;
    ASSERT_EQ(outcode(actual, depths) == 0, isSeen);
    if (!isSeen) return;
    EXPECT_NEAR(projector.placeOf(actual).x, (1 + device.x()) / 2 * width, 200 * epsilon<T> * width);
    EXPECT_NEAR(projector.placeOf(actual).y, (1 - device.y()) / 2 * height, 200 * epsilon<T> * height);
  });
}

TYPED_TEST(cProjection, APointLandsOnThePixelWhoseRayHitsIt) {
  using T = TypeParam;
  atEachScale<T>(1000, [](tDice<T>& dice, double scale) {
    tCamera2<T> camera = cCourseCamera::random(dice, scale).template camera<T>();
    // Mirrored, sheared and slanted cameras have rays too.
    camera.right = camera.right * T(dice.whole(0, 1) * 2 - 1) + camera.down * dice.between(-0.3, 0.3);
    camera.dir += camera.down * dice.between(-0.3, 0.3);
    const cPixelPlace pixel{dice.whole(0, width - 1), dice.whole(0, height - 1)};
    const tRay<T> ray = camera.rayThrough((T(pixel.x) + dice.between(0.02, 0.98)) / width,
                                          (T(pixel.y) + dice.between(0.02, 0.98)) / height);
    const tProjector<T> projector = *tProjector<T>::of(camera, width, height);
    const T distance = dice.between(0.5, 100) * T(scale);
    EXPECT_EQ(projector.pixelOf(ray.at(camera.parallel ? distance / 10 : distance)), pixel);
    EXPECT_EQ(projector.pixelOf(ray.at(-distance)), std::nullopt);
  });
}

TYPED_TEST(cProjection, ClippingAgreesWithWalkingAlongTheLine) {
  using T = TypeParam;
  int cutLines = 0;
  atEachScale<T>(150, [&](tDice<T>& dice, double scale) {
    const cCourseCamera course = cCourseCamera::random(dice, scale);
    const tDepthRange<T> depths{T(course.front), T(course.back)};
    const tProjector<T> projector = *tProjector<T>::of(course.camera<T>(), width, height, {}, depths);
    const auto somewhere = [&] {
      const Vector3d place{dice.between(-2, 2), dice.between(-2, 2), dice.between(-12, 4)};
      return fromEigen(course.toWorld * (place * scale)).as<T>();
    };
    const tVector<T> start = somewhere();
    const tVector<T> end = somewhere();
    const auto line = clip(projector.toClip(start), projector.toClip(end), depths);

    const Eigen::Vector4d from = course.worldToClip() * toEigen(start).homogeneous();
    const Eigen::Vector4d to = course.worldToClip() * toEigen(end).homogeneous();
    const auto at = [&](long double along) {
      return (from.cast<long double>() * (1 - along) + to.cast<long double>() * along).eval();
    };
    constexpr int steps = 1000;
    cDepthRangeD seen{infinity, -infinity};
    for (int step = 0; step <= steps; ++step) {
      const double along = static_cast<double>(step) / steps;
      const auto point = at(along);
      if (point.template head<3>().cwiseAbs().maxCoeff() <= point.w()) {
        seen = {std::min(seen.nearest, along), along};
      }
    }
    if (seen.farthest < 0) {
      EXPECT_TRUE(!line || line->to.along - line->from.along < 1.0 / steps);
      return;
    }
    ASSERT_TRUE(line);
    EXPECT_NEAR(line->from.along, seen.nearest, 1.01 / steps);
    EXPECT_NEAR(line->to.along, seen.farthest, 1.01 / steps);
    for (const tClippedEnd<T>& cut : {line->from, line->to}) {
      const Vector3d device = at(cut.along).hnormalized().template cast<double>();
      EXPECT_TRUE(near(divide(cut.point), fromEigen(device), 2000 * epsilon<T>));
    }
    cutLines += seen.nearest > 0 || seen.farthest < 1 ? 1 : 0;
  });
  EXPECT_GT(cutLines, 100);
}

/// From the origin along -Z at 90°, in a picture of 200 × 200.
cProjector squareProjector(const cDepthRange& depths = {}) {
  const cCamera2 camera{cVector::O, -cVector::Z, cVector::X * 2, cVector::Y * -2};
  return *cProjector::of(camera, 200, 200, {}, depths);
}

void expectLine(const std::optional<cPictureLine>& line, const cPicturePointD& from,
                const cPicturePointD& to) {
  constexpr double tolerance = 1e-3;
  ASSERT_TRUE(line);
  EXPECT_NEAR(std::hypot(line->from.x - from.x, line->from.y - from.y), 0, tolerance);
  EXPECT_NEAR(std::hypot(line->to.x - to.x, line->to.y - to.y), 0, tolerance);
}

TEST(Clipping, APointBehindTheEyeIsNotMirrored) {
  for (const float nearest : {0.0F, 1e-30F, 1e-6F, 0.5F}) {
    const cProjector projector = squareProjector({nearest});
    // From (0.25, -0.25) to the corner (1, -1) in device coordinates.
    expectLine(projector.lineOf({1, -1, -4}, {1, -1, 4}), {125, 125}, {200, 200});
    expectLine(projector.lineOf({1, -1, 4}, {1, -1, -4}), {200, 200}, {125, 125});
    EXPECT_FALSE(projector.lineOf({-1, 1, 2}, {-1, 1, 5}));
  }
}

TEST(Clipping, TheFarPlaneHoldsHoweverCloseTheNearPlaneIs) {
  for (const float nearest : {0.0F, 1e-9F}) {
    expectLine(squareProjector({nearest, 10}).lineOf({1, 0, -2}, {1, 0, -50}), {150, 100}, {110, 100});
    EXPECT_FALSE(squareProjector({nearest, 10}).pixelOf({0, 0, -10.001F}));
  }
  EXPECT_TRUE(squareProjector().pixelOf({0, 0, -1e30F}));
}

TEST(Clipping, EndsABillionPixelsAwayCrossThePictureInTheRightPlace) {
  constexpr float distant = 1 << 23;  // The line is y = x / 2 + 1 / 2, and floats hold both ends exactly.
  expectLine(squareProjector().lineOf({-distant, 0.5F - distant / 2, -1}, {distant, 0.5F + distant / 2, -1}),
             {0, 100}, {200, 0});
  expectLine(squareProjector().lineOf({-1e30F, 0.5F, -1}, {3e29F, 0.5F, -1}), {0, 50}, {200, 50});
  expectLine(squareProjector().lineOf({0, -1, 1e9F}, {0, -1, -1e9F}), {100, 200}, {100, 100});
}

TEST(Clipping, ALineThroughTheEyeIsADot) {
  expectLine(squareProjector().lineOf({1, 2, -4}, {-3, -6, 12}), {125, 50}, {125, 50});
  expectLine(squareProjector().lineOf({0, 0, 0}, {1, 2, -4}), {125, 50}, {125, 50});
  EXPECT_FALSE(squareProjector().lineOf({-1, 0, 0}, {1, 0, 0}));
  EXPECT_FALSE(squareProjector().pixelOf({0, 0, 0}));
}

TEST(Clipping, WhatIsNotFiniteIsNotSeen) {
  for (const float bad : {infinity, -infinity, std::nanf("")}) {
    for (const cVector& point : {cVector{bad, 0, -1}, cVector{0, 0, bad}}) {
      EXPECT_FALSE(squareProjector().pixelOf(point));
      EXPECT_FALSE(squareProjector().lineOf({0, 0, -1}, point));
    }
  }
}

TEST(Projector, NeedsPixelsAndACameraThatSeesSpace) {
  EXPECT_FALSE(cProjector::of({}, 0, height));
  EXPECT_FALSE(cProjector::of({cVector::O, cVector::X, cVector::X, cVector::Y}, width, height));
}

TEST(ParallelViews, ShowEachAxisWhereADrawingHasIt) {
  const double half = std::sqrt(0.5);     // Isometric axes are sqrt(2/3) long and 30° from level,
  const double rise = std::sqrt(1. / 6);  // which makes them this wide and this high.
  // For each view, where the model's right, up and front point in a picture with y up.
  const std::array<std::array<cVectorD, 3>, 4> expected{
      {{{{half, -rise, 0}, {0, 2 * rise, 0}, {-half, -rise, 0}}},
       {{{1, 0, 0}, {0, 0, 0}, {0, -1, 0}}},
       {{{1, 0, 0}, {0, 1, 0}, {0, 0, 0}}},
       {{{0, 0, 0}, {0, 1, 0}, {-1, 0, 0}}}}};
  const cBoxD box{{1, 2, 3}, {4, 9, 5}};
  for (const std::array<cVectorD, 3>& axes : {std::array{cVectorD::X, cVectorD::Y, cVectorD::Z},
                                              std::array{cVectorD::X, cVectorD::Z, -cVectorD::Y}}) {
    for (std::size_t view = 0; view < expected.size(); ++view) {
      const cCamera2D camera = parallelCamera(static_cast<cParallelView>(view), box, axes[1], 2);
      for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const cVectorD seen = worldToCamera(camera)->direction(axes[axis]);
        EXPECT_TRUE(near(cVectorD{seen.x, seen.y, 0}, expected[view][axis], 1e-12)) << view << ' ' << axis;
      }
      double reach = 0;
      for (int corner = 0; corner < 8; ++corner) {
        const cClipPointD point = cProjectorD::of(camera, 2, 1)->toClip(box.corner(corner));
        reach = std::max({reach, abs(point.x), abs(point.y)});
        EXPECT_GT(point.depth, 0);
      }
      EXPECT_NEAR(reach, 1, 1e-12);
    }
  }
}

}  // namespace
}  // namespace raywick
