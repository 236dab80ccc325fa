// Vectors, transforms and rays, against Eigen.
#include "math/eigen.hpp"

namespace raywick {
namespace {

template <class T>
class tAgainstEigen : public testing::Test {
 protected:
  /// Runs `check(dice, scale, tolerance)` on many inputs at each scale, up to the first failure.
  template <class Check>
  void forManyInputs(const Check& check) {
    atEachScale<T>(1000, [&](tDice<T>& dice, double scale) { check(dice, scale, 16 * epsilon<T>); });
  }
};
TYPED_TEST_SUITE(tAgainstEigen, cRealTypes);

template <class T>
void expectNear(const tTransform<T>& actual, const Eigen::Affine3d& expected, double ofMatrix,
                double ofOffset) {
  for (int index = 0; index < 3; ++index) {
    EXPECT_TRUE(near(actual.column(index), fromEigen(expected.linear().col(index)), ofMatrix));
  }
  EXPECT_TRUE(near(actual.offset, fromEigen(expected.translation()), ofOffset));
}

/// How much a matrix can magnify relative errors.
double conditionOf(const Eigen::Matrix3d& matrix) { return matrix.norm() * matrix.inverse().norm(); }

TYPED_TEST(tAgainstEigen, VectorArithmetic) {
  this->forManyInputs([](auto& dice, double scale, double tolerance) {
    const auto a = dice.vector(scale);
    const auto b = dice.vector(scale);
    const auto factor = dice.between(0.5, 2);
    const Eigen::Vector3d p = toEigen(a);
    const Eigen::Vector3d q = toEigen(b);
    const double slack = tolerance * scale;
    EXPECT_TRUE(near(a + b, fromEigen(p + q), slack));
    EXPECT_TRUE(near(a - b, fromEigen(p - q), slack));
    EXPECT_TRUE(near(-a, fromEigen(-p), 0));
    EXPECT_TRUE(near(a * factor, fromEigen(p * factor), slack));
    EXPECT_TRUE(near(factor * a, fromEigen(p * factor), slack));
    EXPECT_TRUE(near(a / factor, fromEigen(p / factor), slack));
    EXPECT_TRUE(near(a * b, fromEigen(p.cwiseProduct(q)), slack * scale));
    EXPECT_TRUE(near(a / b, fromEigen(p.cwiseQuotient(q)), tolerance * p.cwiseQuotient(q).norm()));
    EXPECT_TRUE(near(minimum(a, b), fromEigen(p.cwiseMin(q)), 0));
    EXPECT_TRUE(near(maximum(a, b), fromEigen(p.cwiseMax(q)), 0));
    auto changed = a;
    (((changed += b) *= factor) -= a) /= 2;
    EXPECT_TRUE(near(changed, fromEigen(((p + q) * factor - p) / 2), slack));
  });
}

TYPED_TEST(tAgainstEigen, VectorGeometry) {
  this->forManyInputs([](auto& dice, double scale, double tolerance) {
    const auto a = dice.vector(scale);
    const auto b = dice.vector(scale);
    EXPECT_NEAR(dot(a, b), toEigen(a).dot(toEigen(b)), tolerance * scale * scale);
    EXPECT_TRUE(near(cross(a, b), fromEigen(toEigen(a).cross(toEigen(b))), tolerance * scale * scale));
    EXPECT_NEAR(length(a), toEigen(a).norm(), tolerance * scale);
    EXPECT_TRUE(near(normalize(a), fromEigen(toEigen(a).normalized()), tolerance));
    const auto [across, upward] = perpendiculars(normalize(a));
    EXPECT_TRUE(toEigen(tTransform<TypeParam>{across, upward, normalize(a)}).linear().isUnitary(tolerance));
    EXPECT_TRUE(near(normalize(a), fromEigen(toEigen(across).cross(toEigen(upward))), tolerance));
  });
}

TYPED_TEST(tAgainstEigen, PointsDirectionsAndNormals) {
  this->forManyInputs([](auto& dice, double scale, double tolerance) {
    const auto t = dice.transform(scale);
    const auto v = dice.unit();
    const Eigen::Affine3d affine = toEigen(t);
    const Eigen::Matrix3d matrix = affine.linear();
    EXPECT_TRUE(near(t.point(v), fromEigen(affine * toEigen(v)), tolerance * scale));
    EXPECT_TRUE(near(t.direction(v), fromEigen(matrix * toEigen(v)), tolerance * scale));
    const Eigen::Vector3d normal = matrix.inverse().transpose() * toEigen(v);
    EXPECT_TRUE(near(t.normal(v), fromEigen(normal.normalized()), tolerance * conditionOf(matrix)));
    if (scale == 1) {
      EXPECT_NEAR(t.determinant(), matrix.determinant(), tolerance);
    }
  });
}

TYPED_TEST(tAgainstEigen, ProductsAndCompositions) {
  this->forManyInputs([](auto& dice, double scale, double tolerance) {
    using cT = tTransform<TypeParam>;
    const cT a = dice.transform(scale);
    const cT b = dice.transform();
    expectNear(a * b, toEigen(a) * toEigen(b), tolerance * scale, tolerance * scale);
    const auto factors = dice.vector(scale);
    const auto shift = dice.vector(scale);
    expectNear(compose({b, cT::scale(factors), cT::translate(shift)}),
               Eigen::Translation3d{toEigen(shift)} * Eigen::Scaling(toEigen(factors)) * toEigen(b),
               tolerance * scale, tolerance * scale);
  });
}

TYPED_TEST(tAgainstEigen, RotationsAboutAnAxisOfAnyLength) {
  this->forManyInputs([](auto& dice, double scale, double tolerance) {
    const auto axis = dice.vector(scale * scale);
    const auto angle = dice.between(-10, 10);
    expectNear(tTransform<TypeParam>::rotate(axis, angle),
               Eigen::Affine3d{Eigen::AngleAxisd{angle, toEigen(axis).normalized()}}, tolerance, 0);
    const int index = dice.whole(0, 2);
    const Eigen::Affine3d expected{Eigen::AngleAxisd{angle, Eigen::Vector3d::Unit(index)}};
    expectNear(tTransform<TypeParam>::rotate(index, angle), expected, tolerance, 0);
    expectNear(tTransform<TypeParam>::rotate("xyz"[index], angle), expected, tolerance, 0);
  });
}

template <class T>
void expectInverts(const tTransform<T>& t, double tolerance) {
  const double condition = conditionOf(toEigen(t).linear());
  const std::optional<tTransform<T>> back = t.inverse();
  // Only a matrix that is within rounding of a singular one may be refused.
  if (!back && tolerance * condition > 0.05) return;
  ASSERT_TRUE(back) << t;
  const Eigen::Affine3d expected = toEigen(t).inverse();
  const double slack = tolerance * condition * expected.linear().norm();
  expectNear(*back, expected, slack, slack * toEigen(t.offset).norm());
}

TYPED_TEST(tAgainstEigen, Inverses) {
  this->forManyInputs(
      [](auto& dice, double scale, double tolerance) { expectInverts(dice.transform(scale), tolerance); });
}

TYPED_TEST(tAgainstEigen, InversesWithZeroAndTinyPivots) {
  this->forManyInputs([](auto& dice, double scale, double tolerance) {
    auto t = dice.transform(scale);
    t.xAxis.x *= static_cast<TypeParam>(epsilon<TypeParam>);
    expectInverts(t, tolerance);
    t.xAxis.x = t.yAxis.y = t.zAxis.z = 0;
    expectInverts(t, tolerance);
    t.xAxis.y = t.yAxis.z = t.zAxis.x = 0;
    expectInverts(t, tolerance);
  });
}

TYPED_TEST(tAgainstEigen, InversesOfFlatAndThinTransforms) {
  this->forManyInputs([](auto& dice, double scale, double tolerance) {
    using cT = tTransform<TypeParam>;
    const auto thin = static_cast<TypeParam>(1e3 * epsilon<TypeParam>);
    for (const tVector<TypeParam>& squash : {tVector<TypeParam>{1, 1, thin}, {1, thin, thin}}) {
      const cT t =
          compose({dice.rotation(), cT::scale(squash * static_cast<TypeParam>(scale)), dice.rotation()});
      const std::optional<cT> back = t.inverse();
      ASSERT_TRUE(back) << t;
      // Eigen's own inverse uses cofactors, which lose too much here. Its product is the judge instead.
      expectNear(cT::identity(), toEigen(t) * toEigen(*back), tolerance / thin, 0);
    }
  });
}

TYPED_TEST(tAgainstEigen, InversesWithAxesOfFarApartSizes) {
  this->forManyInputs([](auto& dice, double scale, double tolerance) {
    using cT = tTransform<TypeParam>;
    const cT t = dice.rotation() * cT::scale(cVectorD{scale, 1, 1 / scale}.as<TypeParam>());
    const std::optional<cT> back = t.inverse();
    ASSERT_TRUE(back) << t;
    const Eigen::Matrix3d expected = toEigen(t).linear().inverse();
    for (int row = 0; row < 3; ++row) {
      EXPECT_TRUE(near(back->row(row), fromEigen(expected.row(row)), tolerance * expected.row(row).norm()));
    }
  });
}

TYPED_TEST(tAgainstEigen, SingularTransformsHaveNoInverse) {
  this->forManyInputs([](auto& dice, double scale, double /*tolerance*/) {
    using cT = tTransform<TypeParam>;
    const auto a = dice.vector(scale);
    const auto b = dice.vector(scale);
    // With two columns nearly alike, what is left of the third is far smaller than the rounding before it.
    const auto likeA = a + b / 500;
    const auto factor = dice.between(-3, 3);
    for (const cT& t : {cT{a, b, a * factor + b}, cT{a, a * factor, b}, cT{a, {}, b}, cT{{}, {}, {}},
                        cT{a, likeA, likeA * factor}, cT{a, likeA, likeA - a},
                        cT::fromRows(a, b, a * factor + b), cT::fromRows(a, likeA, likeA * factor)}) {
      const Eigen::Matrix3d matrix = toEigen(t).linear() / scale;
      ASSERT_LE(abs(matrix.determinant()), 100 * epsilon<TypeParam>);
      EXPECT_FALSE(t.inverse()) << t;
    }
  });
}

TYPED_TEST(tAgainstEigen, TransformedRays) {
  this->forManyInputs([](auto& dice, double scale, double tolerance) {
    const auto t = dice.transform(scale);
    const tRay<TypeParam> ray{dice.vector(), dice.vector(scale)};
    const tRay<TypeParam> moved = ray.transformed(t);
    const Eigen::Vector3d stretched = toEigen(t).linear() * toEigen(ray.dir);
    const double slack = tolerance * scale / stretched.norm();
    EXPECT_TRUE(near(moved.start, fromEigen(toEigen(t) * toEigen(ray.start)), tolerance * scale));
    EXPECT_TRUE(near(moved.dir, fromEigen(stretched.normalized()), slack));
    EXPECT_NEAR(moved.distmult * stretched.norm(), 1, slack);
  });
}

}  // namespace
}  // namespace raywick
