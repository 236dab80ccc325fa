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
      // Had it started on the wrong side, it would cross the surface within a few margins.
      const float across = 3 * hit->margin / abs(dot(toward, hit->faceNormal));
      const std::optional<cHit> next = tracer.nearest(hit->spawnRay(toward), across);
      ASSERT_FALSE(next && dot(next->faceNormal, hit->faceNormal) > 0.99F) << seed;
    }
  }
}

TEST(tracer, noRayLeaksFromAClosedMesh) {
  const cMesh cube = closedCube(6);
  cTestDice dice{5};
  for (const cTransform& transform : {cTransform{}, dice.transform(), dice.transform()}) {
    cScene scene;
    scene.add(cube, {}, transform);
    const cTracer tracer{scene};
    onEveryTarget([&] {
      for (const cVector& vertex : cube.vertices) {
        for (const cVector& from : {cVector::O, vertex * cVector{1, 1, 0} * 0.999F, dice.place() * 0.9F}) {
          ASSERT_TRUE(tracer.nearest({transform.point(from), transform.direction(vertex - from)}));
        }
      }
    });
  }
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
      ASSERT_EQ(tracer.nearest(ray).value_or(cHit{}).object, plain.nearest(ray.as<double>()).object);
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
