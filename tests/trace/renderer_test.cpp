// What a cRenderer promises from frame to frame.
#include <gmock/gmock.h>

#include <algorithm>

#include "support.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

using testing::HasSubstr;

constexpr int width = 150;
constexpr int height = 90;

cImage frameOf(cRenderer& renderer, const cScene& scene, int samples = 1) {
  cImage picture{width, height};
  renderer.render(scene.view->camera(width, height), picture, {.samples = samples});
  return picture;
}

cImage freshFrameOf(const cScene& scene, int samples = 1) {
  return render(scene, {.width = width, .height = height, .samples = samples, .threads = 1});
}

TEST(renderer, givesTheSameBytesOnAnyNumberOfThreads) {
  const cScene scene = showcaseScene();
  cRenderer renderer{scene, 0};
  EXPECT_EQ(frameOf(renderer, scene, 3), freshFrameOf(scene, 3));
}

TEST(renderer, followsEveryKindOfChange) {
  cScene scene = showcaseScene();
  cRenderer renderer{scene};
  cImage before = frameOf(renderer, scene);
  const std::vector<std::function<void()>> changes{
      [&] { animateShowcase(scene, 1); },
      [&] { scene.objects[0].transform = cTransform::translate({0, 300, 0}); },
      [&] {
        scene.objects[0].transform =
            compose({cTransform::scale({1, 0.5F, 1}), cTransform::translate({0, 1, 0})});
      },
      [&] { scene.objects[1].shape = cCone{}; },
      [&] { scene.objects[0].material = scene.objects[1].material; },
      [&] { scene.materials[scene.objects[0].material] = cMaterial::glass(); },
      [&] { scene.lights[0] = cLight::point({0, 4, 2}); },
      [&] { scene.lights[0].castsShadows = false; },
      [&] { scene.lights.clear(); },
      [&] { scene.add(cSphere{{0, 3, 0}, 1}); },
      [&] { scene.objects.erase(scene.objects.begin()); },
      [&] { scene.sky = cSky::plain({1, 0, 0}); },
      [&] { scene.objects.clear(); }};
  for (std::size_t step = 0; step < changes.size(); ++step) {
    changes[step]();
    renderer.update(scene);
    const cImage after = frameOf(renderer, scene);
    EXPECT_FALSE(after == before) << step;
    EXPECT_TRUE(after == freshFrameOf(scene)) << step;
    before = after;
  }
}

TEST(renderer, shadowsFollowWhatMovesAmongManyThingsThatDoNot) {
  cTestDice dice{5};
  cScene scene{.lights = {cLight::point({0, 0.1F, 0}), cLight::directional({1, 3, 2})}, .view = cView{}};
  for (int index = 0; index < 600; ++index) scene.add(dice.shape(index % 3, dice.place(), 0.1F));
  const std::size_t floor = scene.add(cPlane{{0, -1.2F, 0}});
  cRenderer renderer{scene};
  cImage before = frameOf(renderer, scene);
  for (const std::size_t object : {std::size_t{0}, std::size_t{0}, floor, std::size_t{1}, std::size_t{0}}) {
    const cVector step = object == floor ? cVector{0, -0.3F, 0} : dice.step() * 0.3F + cVector::Z;
    scene.objects[object].transform = cTransform::translate(step);
    renderer.update(scene);
    const cImage after = frameOf(renderer, scene);
    EXPECT_FALSE(after == before) << object;
    EXPECT_TRUE(after == freshFrameOf(scene)) << object;
    before = after;
  }
}

TEST(renderer, refiningInStepsEqualsAllSamplesAtOnce) {
  const cScene scene = showcaseScene();
  cRenderer renderer{scene};
  cCamera2 camera = scene.view->camera(width, height);
  cImage picture{width, height};
  renderer.refine(camera, picture);
  EXPECT_EQ(renderer.samplesSoFar(), 1);
  renderer.refine(camera, picture, {.samples = 4});
  EXPECT_EQ(renderer.samplesSoFar(), 5);
  EXPECT_EQ(picture, freshFrameOf(scene, 5));
  camera.move(0.1F);
  renderer.refine(camera, picture);
  EXPECT_EQ(renderer.samplesSoFar(), 1);
  renderer.update(scene);
  renderer.refine(camera, picture);
  EXPECT_EQ(renderer.samplesSoFar(), 1);
}

TEST(renderer, reportsProgressThatOnlyGrowsAndEndsAtOne) {
  std::vector<float> shares;
  cImage picture{400, 300};
  cRenderer{showcaseScene()}.render(cCamera2{}, picture,
                                    {.progress = [&](float share) { shares.push_back(share); }});
  ASSERT_GT(shares.size(), 2U);
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.back(), 1);
}

