// Every query of cTracer against testing every shape, with and without copies.
#include "plain_tracer.hpp"
#include "support.hpp"
#include "trace/copies.hpp"

namespace raywick {
namespace {

/// One scene twice: as objects that share geometry, and with an object for each shape.
struct cTwins {
  cScene shared;
  cScene single;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> names;  ///< Object and primitive of each single shape.
  float scale = 1;
};

constexpr std::uint32_t shapesOfEachKind = 20;
constexpr std::uint32_t objectCount = 12;

void placeTwin(cTwins& twins, std::size_t object, const cTransform& transform) {
  twins.shared.objects[object].transform = transform;
  for (std::size_t index = 0; index < twins.names.size(); ++index) {
    if (twins.names[index].first == object) twins.single.objects[index].transform = transform;
  }
}

/// With an odd seed, the geometry has so many cones that the objects become copies.
cTwins twinsFor(unsigned seed, std::size_t manyCones = 13000) {
  cTestDice dice{seed, std::array{1.0F, 1e-5F, 1e5F}[seed % 3]};
  cGeometry geometry;
  std::vector<cShape> shapes;
  for (std::uint32_t index = 0; index < 3 * shapesOfEachKind; ++index) {
    const cShape shape =
        dice.shape(std::array{1, 0, 2}[index / shapesOfEachKind], dice.place(), 0.12F * dice.scale);
    if (const auto* triangle = std::get_if<cTriangle>(&shape))
      geometry.mesh.addPolygon(std::array{triangle->a, triangle->b, triangle->c}, index % 2);
    if (const auto* sphere = std::get_if<cSphere>(&shape)) geometry.spheres.push_back({*sphere, index % 2});
    if (const auto* cone = std::get_if<cCone>(&shape)) geometry.cones.push_back({*cone, index % 2});
    shapes.push_back(shape);
  }
  const cVector farOff = cVector::X * (40 * dice.scale);
  const tPainted<cCone> ballast{{farOff, 0, farOff + cVector::Y * dice.scale, 0}};  // No ray can meet it.
  if (seed % 2 == 1) geometry.cones.resize(manyCones, ballast);

  cTwins twins{.shared = {}, .single = {}, .names = {}, .scale = dice.scale};
  const auto shared = std::make_shared<const cGeometry>(geometry);
  for (std::uint32_t object = 0; object < objectCount; ++object) {
    twins.shared.add(shared, cMaterial::matte(dice.color()));
    twins.shared.materials.push_back({.color = dice.color(), .mirror = dice.color()});
    for (std::uint32_t primitive = 0; primitive < shapes.size(); ++primitive) {
      twins.single.objects.push_back({shapes[primitive], {}, 2 * object + primitive % 2});
      twins.names.emplace_back(object, primitive);
    }
    placeTwin(twins, object, dice.transform());
  }
  twins.single.materials = twins.shared.materials;
  const std::array<cShape, 2> others{cPlane{cVector{0, -1.5F, 0} * dice.scale, {0.1F, 1, 0}},
                                     cSphere{dice.place(), 0.2F * dice.scale}};
  for (const cShape& other : others) {
    twins.names.emplace_back(twins.shared.add(other), 0);
    twins.single.add(other);
  }
  twins.shared.lights =
      twins.single.lights = {cLight::point(dice.place() * 2), cLight::directional(dice.step())};
  return twins;
}

std::vector<cRay> raysWithin(float scale, int count) {
  cTestDice dice{99, scale};
  std::vector<cRay> rays;
  rays.reserve(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index)
    rays.emplace_back(dice.place(), index % 9 == 0 ? -cVector::X : dice.step());
  return rays;
}

/// Expects `hit` to be `plain`'s. A glancing ray finds its place less exactly.
void expectSame(const cHit& hit, const cPlainTracer::cPlainHit& plain, const cTwins& twins) {
  ASSERT_EQ(static_cast<bool>(hit), plain.distance < infinity);
  if (!hit) return;
  const double slant = abs(dot(plain.normal, hit.dir.as<double>()));
  EXPECT_NEAR(hit.distance, plain.distance, 1e-5 * (twins.scale + plain.distance) / slant);
  EXPECT_EQ(std::pair(hit.object, hit.primitive), twins.names[plain.object]);
  EXPECT_EQ(hit.material, twins.single.objects[plain.object].material);
  EXPECT_GT(dot(hit.normal.as<double>(), plain.normal), 0.999);
}

class cQueries : public testing::TestWithParam<unsigned> {
 protected:
  cTwins twins = twinsFor(GetParam());
};

TEST_P(cQueries, nearestAndOccludedAgreeAloneAndInBatches) {
  ASSERT_EQ(cCopies(twins.shared, cPurpose::tree).empty(), GetParam() % 2 == 0);
  const cPlainTracer plain{twins.single, twins.scale};
  const std::vector<cRay> rays = raysWithin(twins.scale, 601);
  std::vector<cPlainTracer::cPlainHit> expected;
  std::vector<float> reaches;
  for (const cRay& ray : rays) {
    expected.push_back(plain.nearest(ray.as<double>()));
    reaches.push_back(static_cast<float>(expected.back().distance) *
                      (reaches.size() % 2 == 0 ? 1.01F : 0.99F));
  }
  const cTracer tracer{twins.shared};
  onEveryTarget([&] {
    const std::vector<cHit> hits = tracer.nearest(rays);
    const std::vector<bool> blocked = tracer.occluded(rays, reaches);
    for (std::size_t index = 0; index < rays.size(); ++index) {
      expectSame(hits[index], expected[index], twins);
      const cHit alone = tracer.nearest(rays[index]).value_or(cHit{});
      EXPECT_EQ(std::tie(alone.distance, alone.object, alone.primitive, alone.uv.u),
                std::tie(hits[index].distance, hits[index].object, hits[index].primitive, hits[index].uv.u));
      EXPECT_EQ(blocked[index], alone && index % 2 == 0);
      EXPECT_EQ(tracer.occluded(rays[index], reaches[index]), blocked[index]);
    }
  });
}

TEST_P(cQueries, allHitsAreThoseOfGoingOnAfterEach) {
  const cPlainTracer plain{twins.single, twins.scale};
  const std::vector<cRay> rays = raysWithin(twins.scale, 150);
  const float reach = 1.5F * twins.scale;
  const std::vector<std::vector<cHit>> all = cTracer{twins.shared}.allHits(rays, reach);
  std::size_t total = 0;
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const cRayD ray{rays[index].start.as<double>(), rays[index].dir.as<double>()};
    std::size_t count = 0;
    for (double gone = 0;; gone += 1e-9 * twins.scale) {
      cPlainTracer::cPlainHit next = plain.nearest({ray.at(gone), ray.dir});
      gone = next.distance += gone;
      if (gone >= reach) break;
      ASSERT_LT(count, all[index].size());
      expectSame(all[index][count++], next, twins);
    }
    ASSERT_EQ(count, all[index].size());
    total += count;
  }
  EXPECT_GT(total, 100U);
}

/// The point of a shape at (u, v), each from 0 to 1.
struct cSurfacePoint {
  double u;
  double v;

