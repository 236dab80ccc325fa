// What a cTracer promises beyond finding the right distance.
#include <thread>

#include "plain_tracer.hpp"
#include "support.hpp"

namespace raywick {
namespace {

TEST(tracer, hitNamesItsObjectPrimitiveAndMaterial) {
  cGeometry geometry;
  geometry.mesh.addPolygon(std::array<cVector, 4>{{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}}, 1);
  geometry.spheres = {{{{3, 0, 0}, 1}, 0}, {{{6, 0, 0}, 1}, 1}};
  geometry.cones = {{{{9, -1, 0}, 1, {9, 1, 0}, 1}, 0}};
  geometry.planes = {{{{0, 0, -5}, cVector::Z}, 1}};
  const cTracer tracer = [&] {
    cScene scene;  // The tracer outlives it.
    scene.add(cSphere{{0, 50, 0}, 1});
    scene.add(geometry, std::array{cMaterial::glass(), cMaterial::metal()},
              cTransform::translate({0, 0, -1}));
    return cTracer{scene};
  }();

  constexpr std::array<std::uint32_t, 5> materials{2, 1, 2, 1, 2};
  constexpr std::array<float, 5> distances{5, 4, 4, 4, 10};
  for (std::uint32_t primitive = 0; primitive < 5; ++primitive) {
    const cHit hit = tracer.nearest({{3 * static_cast<float>(primitive), 0, 4}, -cVector::Z}).value();
    EXPECT_EQ(hit.object, 1U);
    EXPECT_EQ(hit.primitive, primitive);
    EXPECT_EQ(hit.material, materials[primitive]);
    EXPECT_FLOAT_EQ(hit.distance, distances[primitive]);
    EXPECT_FLOAT_EQ(hit.position.z, 4 - distances[primitive]);
    EXPECT_FLOAT_EQ(hit.normal.z, 1);
  }
}

TEST(tracer, spawnedRaysNeverMeetTheSpotThatTheyLeave) {
  int spawned = 0;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    cTestDice dice{seed, std::pow(10.0F, static_cast<float>(seed % 21) - 10)};
    const float size = dice.scale * (seed % 2 == 0 ? 1.0F : 0.01F);
    const cVector center = dice.place();
    cScene scene;
    const cTransform transform = dice.transform();
    scene.add(
        seed % 7 == 0 ? cPlane{center, dice.step()} : dice.shape(static_cast<int>(seed % 3), center, size),
        {}, transform);
    const cTracer tracer{scene};
    for (int count = 0; count < 30; ++count) {
      const cVector eye = dice.place() * 3;
      const std::optional<cHit> hit =
          tracer.nearest({eye, transform.point(center + dice.step() * size) - eye});
      const cVector toward = normalize(dice.step());
      if (!hit || abs(dot(toward, hit->faceNormal)) < 0.2F) continue;
      ++spawned;
      // Had it started on the wrong side, it would cross the surface within a few margins.
      const float across = 3 * hit->margin / abs(dot(toward, hit->faceNormal));
      const std::optional<cHit> next = tracer.nearest(hit->spawnRay(toward), across);
      ASSERT_FALSE(next && dot(next->faceNormal, hit->faceNormal) > 0.99F) << seed;
    }
  }
  EXPECT_GT(spawned, 3000);
}

/// Rays from inside `cube` at each of its vertices, after `transform`.
std::vector<cRay> raysAtVertices(const cMesh& cube, const cTransform& transform) {
  cTestDice dice{6};
  std::vector<cRay> rays;
  for (const cVector& vertex : cube.vertices) {
    for (const cVector& from : {cVector::O, vertex * cVector{1, 1, 0} * 0.999F, dice.place() * 0.9F}) {
      rays.emplace_back(transform.point(from), transform.direction(vertex - from));
    }
  }
  return rays;
}

TEST(tracer, noRayLeaksFromAClosedMesh) {
  const cMesh cube = closedCube(6);
  cTestDice dice{5};
  for (int trial = 0; trial < 6; ++trial) {
    const cTransform transform = trial % 3 == 0 ? cTransform{} : dice.transform();
    cScene scene;
    scene.add(cube, {}, transform);
    // With so many of it far away, it is a copy.
    if (trial >= 3) scene.objects.resize(400, {scene.objects[0].shape, cTransform::translate({50, 0, 0})});
    const cTracer tracer{scene};
    const std::vector<cRay> rays = raysAtVertices(cube, transform);
    onEveryTarget([&] {
      const std::vector<cHit> hits = tracer.nearest(rays, 20);
      for (std::size_t index = 0; index < rays.size(); ++index) {
        ASSERT_TRUE(hits[index] && tracer.nearest(rays[index], 20));
        // Nor does one that bounces off the very corner.
        const cVector inward = facing(hits[index].dir, hits[index].faceNormal);
        const bool isSteep = dot(inward, hits[index].dir) < -0.2F && index % 3 == 0;
        ASSERT_TRUE(!isSteep || tracer.occluded(hits[index].spawnRay(inward + dice.step() * 0.5F), 20));
      }
    });
  }
}

TEST(tracer, aRayThroughASharedEdgeCrossesOnce) {
  cScene scene;
  scene.add(closedCube(2));
  scene.add(cBox{{-1, -1, -3}, {1, 1, -1}});
  // It passes through vertices of the first, and along the diagonals of the second, which touches it.
  const std::vector<cHit> hits = cTracer{scene}.allHits({{0, 0, 5}, -cVector::Z});
  ASSERT_EQ(hits.size(), 4U);
  for (std::size_t index = 0; index < 4; ++index)
    EXPECT_FLOAT_EQ(hits[index].distance, (std::array{4.0F, 6.0F, 6.0F, 8.0F}[index]));
}

TEST(tracer, blendsNormalsAndTextureCoordinatesFromTheCorners) {
  cMesh mesh;
  mesh.addPolygon(std::array<cVector, 3>{{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}}}, 0,
                  std::array{cVector::Z, cVector::X, cVector::Y});
  mesh.cornerUvs = {{0.5F, 0}, {1, 0}, {0.5F, 2}};
  cScene scene;
  scene.add(mesh);
  scene.add(cSphere{{1, 0, 0}, 2}, {},
            compose({cTransform::rotate('y', pi / 2), cTransform::translate({20, 0, 1})}));
  const cTracer tracer{scene};
  const cHit hit = tracer.nearest({{1, 2, 3}, -cVector::Z}).value();  // A quarter of a and b, and half of c.
  EXPECT_LT(length(hit.normal - normalize(cVector{1, 2, 1})), 1e-6F);
  EXPECT_EQ(hit.faceNormal, cVector::Z);
  EXPECT_FLOAT_EQ(hit.uv.u, 0.625F);
  EXPECT_FLOAT_EQ(hit.uv.v, 1);
  // The sphere has turned its own -X to the ray, which is a quarter of the way round its map.
  const cHit onSphere = tracer.nearest({{20, 1, 9}, -cVector::Z}).value();
  EXPECT_NEAR(onSphere.uv.u, 0.25, 1e-5);
  EXPECT_NEAR(onSphere.uv.v, 0.5 + 30.0 / 180, 1e-5);
}

