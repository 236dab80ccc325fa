// Pictures whose right look can be worked out on paper, or has been published.
#include <algorithm>

#include "support.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

cScene loadCase(const std::string& name) {
  return loadScene(std::filesystem::path{RAYWICK_SOURCE_DIR} / "tests/cases" / name);
}

template <class Picture>
Picture pictureOf(const cScene& scene, int width, int height) {
  Picture picture{width, height};
  cRenderer{scene}.render(scene.view->camera(width, height), picture);
  return picture;
}

/// Expects the pixels within `radius` of the middle to be hits, and the others within `reach` to be misses.
void expectDisc(const cDepthImage& depths, double radius, double reach = infinity) {
  for (int y = 0; y < depths.height(); ++y) {
    for (int x = 0; x < depths.width(); ++x) {
      const double fromMiddle = std::hypot(x + 0.5 - depths.width() / 2.0, y + 0.5 - depths.height() / 2.0);
      if (fromMiddle > reach || abs(fromMiddle - radius) < 0.06) continue;
      ASSERT_EQ(depths.at(x, y) < infinity, fromMiddle < radius) << x << ", " << y;
    }
  }
}

TEST(pictures, hugeGroundHasNoSpeckles) {
  const cScene scene = loadCase("huge_ground.nff");
  onEveryTarget([&] {
    const auto light = pictureOf<cFloatImage>(scene, 101, 101);
    // The lamp is nearly straight above all that is in view.
    EXPECT_EQ(std::ranges::count_if(light.pixels(), [](const cColor& color) { return color.r > 0.9F; }),
              10201);
  });
}

TEST(pictures, lookingAlongUpShowsACenteredDisc) {
  const cScene scene = loadCase("straight_down.nff");
  const double radius = 50 / std::tan(radians(20.0)) * std::tan(std::asin(1.0 / 6));
  onEveryTarget([&] { expectDisc(pictureOf<cDepthImage>(scene, 101, 101), radius); });
}

TEST(pictures, spheresStayRoundInAPictureOfAnyShape) {
  const cScene scene = loadCase("round.nff");
  onEveryTarget([&] {
    for (const int width : {201, 51, 601}) {
      expectDisc(pictureOf<cDepthImage>(scene, width, 201), 100 * std::tan(std::asin(0.1)), 40);
    }
    const auto depths = pictureOf<cDepthImage>(scene, 201, 201);
    const auto toTheSide = std::span{&depths.at(130, 100), 71};
    // 100·(tan(a + b) - tan(a - b)), where tan a = 0.7 and sin b = 1/√149.
    EXPECT_NEAR(
        static_cast<double>(std::ranges::count_if(toTheSide, [](float depth) { return depth < infinity; })),
        24.6, 1);
  });
}

TEST(pictures, smallSphereFarAwayIsACleanDisc) {
  constexpr float distance = 1e4F;
  constexpr float radius = 1;
  cScene scene;
  const cVector center = normalize(cVector{1, 2, -3}) * distance;
  scene.add(cSphere{center, radius});
  scene.add(cLight::point(cVector::O));
  scene.view = cView{.eye = {}, .at = center, .fov = 4 * radius / distance};
  onEveryTarget([&] {
    expectDisc(pictureOf<cDepthImage>(scene, 64, 64), 16);
    // Lit from the eye, its brightness is that of a ball's slant, without a speck of shadow.
    const auto light = pictureOf<cFloatImage>(scene, 64, 64);
    for (int x = 18; x < 46; ++x) {
      const double slant = std::sqrt(1 - std::pow(std::hypot(x - 31.5, 0.5) / 16, 2));
      EXPECT_NEAR(light.at(x, 32).g, 0.8 * (0.1 + slant), 0.01);
    }
  });
}

