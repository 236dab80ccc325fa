// The bins and the tree against testing every shape, on every instruction set.
#include "plain_tracer.hpp"
#include "support.hpp"

namespace raywick {
namespace {

/// A scene, and a picture to take of it.
struct cTrial {
  cScene scene;
  cCamera2 camera;
  int width = 0;
  int height = 0;
  int bounces = 0;
  float scale = 1;
};

cMaterial anyMaterial(cTestDice& dice) {
  switch (dice.below(8)) {
    case 0:
      return {.color = dice.color(), .mirror = dice.color()};
    case 1:
      return {.color = {}, .transmission = dice.color(), .fresnel = dice.below(2) == 0};
    case 2:
      return {.color = dice.color(), .highlight = 0.5F, .shine = 9};
    default:
      return cMaterial::matte(dice.color());
  }
}

/// The seed picks among the awkward cases, with periods that make them meet in many combinations.
cTrial trialFor(unsigned seed) {
  constexpr std::array scales{1.0F, 1e-5F, 1e5F, 1e-14F, 1e14F};
  cTestDice dice{seed, scales[seed % 5]};
  const float scale = dice.scale;
  cTrial trial{{}, {}, 1 + dice.below(75), 1 + dice.below(60), static_cast<int>(seed % 2) * 2, scale};
  cScene& scene = trial.scene;

  const int count = seed % 7 == 0 ? 10 : 100 + dice.below(200);
  const float size = scale * (count < 20 ? 0.5F : 0.16F);
  for (int index = 0; index < count; ++index) {
    const int kind = seed % 4 == 3 ? dice.below(3) : static_cast<int>(seed % 4);
    const bool isPlaced = seed % 4 != 0 && dice.below(4) == 0;
    scene.add(dice.shape(kind, dice.place(), size), anyMaterial(dice),
              isPlaced ? dice.transform() : cTransform{});
  }
  if (seed % 3 == 0) scene.add(cPlane{cVector{0, -0.9F, 0} * scale, {0.1F, 1, 0}}, anyMaterial(dice));
  if (seed % 3 == 1) scene.add(dice.shape(1, {}, 8 * scale), anyMaterial(dice));

  // Mostly the eye is amid the shapes, so that they lie behind it and across its plane.
  const cVector eye = seed % 3 == 2 ? normalize(dice.step()) * (3 * scale) : dice.place();
  const cVector at = dice.place() * 0.3F;
  const float aspect = static_cast<float>(trial.width) / static_cast<float>(trial.height);
  trial.camera = seed % 11 == 5
                     ? cCamera2::orthographic(eye, at, dice.step(), 2 * scale / maximum(aspect, 1), aspect)
                     : cCamera2::lookAt(eye, at, dice.step(), dice.between(0.4F, 2.2F), aspect);
  if (seed % 11 == 7) trial.camera.dir += trial.camera.right * 0.3F;  // Off center.

  scene.add(cLight::point(dice.place(), dice.color()));
  scene.add(cLight::point(normalize(dice.step()) * (scale * (seed % 2 == 0 ? 4.0F : 5e3F)), dice.color()));
  scene.add(cLight::directional(dice.step(), dice.color()));
  if (seed % 13 == 1) scene.add(cSphere{eye + dice.place() * 0.1F, 0.7F * scale}, anyMaterial(dice));
  if (seed % 13 == 2) scene.add(cSphere{dice.place() * 0.1F, 3.5F * scale}, anyMaterial(dice));
  if (seed % 13 == 3) scene.add(cSphere{scene.lights[0].position, 0.1F * scale}, anyMaterial(dice));
  return trial;
}

/// Whether `found` is what `valueAlong` gives for `ray`. Where a ray grazes an edge, rounding decides, so
/// there it may be anything between what rays that are a hair to each side give.
template <class ValueAlong>
bool agrees(double found, double tolerance, const cRayD& ray, double scale, const ValueAlong& valueAlong) {
  double least = valueAlong(ray);
  double most = least;
  const auto [across, upward] = perpendiculars(ray.dir);
  for (int side = 0; side <= 16; ++side) {
    if (found == least || (found >= least - tolerance && found <= most + tolerance)) return true;
    const cVectorD hair = (across * std::cos(side * 0.4) + upward * std::sin(side * 0.4)) * 3e-5;
    const double value = valueAlong(cRayD{ray.start + hair * scale, ray.dir + hair});
    least = minimum(least, value);
    most = maximum(most, value);
  }
  return false;
}

void expectSamePictures(const cTrial& trial) {
  const cPlainTracer plain{trial.scene, trial.scale};
  std::vector<cRayD> rays;
  std::vector<double> depths;
  std::vector<cVectorD> colors;
  for (int pixel = 0; pixel < trial.width * trial.height; ++pixel) {
    const auto [y, x] = std::div(pixel, trial.width);
    rays.push_back(trial.camera.rayThrough<double>((x + 0.5) / trial.width, (y + 0.5) / trial.height));
    depths.push_back(plain.nearest(rays.back()).distance);
    colors.push_back(plain.shade(rays.back(), trial.bounces));
  }

  onEveryTarget([&] {
    cRenderer renderer{trial.scene};
    cDepthImage depth{trial.width, trial.height};
    cFloatImage light{trial.width, trial.height};
    renderer.render(trial.camera, depth);
    renderer.render(trial.camera, light, {.bounces = trial.bounces});
    for (std::size_t pixel = 0; pixel < rays.size(); ++pixel) {
      // The known value stands in for the middle ray, so that only the rare doubtful pixel is traced again.
      const auto unless = [&](double known, const auto& trace) {
        return
            [&, known, trace](const cRayD& ray) { return ray.dir == rays[pixel].dir ? known : trace(ray); };
      };
      const float distance = depth.pixels()[pixel];
      ASSERT_TRUE(
          agrees(distance, 2e-5 * trial.scale, rays[pixel], trial.scale,
                 unless(depths[pixel], [&](const cRayD& ray) { return plain.nearest(ray).distance; })))
          << "pixel " << pixel << " is at " << distance << ", not " << depths[pixel];
      const auto [red, green, blue] = light.pixels()[pixel];
      for (int channel = 0; channel < 3; ++channel) {
        const float level = cVector{red, green, blue}[channel];
        const auto shade = [&](const cRayD& ray) { return plain.shade(ray, trial.bounces)[channel]; };
        ASSERT_TRUE(agrees(level, 1e-3, rays[pixel], trial.scale, unless(colors[pixel][channel], shade)))
            << "pixel " << pixel << " has " << level << ", not " << colors[pixel][channel];
      }
    }
  });
}

class cAgreement : public testing::TestWithParam<unsigned> {};

TEST_P(cAgreement, binsGiveThePictureOfTestingEveryShape) { expectSamePictures(trialFor(GetParam())); }

TEST_P(cAgreement, treeFindsTheHitsOfTestingEveryShape) {
  const cTrial trial = trialFor(GetParam());
  const cPlainTracer plain{trial.scene, trial.scale};
  const cTracer tracer{trial.scene};
  onEveryTarget([&] {
    cTestDice dice{~GetParam(), trial.scale};
    for (int count = 0; count < 300; ++count) {
      const cVector along = count % 5 == 0 ? cTransform::identity().column(count % 3) : dice.step();
      const cRay ray{dice.place() * 1.5F, along};
      const cHit hit = tracer.nearest(ray).value_or(cHit{});
      const cRayD exact{ray.start.as<double>(), ray.dir.as<double>()};
      ASSERT_TRUE(agrees(hit.distance, 2e-5 * trial.scale, exact, trial.scale,
                         [&](const cRayD& one) { return plain.nearest(one).distance; }));
      if (hit.distance == infinity) {
        ASSERT_FALSE(tracer.occluded(ray));
        continue;
      }
      ASSERT_EQ(hit.object, plain.nearest(exact).object);
      ASSERT_GT(dot(hit.normal.as<double>(), plain.nearest(exact).normal), 0.999);
      ASSERT_TRUE(tracer.occluded(ray, hit.distance * 1.001F));
      ASSERT_FALSE(tracer.occluded(ray, hit.distance * 0.999F));
      ASSERT_FALSE(tracer.nearest(ray, hit.distance * 0.999F));
    }
  });
}

INSTANTIATE_TEST_SUITE_P(seeds, cAgreement, testing::Range(0U, 143U));

/// So many long needles cross every block and every cell that the bins hand over to the tree.
TEST(agreement, holdsUnderAHeapOfLongThinShapes) {
  cTestDice dice{1};
  cTrial trial{{}, cCamera2::lookAt({0, 0, 2}, {}, cVector::Y, 0.3F, 1), 32, 32};
  for (int needle = 0; needle < 2500; ++needle) {
    const cVector from = dice.place();
    const cVector to = dice.place() * 0.2F - from;
    trial.scene.add(cCone{from, 0.0005F, to, 0.0003F});
  }
  trial.scene.add(cLight::point({1, 2, 5}));
  expectSamePictures(trial);
}

/// A light cuts its screen into sectors around a crowd of tiny shapes among far, large ones.
TEST(agreement, holdsForCrowdsInAWideScene) {
  for (unsigned seed = 0; seed < 6; ++seed) {
    cTestDice dice{seed};
    const int kind = static_cast<int>(seed % 3);
    cTrial trial{{}, cCamera2::lookAt({0, 2, 3}, {}, cVector::Y, 0.9F, 1), 24, 24};
    for (int index = 0; index < 900; ++index) {
      const float spread = index % 30 == 0 ? 200 : index % 3 == 0 ? 0.1F : 1;
      trial.scene.add(dice.shape(kind, dice.place() * spread, 0.12F * spread));
    }
    trial.scene.add(cPlane{{0, -1.2F, 0}});
    trial.scene.add(seed < 3 ? cLight::directional({0.2F, 1, 0.3F}) : cLight::point({9, 60, 20}));
    expectSamePictures(trial);
  }
}

/// A level row meets the floor millions of units away, in the same tiles as things that are near.
TEST(agreement, shadowsHoldInTilesOnTheHorizon) {
  for (const float dip : {1e-7F, 3e-8F, 1e-8F, 3e-9F, 1e-9F, 1e-12F}) {
    cTestDice dice{2};
    cTrial trial{{}, cCamera2{{0, 0, 4}, {0, -dip, -1}, cVector::X, {0, -0.02F, 0}}, 48, 1};
    for (int index = 0; index < 200; ++index) trial.scene.add(dice.shape(0, dice.place(), 0.12F));
    trial.scene.add(cPlane{{0, -1.5F, 0}});
    trial.scene.add(cLight::directional({1, 2, 1}));
    trial.scene.add(cLight::point({-3, 5, 4}));
    expectSamePictures(trial);
  }
}

/// Shadow rays pick triangles by the parts of cells that they cover, and none may slip between two.
TEST(agreement, noLightEntersAFinelyCutBox) {
  for (const cVector& toLight : {cVector::Y, cVector{1, 1, 0}, cVector{0.3F, 1, 0.7F}}) {
    cScene scene{.lights = {cLight::directional(toLight), cLight::point(toLight * 2.5F)}, .ambient = {}};
    scene.add(closedCube(80));
    onEveryTarget([&] {
      cFloatImage light{256, 256, cColor::gray(1)};
      cRenderer{scene}.render(cCamera2::lookAt({}, -cVector::Y, cVector::Z, pi / 2, 1), light);
      EXPECT_EQ(std::ranges::count(light.pixels(), cColor{}), 256 * 256);
    });
  }
}

}  // namespace
}  // namespace raywick