  cVectorD around(const cVectorD& axis) const {
    const auto [across, upward] = perpendiculars(normalize(axis));
    return across * std::cos(2 * std::numbers::pi * u) + upward * std::sin(2 * std::numbers::pi * u);
  }
  cVectorD operator()(const cSphereD& sphere) const {
    return sphere.center + (around(cVectorD::Z) * std::sin(std::numbers::pi * v) +
                            cVectorD::Z * std::cos(std::numbers::pi * v)) *
                               sphere.radius;
  }
  cVectorD operator()(const cTriangleD& triangle) const {
    return triangle.a + (triangle.b - triangle.a + (triangle.c - triangle.b) * u) * v;
  }
  cVectorD operator()(const cConeD& cone) const {
    return cone.base + (cone.apex - cone.base) * v +
           around(cone.apex - cone.base) * (cone.baseRadius + (cone.apexRadius - cone.baseRadius) * v);
  }
};

/// Tries a grid of points on `object`, and then finer and finer ones round the best.
double distanceByTrying(const cObject& object, const cVectorD& point, double worthRefining) {
  if (const auto* plane = std::get_if<cPlane>(&object.shape))
    return abs(plane->as<double>().heightOf(point)) / length(plane->normal);
  const auto distanceAt = [&](cSurfacePoint place) {
    cVectorD local;
    if (const auto* sphere = std::get_if<cSphere>(&object.shape)) local = place(sphere->as<double>());
    if (const auto* cone = std::get_if<cCone>(&object.shape)) local = place(cone->as<double>());
    if (const auto* triangle = std::get_if<cTriangle>(&object.shape)) local = place(triangle->as<double>());
    return length(object.transform.as<double>().point(local) - point);
  };
  cSurfacePoint best{0.5, 0.5};
  double least = distanceAt(best);
  if (least > worthRefining) return least;
  const bool wraps = !std::holds_alternative<cTriangle>(object.shape);
  for (int level = 0; level < 9; ++level) {
    const double step = std::pow(0.3, level) / 24;
    const cSurfacePoint middle = best;
    for (int column = -12; column <= 12; ++column) {
      for (int row = -12; row <= 12; ++row) {
        const double u = middle.u + column * step;
        const cSurfacePoint place{wraps ? u : limited(u, 0, 1), limited(middle.v + row * step, 0, 1)};
        if (const double distance = distanceAt(place); distance < least) least = distance, best = place;
      }
    }
  }
  return least;
}

TEST_P(cQueries, closestPointIsThatOfTryingEverywhere) {
  std::vector<cVector> points;
  for (const cRay& ray : raysWithin(1.6F * twins.scale, 25)) points.push_back(ray.start);
  const cTracer tracer{twins.shared};
  const std::vector<cHit> hits = tracer.closestPoint(points);
  const double tolerance = 2e-5 * twins.scale;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const cHit& hit = hits[index];
    double least = infinity;
    for (const cObject& object : twins.single.objects) {
      least = minimum(least,
                      distanceByTrying(object, points[index].as<double>(), hit.distance + 0.6 * twins.scale));
    }
    EXPECT_NEAR(hit.distance, least, tolerance);
    EXPECT_NEAR(length(hit.position - points[index]), least, tolerance);
    const auto named =
        std::ranges::find(twins.names, std::pair{hit.object, hit.primitive}) - twins.names.begin();
    EXPECT_LT(distanceByTrying(twins.single.objects.at(static_cast<std::size_t>(named)),
                               hit.position.as<double>(), infinity),
              50 * tolerance);
    EXPECT_FALSE(tracer.closestPoint(points[index], hit.distance * 0.999F));
  }
}