TEST(pictures, nothingLeaksThroughAClosedMesh) {
  for (const cTransform& turn : {cTransform{}, cTransform::rotate({1, 2, 3}, 1)}) {
    cScene scene;
    scene.add(closedCube(8), {}, turn);
    scene.ambient = {};
    scene.sky = cSky::plain(cColor::gray(1));
    scene.add(cLight::point(turn.point({0, 0, 7})));
    scene.add(cLight::directional(turn.point({1, 1, 1})));
    // From the middle, with rays that aim exactly at edges and at vertices.
    scene.view = cView{.eye = {},
                       .at = turn.point(-cVector::Z),
                       .up = turn.point(cVector::Y),
                       .fov = radians(90),
                       .fovSpansPixelCenters = true};
    onEveryTarget(
        [&] { EXPECT_EQ(pictureOf<cImage>(scene, 257, 129), cImage(257, 129, packPixel(0, 0, 0))); });
  }
}

TEST(pictures, sliversDoNotShadeThemselves) {
  constexpr int strips = 3000;
  cMesh floor;
  for (int strip = 0; strip < strips; ++strip) {
    const float near = 2 * static_cast<float>(strip) / strips - 1;
    const float far = 2 * static_cast<float>(strip + 1) / strips - 1;
    floor.addPolygon(std::array<cVector, 4>{{{-1, 0, far}, {1, 0, far}, {1, 0, near}, {-1, 0, near}}});
  }
  cScene scene;
  const cTransform turn = cTransform::rotate({1, 2, 3}, 1);
  scene.add(floor, {.color = cColor::gray(1), .mirror = cColor::gray(1)}, turn);
  scene.add(cLight::directional(turn.point({1, 1, 0})));
  scene.ambient = {};
  scene.sky = {};
  scene.view =
      cView{.eye = turn.point({1, 1, 0.5F}), .at = {}, .up = turn.point(cVector::Y), .fov = radians(20)};
  onEveryTarget([&] {
    const auto light = pictureOf<cFloatImage>(scene, 64, 64);
    for (const cColor& color : light.pixels()) ASSERT_NEAR(color.g, std::sqrt(0.5), 0.01);
  });
}

TEST(pictures, lampOnACeilingLightsTheFloor) {
  cScene scene;
  scene.add(cPlane{});
  scene.add(cTriangle{{-9, 2, 9}, {9, 2, 9}, {0, 2, -9}});
  scene.add(cLight::point({0, 2, 0}));
  scene.view = cView{.eye = {0, 1, 0}, .at = {}, .fov = radians(60)};
  onEveryTarget([&] {
    const auto light = pictureOf<cFloatImage>(scene, 40, 40);
    EXPECT_TRUE(std::ranges::all_of(light.pixels(), [](const cColor& color) { return color.g > 0.8F; }));
  });
}

TEST(pictures, samplesAverageAnEdgeInLinearLight) {
  cScene scene;
  scene.add(cTriangle{{0.1F, -9, 0}, {0.1F, 9, 0}, {9, 0, 0}}, cMaterial::matte(cColor::gray(1)));
  scene.add(cLight::point(cVector::Z, {}));
  scene.ambient = cColor::gray(1);
  scene.sky = {};
  const cCamera2 camera = cCamera2::orthographic(cVector::Z, {}, cVector::Y, 1, 1);
  EXPECT_EQ(greenOf(render(scene, {.width = 1, .height = 1, .camera = camera, .samples = 1}).at(0, 0)), 0);
  // It covers 0.4 of the pixel, which sRGB shows as level 170.
  EXPECT_NEAR(greenOf(render(scene, {.width = 1, .height = 1, .camera = camera, .samples = 1000}).at(0, 0)),
              170, 1);
}