TEST(tracer, findsTheClosestPointFromTheMiddleOfAnEllipsoid) {
  cScene scene;
  scene.add(cSphere{}, {}, cTransform::scale({3, 2, 2}));
  const cTracer tracer{scene};
  EXPECT_NEAR(tracer.closestPoint(cVector::O).value().distance, 2, 1e-6);
  // From x on the long axis of an ellipse with half axes a and b, that is b·√(1 - x²/(a² - b²)).
  EXPECT_NEAR(tracer.closestPoint(cVector::X).value().distance, 2 * std::sqrt(0.8), 1e-6);
}

TEST(tracer, partsKeepTheirNumbersThoughThreadsShareThem) {
  // Part n lies at x = n, and n + 1 below the eye.
  constexpr std::uint32_t faces = 9000;
  constexpr std::uint32_t parts = 14000;
  const auto middleOf = [](std::uint32_t part) { return cVector{1, 0, -1} * static_cast<float>(part); };
  for (const std::uint32_t firstQuad : {faces, 5000U}) {
    cGeometry geometry;
    for (std::uint32_t part = 0; part < faces; ++part) {
      std::vector<cVector> corners{{-0.4F, -1, 0}, {0.4F, -1, 0}, {0.4F, 2, 0}, {-0.4F, 2, 0}};
      corners.resize(part < firstQuad ? 3 : 4);
      for (cVector& corner : corners) corner += middleOf(part);
      geometry.mesh.addPolygon(corners);
    }
    for (std::uint32_t part = faces; part < parts; ++part) {
      geometry.spheres.push_back({{middleOf(part) - cVector::Z * 0.25F, 0.25F}});
    }
    cScene scene;
    scene.add(geometry, std::array{cMaterial{}});
    const cTracer tracer{scene};
    const cVector eye{(parts - 1) / 2.0F, 0, 1};
    cDepthImage depths{parts, 1};
    cRenderer{scene}.render(cCamera2::orthographic(eye, eye - cVector::Z, cVector::Y, 1, parts), depths);
    for (std::uint32_t part = 0; part < parts; ++part) {
      const cVector start{static_cast<float>(part), 0, 1};
      ASSERT_EQ(tracer.nearest({start, -cVector::Z}).value().primitive, part);
      ASSERT_NEAR(depths.pixels()[part], part + 1, 0.1);
    }
  }
}

