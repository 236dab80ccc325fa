// The path tracer against light that can be worked out on paper.
#include "support.hpp"

namespace raywick {
namespace {

cFloatImage pathTraced(const cScene& scene, const cCamera2& camera, int side, cFrameOptions options) {
  if (options.mode == cRenderMode::shaded) options.mode = cRenderMode::path;
  cFloatImage picture{side, side};
  cRenderer{scene}.render(camera, picture, options);
  for (const cColor& pixel : picture.pixels()) EXPECT_TRUE(isFinite(cVector{pixel.r, pixel.g, pixel.b}));
  return picture;
}

double meanOf(const cFloatImage& picture) {
  double sum = 0;
  for (const cColor& pixel : picture.pixels()) sum += pixel.g;
  return sum / static_cast<double>(picture.pixels().size());
}

/// The light from the origin toward `eye`.
double lightAtOrigin(const cScene& scene, const cVector& eye,
                     const cFrameOptions& options = {.samples = 256}) {
  return meanOf(pathTraced(scene, cCamera2::lookAt(eye, {}, cVector::Z, 1e-4F, 1), 32, options));
}

cScene floorOf(const cMaterial& material) {
  cScene scene{.sky = cSky::plain({})};
  scene.add(cPlane{}, material);
  return scene;
}

cMesh panel(float halfSide, float height) {
  cMesh mesh;
  mesh.addPolygon(std::array<cVector, 4>{{{-halfSide, height, -halfSide},
                                          {halfSide, height, -halfSide},
                                          {halfSide, height, halfSide},
                                          {-halfSide, height, halfSide}}});
  return mesh;
}

constexpr cColor white = cColor::gray(1);

/// Materials that lose no light. The last asks for more than there is.
std::vector<cMaterial> losslessMaterials() {
  return {cMaterial::matte(white),
          cMaterial::plastic(white),
          {.color = {}, .mirror = white},
          {.color = {}, .mirror = white, .roughness = 0.3F},
          {.color = {}, .mirror = white, .roughness = 1},
          {.color = {}, .transmission = white, .fresnel = true},
          {.color = white, .mirror = white * 0.5F, .transmission = white * 0.9F}};
}

/// The three ways to make the same light come from everywhere. The last two are aimed at.
void surround(cScene& scene, int way, float level) {
  scene.sky = cSky::plain(white * (way == 0 ? level : 0));
  if (way == 1) scene.sky.environment = std::make_shared<cFloatImage>(8, 4, white * level);
  if (way == 2) scene.add(closedCube(1), cMaterial::glowing(white * level), cTransform::scale(6));
}

TEST(paths, whatLosesNoLightVanishesInAFurnace) {
  cMesh smoothCube = closedCube(2);
  for (const std::uint32_t corner : smoothCube.corners)
    smoothCube.cornerNormals.push_back(smoothCube.vertices[corner]);
  for (const cMaterial& material : losslessMaterials()) {
    for (int way = 0; way < 3; ++way) {
      cScene scene;
      scene.add(cSphere{{-1, 0, 0}, 1}, material);
      scene.add(smoothCube, material,
                compose({cTransform::rotate({1, 2, 3}, 1), cTransform::scale(0.6F),
                         cTransform::translate({1.1F, 0, 0})}));
      surround(scene, way, 0.5F);
      EXPECT_NEAR(meanOf(pathTraced(scene, cCamera2::lookAt({0, 0, 4}, {}, cVector::Y, 0.6F, 1), 32,
                                    {.samples = 128})),
                  0.5, 0.003)
          << "roughness " << material.roughness << ", way " << way;
    }
  }
}

TEST(paths, aConvexShapeGivesBackItsColor) {
  const std::vector<std::pair<cMaterial, double>> albedos{
      {cMaterial::matte(white * 0.3F), 0.3}, {cMaterial::metal(white * 0.5F, 0.4F), 0.5 * (0.08 + 0.9)}};
  for (const auto& [material, albedo] : albedos) {
    cScene scene{.sky = cSky::plain(white)};
    scene.add(cSphere{{0.3F, 0, -1}, 1}, material);
    onEveryTarget([&, expected = albedo] {
      EXPECT_NEAR(lightAtOrigin(scene, {0, 0, 5}, {.samples = 16}), expected, 1e-4);
    });
  }
}

TEST(paths, theFurnaceCaseTendsToItsBackground) {
  const cScene scene = loadScene(RAYWICK_SOURCE_DIR "/tests/cases/furnace.nff");
  const cFloatImage picture = pathTraced(scene, scene.view.value().camera(101, 101), 101, {.samples = 256});
  for (const cColor& pixel : picture.pixels()) ASSERT_NEAR(pixel.g, 0.5, 0.01);
}

TEST(paths, lightBouncesWithoutEndInARoomThatGlows) {
  // Each wall gives off 1 and sends on nine tenths: 1 + 0.9 + 0.81 and so on.
  cScene scene;
  scene.add(closedCube(2), {.color = white * 0.9F, .glow = white}, cTransform::translate({0.1F, 0.2F, 0.5F}));
  EXPECT_NEAR(lightAtOrigin(scene, {0, 0.1F, 0.5F}), 10, 0.06);
  EXPECT_NEAR(lightAtOrigin(scene, {0, 0.1F, 0.5F}, {.samples = 64, .bounces = 0}), 1.9, 0.01);
  EXPECT_NEAR(lightAtOrigin(scene, {0, 0.1F, 0.5F}, {.samples = 64, .bounces = 1}), 2.71, 0.015);
}

TEST(paths, aFloorGetsWhatItsLightsCover) {
  for (const float scale : {1.0F, 1e-12F, 1e12F}) {
    const cVector eye = cVector{3, 0.5F, 0} * scale;
    // A ball covers the square of the sine of its half angle, times the cosine of its slant.
    cScene scene = floorOf(cMaterial::matte(white * 0.5F));
    scene.add(cSphere{cVector{0, 4, 3} * scale, scale}, cMaterial::glowing(white * 100));
    const double ofBall = 0.5 * 100 / 25 * 0.8;
    onEveryTarget([&] { EXPECT_NEAR(lightAtOrigin(scene, eye, {.samples = 32}), ofBall, 0.002); });

    // The view factor of a square that is straight above, with s its half side over its height.
    const double s = 0.5 / std::hypot(1, 0.5);
    const double ofPanel = 0.5 * 7 * 4 / std::numbers::pi * s * std::atan(s);
    scene = floorOf(cMaterial::matte(white * 0.5F));
    scene.add(panel(scale, 2 * scale), cMaterial::glowing(white * 7));
    EXPECT_NEAR(lightAtOrigin(scene, eye), ofPanel, 0.002);
    scene.add(cSphere{cVector{0, 3, 4} * scale, scale}, cMaterial::glowing(white * 100));
    scene.add(cLight::point(cVector{-4, 3, 0} * scale, white * 2));
    scene.add(cLight::directional({4, 3, 0}, white * 0.5F));
    EXPECT_NEAR(lightAtOrigin(scene, eye), ofPanel + ofBall * 0.75 + 0.5 * 0.6 * 2.5, 0.01);
  }
}

/// A sphere that is very slightly oval is not aimed at, so only the material's own picks find it.
TEST(paths, aimingAtALightAndBouncingIntoItAgree) {
  for (const cMaterial& material :
       {cMaterial::matte(white), cMaterial::plastic(white * 0.2F), cMaterial::metal(white, 0.2F),
        cMaterial::metal(white, 0.5F), cMaterial::metal(white, 1)}) {
    for (const float height : {0.7F, 3.0F}) {
      std::array<double, 2> found{};
      for (std::size_t isOval = 0; isOval < 2; ++isOval) {
        cScene scene = floorOf(material);
        scene.add(cSphere{{-2, height, 0.3F}, 0.6F}, cMaterial::glowing(white),
                  cTransform::scale({1, 1, isOval == 1 ? 1.0001F : 1}));
        found[isOval] = lightAtOrigin(scene, {2, height, 0}, {.samples = 1024, .bounces = 0});
        cImage pixel{1, 1};
        EXPECT_EQ(cRenderer{scene}
                      .render(cCamera2::lookAt({2, height, 0}, {}, cVector::Y, 0.01F, 1), pixel,
                              {.mode = cRenderMode::path})
                      .shadowRays,
                  1 - isOval);
      }
      EXPECT_NEAR(found[0] / found[1], 1, 0.015) << material.roughness << " at " << height;
    }
  }
}

TEST(paths, aPanoramaLightsAFloorAsItsPixelsAddUp) {
  // A small sun, a quarter of the way round to the right of -Z, and 60° up.
  cFloatImage panorama{240, 120, white * 0.1F};
  double expected = 0.1;
  for (const int y : {19, 20}) {
    for (const int x : {179, 180}) panorama.at(x, y) = white * 5000;
    const double fromTop = (y + 0.5) / 120 * std::numbers::pi;
    expected += 2 * 4999.9 * std::cos(fromTop) * std::sin(fromTop) * std::numbers::pi / (120 * 120);
  }
  cScene scene = floorOf(cMaterial::matte(white));
  scene.sky.environment = std::make_shared<cFloatImage>(panorama);
  onEveryTarget([&] { EXPECT_NEAR(lightAtOrigin(scene, {0, 1, 3}, {.samples = 64}) / expected, 1, 0.01); });
  scene.add(cSphere{cVector{0.5F, 0.866F, 0} * 10, 1}, cMaterial::matte({}));
  EXPECT_NEAR(lightAtOrigin(scene, {0, 1, 3}), 0.1 * (1 - 0.01 * 0.866), 0.002);
}

TEST(paths, aPanelMayGlowOnItsFrontAlone) {
  cScene scene = floorOf(cMaterial::matte(white));
  scene.add(panel(1, 2), cMaterial::glowing(white));  // It faces down.
  const double ofBoth = lightAtOrigin(scene, {3, 0.5F, 0}, {.samples = 4});
  scene.materials.back().glowsOnBack = false;
  EXPECT_EQ(lightAtOrigin(scene, {3, 0.5F, 0}, {.samples = 4}), ofBoth);
  EXPECT_GT(ofBoth, 0.2);
  scene.objects.back().transform = compose({cTransform::rotate('x', pi), cTransform::translate({0, 4, 0})});
  EXPECT_EQ(lightAtOrigin(scene, {3, 0.5F, 0}, {.samples = 4}), 0);
}

TEST(paths, glassMirrorsAsFresnelSays) {
  // From straight above it is ((n - 1) / (n + 1))², and what goes in never comes back.
  cScene scene = floorOf({.color = {}, .transmission = white, .fresnel = true});
  scene.add(cPlane{{0, -1, 0}}, cMaterial::matte({}));
  scene.sky = cSky::plain(white);
  EXPECT_NEAR(lightAtOrigin(scene, {0, 5, 0}), 0.04, 0.001);
}

TEST(paths, onlyASceneWithNoLightOfItsOwnGetsSome) {
  cScene scene;
  scene.add(cPlane{}, cMaterial::matte(white));
  EXPECT_GT(lightAtOrigin(scene, {0, 2, 3}, {.samples = 4}), 0.3);
  cScene boxedIn = scene;
  boxedIn.add(closedCube(1), {}, cTransform::scale(5));
  EXPECT_EQ(lightAtOrigin(boxedIn, {0, 2, 3}, {.samples = 4}), 0);
  scene.sky = cSky::plain(white * 0.01F);
  EXPECT_NEAR(lightAtOrigin(scene, {0, 2, 3}, {.samples = 4}), 0.01, 1e-6);
}

TEST(paths, aBackdropShowsThroughGlassButLightsNothing) {
  cScene scene{.lights = {cLight::point({0, 9, 0}, {})}, .sky = cSky::backdrop(white)};
  scene.add(cPlane{{0, 2, 0}}, {.color = {}, .transmission = white, .refractiveIndex = 1});
  EXPECT_NEAR(lightAtOrigin(scene, {0, 3, 1}, {.samples = 4}), 1, 1e-5);
  scene.add(cPlane{}, cMaterial::matte(white));
  EXPECT_EQ(lightAtOrigin(scene, {0, 3, 1}, {.samples = 4}), 0);
}

/// Choices that move in step would leave the picture's mean right, and each pixel wrong in its own way.
TEST(paths, eachPixelTendsToTheTruth) {
  cScene scene;
  scene.add(closedCube(1), {.color = white * 0.8F, .glow = white}, cTransform::translate({0.1F, 0.2F, 0.5F}));
  const cFloatImage picture =
      pathTraced(scene, cCamera2::lookAt({0, 0.1F, 0.5F}, {}, cVector::Y, 1, 1), 4, {.samples = maxSamples});
  for (const cColor& pixel : picture.pixels()) EXPECT_NEAR(pixel.g, 1 / (1 - 0.8), 0.05);
}

TEST(paths, noBounceLeaksFromAClosedMeshOfMirrors) {
  cScene scene{.sky = cSky::plain(white)};
  scene.add(closedCube(8), {.color = {}, .mirror = white});
  // At this size and angle, many rays go exactly along edges and into corners.
  const cCamera2 camera = cCamera2::lookAt({}, -cVector::Z, cVector::Y, 2 * std::atan(65.0F / 64), 1);
  onEveryTarget([&] {
    for (const cRenderMode mode : {cRenderMode::shaded, cRenderMode::path}) {
      cFloatImage picture{65, 65, white};
      cRenderer{scene}.render(camera, picture, {.mode = mode, .bounces = 8});
      EXPECT_EQ(meanOf(picture), 0);
    }
  });
}

TEST(paths, aLensBlursAllButItsFocus) {
  // A ball at distance d spreads over a disc of aperture·(d - focus)/d where things are sharp.
  cScene scene{.sky = cSky::plain({})};
  scene.add(cSphere{{0, 0, -10}, 0.2F}, cMaterial::glowing(white));
  const cCamera2 camera = cCamera2::lookAt({}, -cVector::Z, cVector::Y, 0.3F, 1);
  const cFloatImage sharp = pathTraced(scene, camera, 64, {.samples = 256, .lens = {1, 10}});
  const cFloatImage blurred = pathTraced(scene, camera, 64, {.samples = 1024, .lens = {1, 5}});
  EXPECT_EQ(sharp.at(32, 32).g, 1);
  EXPECT_NEAR(blurred.at(32, 32).g, (0.1 * 0.1) / (0.25 * 0.25), 0.01);
  EXPECT_NEAR(meanOf(blurred) / meanOf(sharp), 1, 0.01);
}

TEST(paths, occlusionIsTheShareThatIsOpen) {
  cScene scene = floorOf({});
  scene.add(cSphere{{0, 2, 0}, 1});
  scene.add(cSphere{{40, -9, 0}, 1});  // It only makes the scene large, and so the reach long.
  EXPECT_NEAR(lightAtOrigin(scene, {3, 0.5F, 0}, {.mode = cRenderMode::ao, .samples = 64}), 0.75, 0.002);
}

TEST(paths, exposureChangesOnlyEightBitPictures) {
  const cScene scene{.sky = cSky::plain(white * 0.125F)};
  const cFrameOptions options{.mode = cRenderMode::path, .exposure = 2};
  cImage pixels{1, 1};
  cRenderer{scene}.render({}, pixels, options);
  EXPECT_EQ(redOf(pixels.at(0, 0)), 188);  // One half, in sRGB.
  EXPECT_FLOAT_EQ(pathTraced(scene, {}, 1, options).at(0, 0).r, 0.125F);
}

TEST(paths, noPixelIsEverNaN) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    cTestDice dice{seed, std::array{1.0F, 1e-14F, 1e14F}[seed % 3]};
    cScene scene{.sky = cSky::plain(dice.color())};
    std::vector<cMaterial> materials = losslessMaterials();
    materials.insert(materials.end(), {cMaterial::glowing(white * 1e6F),
                                       {.color = white * -1, .mirror = white, .roughness = 0.04F},
                                       cMaterial::glass(1),
                                       cMaterial::matte({})});
    for (std::size_t index = 0; index < 44; ++index) {
      const cShape shape =
          dice.shape(dice.below(3), dice.place(), dice.below(5) == 0 ? 0 : 0.6F * dice.scale);
      for (int twin = 0; twin <= dice.below(2); ++twin) scene.add(shape, materials[index % materials.size()]);
    }
    const cVector eye = dice.place();
    scene.add(cPlane{eye, dice.step()}, materials[seed % materials.size()]);
    scene.add(cLight::point(eye));
    pathTraced(scene, cCamera2::lookAt(eye, {}, cVector::Y, 2, 1), 17, {.samples = 8});
  }
}

}  // namespace
}  // namespace raywick