TEST_P(cQueries, picturesAgreeAfterObjectsMove) {
  twins = twinsFor(GetParam(), 100000);
  ASSERT_EQ(cCopies(twins.shared, cPurpose::binsAndTree).empty(), GetParam() % 2 == 0);
  cTestDice dice{7, twins.scale};
  cRenderer renderer{twins.shared};
  cTracer tracer{twins.shared};
  const cCamera2 camera =
      cCamera2::lookAt(cVector{0.4F, 0.7F, 2.5F} * twins.scale, {}, cVector::Y, 0.8F, 40.0F / 25);
  cFloatImage picture{40, 25};
  for (std::size_t frame = 0; frame < 2; ++frame) {
    renderer.render(camera, picture, {.bounces = 1});
    const cPlainTracer plain{twins.single, twins.scale};
    int different = 0;
    for (int pixel = 0; pixel < 40 * 25; ++pixel) {
      const auto [y, x] = std::div(pixel, 40);
      const cRayD ray = camera.rayThrough<double>((x + 0.5) / 40, (y + 0.5) / 25);
      const cColor& color = picture.at(x, y);
      different += magnitude(cVectorD{color.r, color.g, color.b} - plain.shade(ray, 1)) > 2e-3 ? 1 : 0;
      expectSame(tracer.pick(camera, 40, 25, {x, y}).value_or(cHit{}), plain.nearest(ray), twins);
    }
    EXPECT_LE(different, 1);  // A ray may graze an edge.
    for (std::size_t object = frame; object < objectCount; object += 5) {
      placeTwin(twins, object,
                cTransform::translate(dice.place() * 0.1F) * twins.shared.objects[object].transform);
    }
    renderer.update(twins.shared);
    tracer.update(twins.shared);
  }
}

INSTANTIATE_TEST_SUITE_P(seeds, cQueries, testing::Range(0U, 12U));

}  // namespace
}  // namespace raywick