TEST(pictures, texturesTurnWithTheirObject) {
  cImage poles{1, 2, packPixel(0, 0, 255)};
  poles.at(0, 0) = packPixel(255, 0, 0);
  cScene scene;
  scene.add(cSphere{}, cMaterial::textured(cTexture::image(poles)), cTransform::rotate('z', radians(90)));
  scene.add(cPlane{{0, 0, -2}, cVector::Z}, cMaterial::textured(cTexture::checker({0, 1, 0}, {}, 1)));
  scene.add(cLight::point(cVector::Z, {}));
  scene.ambient = cColor::gray(1);
  const cCamera2 camera = cCamera2::orthographic({0, 0, 5}, {}, cVector::Y, 4, 1);
  onEveryTarget([&] {
    const cImage picture = render(scene, {.width = 40, .height = 40, .camera = camera, .samples = 1});
    EXPECT_EQ(picture.at(11, 20), packPixel(255, 0, 0));  // The north pole has gone to -X.
    EXPECT_EQ(picture.at(28, 20), packPixel(0, 0, 255));
    EXPECT_EQ(picture.at(35, 5), packPixel(0, 255, 0));  // The square from (1, 1) to (2, 2).
    EXPECT_EQ(picture.at(25, 5), packPixel(0, 0, 0));
  });
}

TEST(pictures, normalsAreBlendedFromTheCornersAndFaceTheEye) {
  cMesh mesh;
  const cVector left = normalize(cVector{-1, 0, 1});
  const cVector right = normalize(cVector{1, 0, 1});
  mesh.addPolygon(std::array<cVector, 4>{{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}}, 0,
                  std::array{left, right, right, left});
  cScene scene;
  scene.add(mesh, cMaterial::matte(cColor::gray(1)));
  scene.add(cLight::directional(cVector::Z));
  scene.ambient = {};
  onEveryTarget([&] {
    for (const float side : {1.0F, -1.0F}) {
      cFloatImage normals{8, 8};
      cRenderer{scene}.render(cCamera2::orthographic({0, 0, side}, {}, cVector::Y, 4, 1), normals,
                              {.mode = cRenderMode::normal});
      const cVector expected = normalize(cVector{0.75F * side, 0, 1}) * side;
      EXPECT_NEAR(normals.at(5, 3).r, expected.x, 1e-5);
      EXPECT_NEAR(normals.at(5, 3).b, expected.z, 1e-5);
      EXPECT_EQ(normals.at(0, 0), cColor{});
    }
    cFloatImage lit{8, 8};
    cRenderer{scene}.render(cCamera2::orthographic(cVector::Z, {}, cVector::Y, 4, 1), lit);
    EXPECT_NEAR(lit.at(5, 3).g, 0.8, 1e-5);  // The cosine of the normal (0.6, 0, 0.8).
  });
}

/// The counts that Eric Haines published with his Standard Procedural Databases.
TEST(pictures, rayCountsAreThoseOfHaines) {
  if (samplesFolder().empty()) GTEST_SKIP() << "RAYWICK_SAMPLES is not set";
  const std::vector<std::pair<std::string, cRayCounts>> published{
      {"balls", {.eyeHits = 263169, .shadowRays = 954368, .reflectRays = 175095}},
      {"mount", {.eyeHits = 173125, .shadowRays = 412922, .reflectRays = 354769, .refractRays = 354769}},
      {"tetra", {.eyeHits = 49788, .shadowRays = 46112}},
      {"tree", {.eyeHits = 169836, .shadowRays = 1097419}}};
  for (const auto& row : published) {
    SCOPED_TRACE(row.first);
    const cScene scene = loadScene(samplesFolder() / "nff" / (row.first + ".nff"));
    onEveryTarget([&] {
      cImage picture{513, 513};
      const cRayCounts counts = cRenderer{scene}.render(scene.view->camera(513, 513), picture);
      const auto expectWithin = [&](double share, std::uint64_t cRayCounts::* count) {
        const auto expected = static_cast<double>(row.second.*count);
        EXPECT_NEAR(static_cast<double>(counts.*count), expected, share * expected);
      };
      EXPECT_EQ(counts.eyeRays, 513U * 513U);
      expectWithin(0.005, &cRayCounts::eyeHits);
      for (const auto count : {&cRayCounts::shadowRays, &cRayCounts::reflectRays, &cRayCounts::refractRays}) {
        expectWithin(0.05, count);
      }
    });
  }
}

}  // namespace
}  // namespace raywick