TEST(tracer, aMillionCopiesShareOneMesh) {
  cScene scene;
  scene.add(closedCube(40));  // A million of its 19,200 triangles would be terabytes.
  const cShape cube = scene.objects[0].shape;
  scene.objects.clear();
  for (int index = 0; index < 1'000'000; ++index) {
    const auto [row, column] = std::div(index, 1000);
    scene.objects.push_back(
        {cube, cTransform::translate(cVector{static_cast<float>(column), static_cast<float>(row), 0} * 3)});
  }
  const cHit hit = cTracer{scene}.nearest({{3 * 123, 3 * 456, 10}, -cVector::Z}).value();
  EXPECT_EQ(hit.object, 456'123U);
  EXPECT_FLOAT_EQ(hit.distance, 9);
}

TEST(tracer, takesOddRaysAndBatches) {
  cScene scene;
  scene.add(closedCube(3));
  const cTracer tracer{scene};
  const float nan = std::numeric_limits<float>::quiet_NaN();
  const std::vector<cRay> odd{
      {{}, {}}, {{nan, 0, 0}, cVector::X}, {{}, {0, nan, 0}}, {{infinity, 0, 0}, -cVector::X}};
  for (const cRay& ray : odd)
    EXPECT_FALSE(tracer.nearest(ray) || tracer.occluded(ray) || !tracer.allHits(ray).empty());
  EXPECT_EQ(tracer.occluded(odd), std::vector<bool>(odd.size(), false));
  std::vector<cRay> crowd;
  while (crowd.size() < 100) crowd.insert(crowd.end(), odd.begin(), odd.end());
  EXPECT_EQ(tracer.occluded(crowd), std::vector<bool>(crowd.size(), false));
  EXPECT_EQ(tracer.occluded(std::vector<cRay>(2), std::array{0.5F, 2.0F}), (std::vector{false, true}));
  EXPECT_FALSE(tracer.closestPoint(cVector{nan, 0, 0}));
  const std::vector<cRay> rays(10'000, cRay{});
  for (const float reach : {0.0F, -1.0F, nan, 1.0F})
    EXPECT_FALSE(tracer.nearest(rays, reach).back() || tracer.nearest(cRay{}, reach));
  EXPECT_TRUE(std::ranges::all_of(tracer.nearest(rays), [](const cHit& hit) { return hit.distance == 1; }));
  EXPECT_TRUE(tracer.nearest(std::span<const cRay>{}).empty());
  EXPECT_THROW(tracer.occluded(rays, std::array{1.0F, 2.0F}), cError);
  EXPECT_THROW(tracer.pick({}, 4, 3, {4, 0}), cError);
  const cTracer empty{cScene{}};
  EXPECT_FALSE(empty.nearest(rays)[0] || empty.nearest(cRay{}) || empty.closestPoint(cVector::O));
}

TEST(tracer, followsObjectsThatMove) {
  cTestDice dice{2};
  cScene scene;
  for (int index = 0; index < 400; ++index) scene.add(dice.shape(index % 3, dice.place(), 0.1F));
  cTracer tracer{scene};
  for (int frame = 0; frame < 40; ++frame) {
    for (int moved = 0; moved < 10; ++moved) {
      scene.objects[static_cast<std::size_t>(dice.below(400))].transform =
          cTransform::translate(dice.step() * 0.3F);
    }
    tracer.update(scene);
    const cPlainTracer plain{scene, 1};
    for (int count = 0; count < 60; ++count) {
      const cRay ray{dice.place(), dice.step()};
      const cHit hit = tracer.nearest(ray).value_or(cHit{});
      const cPlainTracer::cPlainHit expected = plain.nearest(ray.as<double>());
      ASSERT_EQ(hit.distance < infinity, expected.distance < infinity);
      ASSERT_EQ(hit.object, expected.object);
    }
  }
}

/// Large enough for the tree to be built by several threads, while others wait for it.
TEST(tracer, manyThreadsShareOne) {
  constexpr std::uint32_t side = 200;
  const auto centerOf = [](std::uint32_t index) {
    const auto [row, column] = std::div(static_cast<int>(index), int{side});
    return cVector{static_cast<float>(column), static_cast<float>(row), 0};
  };
  cGeometry grid;
  for (std::uint32_t index = 0; index < side * side; ++index) {
    grid.spheres.push_back({{centerOf(index), 0.4F}});
  }
  cScene scene;
  scene.add(grid, std::array{cMaterial{}});
  const cTracer tracer{scene};
  std::vector<std::jthread> threads;
  threads.reserve(8);
  for (std::uint32_t first = 0; first < 8; ++first) {
    threads.emplace_back([&, first] {
      for (std::uint32_t index = first; index < side * side; index += 8) {
        ASSERT_EQ(tracer.nearest({centerOf(index) + cVector::Z, -cVector::Z}).value().primitive, index);
      }
    });
  }
}

/// Each is twice as far out as the last, which is the deepest tree that splitting by area can make.
TEST(tracer, copesWithShapesOfEverySize) {
  cScene scene;
  for (int power = -50; power < 50; ++power) {
    const float x = std::ldexp(1.0F, power);
    for (int copy = 0; copy < 9; ++copy) scene.add(cSphere{{x, 0, 0}, x / 4});
  }
  const cTracer tracer{scene};
  for (int power = -50; power < 50; ++power) {
    const float x = std::ldexp(1.0F, power);
    EXPECT_FLOAT_EQ(tracer.nearest({{x / 1.5F, 0, 0}, cVector::X}).value().position.x, 0.75F * x);
  }
}

}  // namespace
}  // namespace raywick
