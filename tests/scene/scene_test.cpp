#include "raywick/scene/scene.hpp"

#include <gtest/gtest.h>

#include <random>

#include "raywick/base/error.hpp"

namespace raywick {
namespace {

cVector randomDirection(std::mt19937& random) {
  std::normal_distribution<float> bell;
  return normalize(cVector{bell(random), bell(random), bell(random)});
}

/// How far from the picture's middle the farthest of @p points appears, where 1 is the picture's edge.
float filledShare(const cScene& scene, const std::vector<cVector>& points, int width, int height) {
  const cCamera2 camera = viewOf(scene, float(width) / float(height)).camera(width, height);
  float share = 0;
  for (const cVector& point : points) {
    const std::optional<tScreenPoint<float>> seen = camera.project(point);
    share = maximum(share, seen ? 2 * maximum(abs(seen->u - 0.5F), abs(seen->v - 0.5F)) : infinity);
  }
  return share;
}

TEST(Scene, ObjectsKeepTheirMaterialsAndBoundsFollowTransforms) {
  cScene scene;
  EXPECT_TRUE(scene.bounds().empty());
  scene.add(cPlane{});
  scene.add(cSphere{}, cMaterial::glass(), cTransform::translate({5, 0, 0}));
  const std::array palette{cMaterial{}, cMaterial::metal()};
  const std::size_t last = scene.add(cGeometry{.spheres = {{cSphere{}, 1}}}, palette, cTransform::scale(2));
  EXPECT_EQ(scene.materials[scene.objects[last].material + 1], cMaterial::metal());
  EXPECT_EQ(scene.bounds(), (cBox{{-2, -2, -2}, {6, 2, 2}}));
  EXPECT_THROW(scene.add(cGeometry{.spheres = {{cSphere{}, 2}}}, palette), cError);
}

TEST(Scene, TheSidesOfABoxFaceOutward) {
  cScene scene;
  scene.add(cBox{{-1, -2, -3}, {1, 2, 3}});
  const cMesh& mesh = std::get<std::shared_ptr<const cGeometry>>(scene.objects[0].shape)->mesh;
  float volume = 0;
  for (const auto& [corners, face] : triangulate(mesh)) {
    const auto vertex = [&](std::uint32_t corner) { return mesh.vertices[mesh.corners[corner]]; };
    volume += dot(vertex(corners[0]), cross(vertex(corners[1]), vertex(corners[2]))) / 6;
  }
  EXPECT_FLOAT_EQ(volume, 2 * 4 * 6);
  EXPECT_EQ(mesh.edgeCount(), 12U);
}

TEST(ChosenView, FramesTightlyFromAboveAtAnyScale) {
  std::mt19937 random{1};
  for (const float scale : {1e-5F, 1.0F, 1e5F}) {
    for (const cVector& up : {cVector::X, cVector::Y, cVector::Z}) {
      cScene scene{.up = up};
      std::vector<cVector> surface;
      for (int ball = 0; ball < 5; ++ball) {
        const cTransform place =
            compose({cTransform::scale({1, 2, 0.5F}), cTransform::rotate(randomDirection(random), 1),
                     cTransform::translate(randomDirection(random) * 3), cTransform::scale(scale)});
        scene.add(cSphere{}, {}, place);
        for (int point = 0; point < 2000; ++point) surface.push_back(place.point(randomDirection(random)));
      }
      EXPECT_NEAR(filledShare(scene, surface, 160, 90), 0.92, 0.03);
      EXPECT_NEAR(filledShare(scene, surface, 50, 200), 0.92, 0.03);
      const cView view = viewOf(scene, 1);
      EXPECT_GT(dot(normalize(view.eye - view.at), up), 0.3F);
    }
  }
}

TEST(ChosenView, IgnoresTheSignOfARadius) {
  const auto eyeFor = [](float radius) {
    cScene scene;
    scene.add(cSphere{{}, radius});
    scene.add(cCone{cVector::X * 3, radius, cVector::Y * 3, radius});
    return viewOf(scene, 1).eye;
  };
  EXPECT_EQ(eyeFor(-1), eyeFor(1));
}

TEST(HeightMap, ARowThatIsAddedToAPaintedMapIsUnpainted) {
  cHeightMap map;
  map.addRow(std::array{0.0});
  map.colors = {packPixel(1, 2, 3)};
  map.addRow(std::array{0.0});
  EXPECT_EQ(map.toMesh().vertexColors, (std::vector{packPixel(1, 2, 3), unpaintedVertex}));
}

TEST(ChosenView, HoldsManyObjects) {
  std::mt19937 random{1};
  cScene scene;
  std::vector<cVector> points;
  for (int ball = 0; ball < 500; ++ball) {
    points.push_back(randomDirection(random));
    scene.add(cSphere{points.back(), 0.01F});
  }
  EXPECT_NEAR(filledShare(scene, points, 160, 90), 0.72, 0.25);
}

TEST(ChosenView, ShowsTheFaceOfAFlatModel) {
  for (const cVector& normal : {cVector::X, cVector::Y, cVector::Z}) {
    const auto [across, upward] = perpendiculars(normal);
    cScene scene;
    scene.add(cTriangle{{}, across, upward});
    const cView view = viewOf(scene, 1);
    EXPECT_GT(abs(dot(normalize(view.eye - view.at), normal)), 0.3F);
    EXPECT_NEAR(filledShare(scene, {{}, across, upward}, 100, 100), 0.92, 0.03);
  }
}

TEST(ChosenView, LooksAtWhatHasNoSize) {
  const cVector place{1e9F, -40, 3};
  for (const cShape& shape : {cShape{cSphere{place, 0}}, cShape{cPlane{place}}}) {
    cScene scene;
    scene.add(shape);
    const cView view = viewOf(scene, 1);
    EXPECT_EQ(view.at, place);
    EXPECT_TRUE(isFinite(view.eye));
    EXPECT_GT(view.eye.y, place.y);
  }
  EXPECT_NE(viewOf({}, 1).eye, viewOf({}, 1).at);
}

TEST(ChosenLights, LightEverySideAndBurnOutNone) {
  cScene scene;
  scene.add(cSphere{});
  const std::vector<cLight> lights = lightsOf(scene);
  ASSERT_EQ(lights.size(), 3U);
  EXPECT_TRUE(lights[0].castsShadows && !lights[1].castsShadows && !lights[2].castsShadows);
  EXPECT_GT(dot(lights[0].position, normalize(viewOf(scene, 1).eye)), 0.5F);

  const auto lightOn = [&](const cVector& normal) {
    cColor sum;
    for (const cLight& light : lights) sum += light.color * maximum(dot(normal, light.position), 0);
    return brightest(sum);
  };
  std::mt19937 random{1};
  for (int side = 0; side < 200; ++side) {
    const cVector toEye = randomDirection(random);
    EXPECT_LE(lightOn(toEye) + brightest(scene.ambient), 1);
    float brightestSeen = 0;
    for (int point = 0; point < 100; ++point) {
      brightestSeen = maximum(brightestSeen, lightOn(normalize(toEye + randomDirection(random))));
    }
    EXPECT_GT(brightestSeen, 0.2F);
  }

  scene.add(cLight::point({1, 2, 3}));
  EXPECT_EQ(lightsOf(scene), scene.lights);
}

}  // namespace
}  // namespace raywick
