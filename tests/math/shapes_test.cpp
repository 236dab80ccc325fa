// Each shape against brute force: a walk along the ray, in doubles, that knows only which side it is on.
#include <functional>

#include "math/support.hpp"

namespace raywick {
namespace {

/// A surface as the place where `side` changes sign, trimmed to where `margin` is positive.
struct cImplicit {
  std::function<double(const cVectorD&)> side;
  std::function<double(const cVectorD&)> margin = [](const cVectorD&) { return 1.0; };

  cVectorD normalAt(const cVectorD& point, double step) const {
    const auto slope = [&](const cVectorD& axis) {
      return side(point + axis * step) - side(point - axis * step);
    };
    return normalize(cVectorD{slope(cVectorD::X), slope(cVectorD::Y), slope(cVectorD::Z)});
  }
};

constexpr double walkLength = 12;  // In units of the scale: past all of any shape but a plane.
constexpr double stride = 0.004;

/// The first crossing, infinity if there is none, or nothing if it is too close to call.
std::optional<double> walk(const cImplicit& surface, const cRayD& ray, double scale) {
  const auto sideAt = [&](double distance) { return surface.side(ray.at(distance * scale)) / scale; };
  double before = sideAt(0);
  for (int step = 1; step * stride < walkLength; ++step) {
    double low = (step - 1) * stride;
    double high = step * stride;
    const double after = sideAt(high);
    const bool runsAlong = abs(after - before) < stride / 10;
    const bool turnsBack = (after - before) * (before - sideAt(low - stride)) < 0;
    if (abs(before) < stride && (runsAlong || turnsBack)) return std::nullopt;
    if ((before < 0) != (after < 0)) {
      for (int halving = 0; halving < 50; ++halving) {
        const double middle = (low + high) / 2;
        ((sideAt(middle) < 0) == (before < 0) ? low : high) = middle;
      }
      const double margin = surface.margin(ray.at(low * scale));
      if (abs(margin) < 1e-3 || low < 1e-3) return std::nullopt;
      if (margin > 0) return low * scale;
    }
    before = after;
  }
  return infinity;
}

template <class T>
class tShapes : public testing::Test {
 protected:
  /// `make(dice, scale)` gives a random shape near the origin, and the same one as a cImplicit.
  template <class Make>
  void expectAgreement(const Make& make) {
    int hits = 0;
    int misses = 0;
    atEachScale<T>(1500, [&](tDice<T>& dice, double scale) {
      const auto [shape, surface] = make(dice, scale);
      const tVector<T> start = dice.vector(dice.whole(0, 1) == 0 ? scale : 3 * scale);
      const tRay<T> ray{start, dice.vector(0.7 * scale) - start};
      const std::optional<double> expected = walk(surface, exact(ray), scale);
      if (!expected) return;
      ++(*expected == infinity ? misses : hits);
      expectHit(shape, surface, ray, *expected, scale);
    });
    EXPECT_GT(hits, 150);
    EXPECT_GT(misses, 150);
  }

