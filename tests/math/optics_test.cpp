// Mirrors, glass and sRGB, against the laws and the standard in their textbook forms.
#include "math/support.hpp"
#include "raywick/image/color.hpp"

namespace raywick {
namespace {

template <class T>
class tOptics : public testing::Test {};
TYPED_TEST_SUITE(tOptics, cRealTypes);

TYPED_TEST(tOptics, RaysFollowSnellAndFresnel) {
  using T = TypeParam;
  constexpr double tolerance = 200 * epsilon<T>;
  tDice<T> dice;
  tDice<double> turns;
  for (int trial = 0; trial < 5000; ++trial) {
    const cTransformD frame = turns.rotation();
    const auto way = [&](double angle, double climb) {
      return frame.direction({std::sin(angle), climb * std::cos(angle), 0});
    };
    const double in = dice.between(0.01, 1.5);
    const T ratio = dice.between(0.4, 2.5);
    const tVector<T> dir = way(in, -1).template as<T>();
    const tVector<T> normal = frame.yAxis.as<T>();
    ASSERT_EQ(facing(dir, normal), normal);
    ASSERT_EQ(facing(dir, -normal), normal);
    ASSERT_TRUE(near(reflect(dir, normal), way(in, 1), tolerance));

    const tRefraction<T> bent = refract(dir, normal, ratio);
    const double sineOut = ratio * std::sin(in);
    // At the critical angle, the result is infinitely sensitive to its inputs.
    if (abs(sineOut - 1) < 0.01) continue;
    ASSERT_EQ(bent.passes, sineOut < 1);
    if (sineOut > 1) {
      ASSERT_EQ(bent.reflectance, 1);
      continue;
    }
    const double out = std::asin(sineOut);
    const double across = std::sin(in - out) / std::sin(in + out);
    const double within = std::tan(in - out) / std::tan(in + out);
    ASSERT_TRUE(near(bent.dir, way(out, -1), tolerance));
    ASSERT_NEAR(bent.reflectance, (across * across + within * within) / 2, tolerance);
  }
}

TEST(Optics, GlassReflectsFourPercentHeadOnAndAllAtAGrazingAngle) {
  EXPECT_NEAR(refract(-cVector::Y, cVector::Y, 1 / 1.5F).reflectance, 0.04, 1e-6);
  EXPECT_EQ(refract(cVector::X, cVector::Y, 1 / 1.5F).reflectance, 1);
  EXPECT_EQ(refract(cVector::X, cVector::Y, 1).reflectance, 1);
}

TEST(Srgb, StaysWithinATenthOfALevelOfTheStandard) {
  for (int step = 0; step <= 100000; ++step) {
    const double light = std::pow(step / 1e5, 2);
    const double encoded = light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
    ASSERT_NEAR(srgbLevel(static_cast<float>(light)), 255 * encoded, 0.1) << light;
  }
}

TEST(Srgb, LightOutOfRangeIsBlackOrWhite) {
  EXPECT_EQ(toPixel({-1, 1, 7}), packPixel(0, 255, 255));
  EXPECT_EQ(toPixel({std::nanf(""), infinity, -infinity}), packPixel(0, 255, 0));
}

}  // namespace
}  // namespace raywick