/// Between these panes, every ray makes two that are as strong as itself: 2^64 for each pixel, if all went
/// on.
TEST(renderer, dropsRaysTooFaintToSee) {
  cScene scene;
  const cMaterial pane{.mirror = cColor::gray(1), .transmission = cColor::gray(1), .refractiveIndex = 1};
  for (int index = -40; index <= 40; ++index) {
    scene.add(cPlane{{0, 0, static_cast<float>(index) + 0.5F}, cVector::Z}, pane);
  }
  cImage picture{4, 4};
  const cRayCounts counts = cRenderer{scene}.render(cCamera2{}, picture, {.bounces = maxBounces});
  // Shares halve at each bounce, and the tenth is the last that is at least 1/1024.
  EXPECT_EQ(counts.reflectRays + counts.refractRays, 16U * (2048 - 2));
}

TEST(renderer, drawsDegenerateShapesWithoutNaN) {
  cScene scene;
  for (const cMaterial& material :
       {cMaterial::glass(), cMaterial::textured(cTexture::checker({1, 1, 1}, {}))}) {
    for (int copy = 0; copy < 20; ++copy) {
      for (const cShape& shape : std::initializer_list<cShape>{
               cSphere{{}, 0}, cSphere{}, cTriangle{}, cTriangle{{}, cVector::X, cVector::X * 2},
               cCone{{}, 1, {}, 1}, cCone{{}, 0, cVector::Y, 0}, cPlane{{}, {}}}) {
        scene.add(shape, material);
      }
    }
  }
  scene.add(cLight::point(cVector::Z));
  scene.add(cLight::point(cVector::O));
  onEveryTarget([&] {
    for (const cVector& eye : {cVector::O, cVector::Z, cVector{0, 0, 4}}) {
      cFloatImage light{33, 33};
      cRenderer{scene}.render(cCamera2::lookAt(eye, {}, cVector::Y, 1, 1), light);
      for (const cColor& color : light.pixels()) ASSERT_TRUE(isFinite(cVector{color.r, color.g, color.b}));
    }
  });
}

TEST(renderer, refusesWhatItCannotDraw) {
  cScene good;
  good.add(cSphere{});
  const auto errorWith = [&](const cRenderOptions& options) {
    return errorOf([&] { render(good, options); });
  };
  EXPECT_THAT(errorWith({.samples = 0}), HasSubstr("samples must be from 1"));
  EXPECT_THAT(errorWith({.bounces = maxBounces + 1}), HasSubstr("bounces must be from 0"));
  EXPECT_THAT(errorWith({.threads = -1}), HasSubstr("threads must be from 0"));
  EXPECT_THAT(errorWith({.width = -3}), HasSubstr("each side must be at least 1"));
  EXPECT_THAT(errorWith({.camera = cCamera2{{}, cVector::X, cVector::X, cVector::Y}}),
              HasSubstr("the camera cannot see"));

  const auto errorAfter = [&](const std::function<void(cScene&)>& spoil) {
    cScene scene = good;
    cRenderer renderer{scene};
    const cCamera2 camera = cView{}.camera(8, 8);
    cImage before{8, 8};
    cImage after{8, 8};
    renderer.render(camera, before);
    spoil(scene);
    std::string error = errorOf([&] { renderer.update(scene); });
    renderer.render(camera, after);
    EXPECT_EQ(before, after) << error;
    return error;
  };
  const float nan = std::nanf("");
  EXPECT_THAT(errorAfter([&](cScene& s) { s.objects[0].shape = cSphere{{nan, 0, 0}, 1}; }),
              HasSubstr("object 0 has a coordinate"));
  EXPECT_THAT(errorAfter([&](cScene& s) { s.add(cSphere{{}, nan}); }),
              HasSubstr("object 1 has a coordinate"));
  EXPECT_THAT(errorAfter([](cScene& s) { s.objects[0].transform = cTransform::rotate('q', 1); }),
              HasSubstr("transform that is not finite"));
  EXPECT_THAT(errorAfter([](cScene& s) { s.objects[0].transform = cTransform::scale({1, 0, 1}); }),
              HasSubstr("squashes"));
  EXPECT_THAT(errorAfter([](cScene& s) { s.objects[0].material = 7; }), HasSubstr("names a material"));
  EXPECT_THAT(errorAfter([](cScene& s) { s.materials.clear(); }), HasSubstr("names a material"));
  EXPECT_THAT(errorAfter([&](cScene& s) { s.materials[0].color.g = nan; }), HasSubstr("material 0 has"));
  EXPECT_THAT(errorAfter([](cScene& s) { s.add(cLight::directional({})); }),
              HasSubstr("light 0 has no direction"));
}

}  // namespace
}  // namespace raywick