 private:
  template <class Shape>
  static void expectHit(const Shape& shape, const cImplicit& surface, const tRay<T>& ray, double expected,
                        double scale) {
    const T actual = shape.intersect(ray);
    if (expected == infinity) {
      EXPECT_GT(actual, (walkLength - 2 * stride) * scale) << shape << ", " << ray;
      return;
    }
    const double tolerance = 2000 * epsilon<T> * scale;
    ASSERT_NEAR(actual, expected, tolerance) << shape << ", " << ray;
    const cVectorD point = exact(ray).at(expected);
    EXPECT_TRUE(near(shape.normalAt(point.as<T>()), surface.normalAt(point, 1e-7 * scale), 1e-3)) << shape;
    if constexpr (requires { shape.bounds(); }) {
      const cBoxD box = exact(shape.bounds());
      EXPECT_TRUE(near(minimum(maximum(point, box.min), box.max), point, tolerance)) << shape;
    }
  }
};
TYPED_TEST_SUITE(tShapes, cRealTypes);

TYPED_TEST(tShapes, Spheres) {
  this->expectAgreement([](auto& dice, double scale) {
    const tSphere<TypeParam> sphere{dice.vector(scale / 2), dice.between(0.1 * scale, scale)};
    return std::pair{sphere, cImplicit{[s = exact(sphere)](const cVectorD& p) {
                       return length(p - s.center) - s.radius;
                     }}};
  });
}

TYPED_TEST(tShapes, Planes) {
  this->expectAgreement([](auto& dice, double scale) {
    const tPlane<TypeParam> plane{dice.vector(scale), dice.vector(5)};
    return std::pair{plane, cImplicit{[s = exact(plane)](const cVectorD& p) {
                       return dot(p - s.point, normalize(s.normal));
                     }}};
  });
}

TYPED_TEST(tShapes, Triangles) {
  this->expectAgreement([](auto& dice, double scale) {
    const tTriangle<TypeParam> triangle{dice.vector(scale), dice.vector(scale), dice.vector(scale)};
    const cTriangleD t = exact(triangle);
    const cVectorD front = normalize(cross(t.b - t.a, t.c - t.a));
    const auto margin = [=](const cVectorD& p) {
      const auto within = [&](const cVectorD& from, const cVectorD& to) {
        return dot(cross(normalize(to - from), p - from), front) / scale;
      };
      return std::min({within(t.a, t.b), within(t.b, t.c), within(t.c, t.a)});
    };
    return std::pair{triangle, cImplicit{[=](const cVectorD& p) { return dot(p - t.a, front); }, margin}};
  });
}

TYPED_TEST(tShapes, ConesAndCylinders) {
  this->expectAgreement([](auto& dice, double scale) {
    tCone<TypeParam> cone{dice.vector(scale), dice.between(0.1 * scale, scale), dice.vector(scale),
                          dice.between(0.1 * scale, scale)};
    const int kind = dice.whole(0, 3);
    if (kind == 0) cone.apexRadius = cone.baseRadius;
    if (kind == 1) cone.apexRadius = 0;
    const cConeD c = exact(cone);
    const cVectorD axis = c.apex - c.base;
    const auto share = [=](const cVectorD& p) { return dot(p - c.base, axis) / dot(axis, axis); };
    const auto side = [=](const cVectorD& p) {
      return length(p - c.base - axis * share(p)) - (c.baseRadius + (c.apexRadius - c.baseRadius) * share(p));
    };
    return std::pair{cone,
                     cImplicit{side, [=](const cVectorD& p) { return std::min(share(p), 1 - share(p)); }}};
  });
}

TYPED_TEST(tShapes, Boxes) {
  this->expectAgreement([](auto& dice, double scale) {
    const tVector<TypeParam> least = cVectorD{1, 1, 1}.as<TypeParam>() * static_cast<TypeParam>(scale / 5);
    tBox<TypeParam> box{-least, least};
    box.grow(dice.vector(scale));
    const auto side = [b = exact(box)](const cVectorD& p) {
      const cVectorD out = maximum(b.min - p, p - b.max);
      return std::max({out.x, out.y, out.z});
    };
    return std::pair{box, cImplicit{side}};
  });
}

TEST(Sphere, ASmallOneFarAwayIsACleanDisc) {
  const cSphere sphere{{0, 0, -1e5F}, 1};
  for (int x = -120; x <= 120; ++x) {
    for (int y = -120; y <= 120; ++y) {
      const cVector aim{static_cast<float>(x) / 100, static_cast<float>(y) / 100, -1e5F};
      if (abs(std::hypot(x, y) - 100) < 0.1) continue;
      ASSERT_EQ(sphere.intersect({cVector::O, aim}) < infinity, std::hypot(x, y) < 100) << aim;
    }
  }
}

TEST(Sphere, TouchesOnlyWithinReach) {
  const cSphere sphere{{0, 0, 5}, 1};
  EXPECT_FALSE(sphere.touches({}, 3.9F));
  EXPECT_TRUE(sphere.touches({}, 4.1F));
  EXPECT_TRUE(sphere.touches({}, infinity));
  EXPECT_TRUE(sphere.touches({{0, 0, 5.5F}, cVector::Z}, 0.1F));
  EXPECT_FALSE(sphere.touches({{0, 0, 6.1F}, cVector::Z}, 100));
  EXPECT_FALSE(sphere.touches({{1.1F, 0, 0}, cVector::Z}, 100));
}

TEST(Shapes, TextureCoordinates) {
  const auto is = [](const cUv& uv, double u, double v) {
    return near(cVector{uv.u, uv.v, 0}, {u, v, 0}, 1e-6);
  };
  const cSphere globe{{1, 1, 1}, 2};
  EXPECT_TRUE(is(globe.uvAt({1, 1, 3}), 0.5, 0.5));
  EXPECT_TRUE(is(globe.uvAt({3, 1, 1}), 0.75, 0.5));
  EXPECT_TRUE(is(globe.uvAt({1, 3, 1}), 0.5, 1));
  EXPECT_TRUE(is(cTriangle{{1, 1, 0}, {5, 1, 0}, {1, 3, 0}}.uvAt({2, 2, 0}), 0.25, 0.5));
  EXPECT_TRUE(is(cPlane{{1, 1, 0}, {0, 0, 3}}.uvAt({3, 4, 0}), 2, 3));
  EXPECT_TRUE(is(cCone{cVector::O, 1, {0, 0, 4}, 1}.uvAt({0, 1, 1}), 0.75, 0.25));
}

TEST(Cone, MeetsRaysAlongItsAxisAndItsWall) {
  const cCone cone{cVector::O, 1, cVector::Y, 0};
  EXPECT_NEAR(cone.intersect({{0.25F, 3, 0}, -cVector::Y}), 2.25, 1e-6);
  EXPECT_NEAR(cone.intersect({{0, 3, 0}, -cVector::Y}), 2, 1e-6);
  // Parallel to the far wall, the quadratic has only one root.
  EXPECT_NEAR(cone.intersect({{-1.5F, 1.5F, 0}, {1, -1, 0}}), std::sqrt(2), 1e-6);
  const cCone pipe{cVector::O, 1, cVector::Y, 1};
  EXPECT_EQ(pipe.intersect({{0, 3, 0}, -cVector::Y}), infinity);
  EXPECT_EQ(pipe.intersect({{0.5F, 3, 0}, -cVector::Y}), infinity);
}

TEST(Cone, AThinOneFarAwayKeepsItsWidth) {
  const cCone wire{{0, -1, -1e4F}, 0.01F, {0, 1, -1e4F}, 0.01F};
  EXPECT_NEAR(wire.intersect({cVector::O, {0.0099F, 0.5F, -1e4F}}), 1e4, 0.01);
  EXPECT_EQ(wire.intersect({cVector::O, {0.0101F, 0.5F, -1e4F}}), infinity);
}

TEST(Cone, BoundsJustHoldBothRims) {
  // Each rim reaches 4/5 of its radius along x, 3/5 along y, and all of it along z.
  const cBox box = cCone{cVector::O, 5, {30, 40, 0}, 10}.bounds();
  EXPECT_TRUE(near(box.min, {-4, -3, -10}, 1e-5));
  EXPECT_TRUE(near(box.max, {38, 46, 10}, 1e-5));
}

TEST(Box, StartsEmptyGrowsAndTransforms) {
  cBox box;
  EXPECT_TRUE(box.empty());
  EXPECT_FALSE(box.contains(cVector::O));
  EXPECT_TRUE(box.transformed(cTransform::scale(2)).empty());
  box.grow(cVector{1, 2, 3});
  box.grow(cBox{});
  box.grow(cBox{cVector::O, cVector::X});
  EXPECT_EQ(box, (cBox{cVector::O, {1, 2, 3}}));
  EXPECT_TRUE(box.contains({1, 1, 0}));
  EXPECT_FALSE(box.contains({1, 2.5F, 0}));
  EXPECT_FALSE(box.contains({1, std::nanf(""), 0}));
  EXPECT_EQ(box.transformed(cTransform::fromRows({1, -1, 0}, {1, 1, 0}, cVector::Z, cVector::Z)),
            (cBox{{-2, 0, 1}, {1, 3, 4}}));
}

TEST(Box, MeetsRaysAlongTheAxesAndWhenItIsFlat) {
  const cBox box{cVector::O, {1, 0, 1}};
  EXPECT_EQ(box.intersect({{0.5F, 2, 0.5F}, -cVector::Y}), 2);
  EXPECT_EQ(box.intersect({{1.5F, 2, 0.5F}, -cVector::Y}), infinity);
  EXPECT_EQ(box.intersect({{0.5F, 2, 0.5F}, cVector::Y}), infinity);
}

TEST(Shapes, WithNoSurfaceAreNeverHit) {
  const cRay ray{{0, 0, 5}, -cVector::Z};
  EXPECT_EQ(cBox{}.intersect(ray), infinity);
  EXPECT_EQ((cSphere{cVector::O, 0}.intersect(ray)), infinity);
  EXPECT_EQ((cTriangle{-cVector::X, cVector::O, cVector::X}.intersect(ray)), infinity);
  EXPECT_EQ((cCone{cVector::O, 1, cVector::O, 1}.intersect(ray)), infinity);
  EXPECT_EQ((cCone{-cVector::Y, 0, cVector::Y, 0}.intersect(ray)), infinity);
  EXPECT_EQ(cPlane::through(-cVector::X, cVector::O, cVector::X).intersect(ray), infinity);
  EXPECT_EQ(cPlane{}.intersect(ray), infinity);
}

}  // namespace
}  // namespace raywick
