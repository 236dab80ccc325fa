// A part of a job gives exactly what the whole does: a crop, some of the samples, or one explained pixel.
#include <gmock/gmock.h>

#include "support.hpp"

namespace raywick {
namespace {

constexpr int width = 90;
constexpr int height = 70;

cScene busyScene() {
  cScene scene = showcaseScene();
  const cView view = viewOf(scene, 1);
  scene.add(cSphere{view.at + cVector{1, 1.5F, 1}, 0.4F}, cMaterial::glowing({9, 7, 3}));
  scene.add(closedCube(3), cMaterial::metal({0.9F, 0.6F, 0.3F}, 0.3F),
            compose({cTransform::scale(0.4F), cTransform::translate(view.at + cVector::Z)}));
  return scene;
}

class cParts : public testing::TestWithParam<cRenderMode> {
 protected:
  cParts() {
    options.samples = 7;
    options.exposure = 0.5F;
    options.lens.aperture = GetParam() == cRenderMode::ao ? 0.1F : 0;
    renderer.render(camera, whole, options);
  }

  cScene scene = busyScene();
  cCamera2 camera = viewOf(scene, 1).camera(width, height);
  cFrameOptions options = stillOptions(viewOf(scene, 1), GetParam());
  cRenderer renderer{scene};
  cFloatImage whole{width, height};
};

TEST_P(cParts, aCropHasThePixelsOfTheWhole) {
  for (const auto& [left, top, columns, rows] :
       {std::array{0, 0, 45, 70}, {45, 31, 45, 39}, {33, 17, 1, 1}, {16, 32, 48, 16}}) {
    cFloatImage part{columns, rows};
    options.crop = cCrop{width, height, {left, top}};
    cRenderer{scene, 1}.render(camera, part, options);
    for (int pixel = 0; pixel < columns * rows; ++pixel) {
      const auto [y, x] = std::div(pixel, columns);
      ASSERT_EQ(part.at(x, y), whole.at(left + x, top + y));
    }
  }
  EXPECT_THROW(renderer.render(camera, whole, options), cError);
}

TEST_P(cParts, samplesMayComeInAnyPortions) {
  cFloatImage refined{width, height};
  for (const int portion : {1, 5, 1}) {
    options.samples = portion;
    renderer.refine(camera, refined, options);
  }
  EXPECT_EQ(renderer.samplesSoFar(), 7);
  EXPECT_TRUE(refined == whole);
}

TEST_P(cParts, anExplanationAddsUpToItsPixel) {
  cImage pixels{width, height};
  renderer.render(camera, pixels, options);
  std::set<cRayKind> kinds;
  for (int pixel = 0; pixel < width * height; pixel += 41) {
    const auto [y, x] = std::div(pixel, width);
    const cExplanation explanation = renderer.explain(camera, width, height, {x, y}, options);
    ASSERT_EQ(explanation.color, whole.at(x, y));
    ASSERT_EQ(explanation.pixel, pixels.at(x, y));
    cColor sum;
    for (const cExplainedSample& sample : explanation.samples) {
      for (const cExplainedRay& ray : sample.rays) {
        sum += ray.light() * ray.weight;
        kinds.insert(ray.kind);
        for (const cLightTerm& term : ray.lights)
          ASSERT_EQ(term.blocker.has_value(), term.visibility == cVisibility::blocked);
        if (ray.kind == cRayKind::eye) continue;
        const cHit& from = sample.rays.at(ray.parent).hit.value();
        ASSERT_LT(length(ray.ray.start - from.position), 4 * from.margin);
      }
    }
    ASSERT_NEAR(sum.g / 7, explanation.color.g, 1e-5F * (1 + sum.g));
  }
  EXPECT_EQ(kinds.size(), GetParam() == cRenderMode::path ? 4U : GetParam() == cRenderMode::ao ? 1U : 3U);
}

INSTANTIATE_TEST_SUITE_P(modes, cParts,
                         testing::Values(cRenderMode::shaded, cRenderMode::path, cRenderMode::ao));

TEST(explanation, namesEachTermAndBlocker) {
  cScene scene{.ambient = cColor::gray(0.2F), .sky = cSky::plain({0, 0, 1})};
  scene.add(cPlane{},
            {.color = cColor::gray(0.5F), .highlight = 0.25F, .shine = 2, .mirror = cColor::gray(0.3F)});
  scene.add(cSphere{{0, 3, 4}, 1});
  scene.lights = {cLight::point({-3, 4, 0}), cLight::point({0, 6, 8}), cLight::point({0, -1, 0})};
  const cExplanation explanation =
      cRenderer{scene}.explain(cCamera2::lookAt({4, 3, 0}, {}, cVector::Y, 1, 1), 1, 1, {0, 0});
  const std::vector<cExplainedRay>& rays = explanation.samples.at(0).rays;
  ASSERT_EQ(rays.size(), 2U);
  EXPECT_NEAR(rays[0].hit.value().distance, 5, 1e-5);
  EXPECT_NEAR(rays[0].ambient.r, 0.1, 1e-6);
  EXPECT_NEAR(rays[0].lights.at(0).matte.r, 0.5 * 0.8, 1e-5);
  EXPECT_NEAR(rays[0].lights.at(0).highlight.r, 0.25 * 0.96 * 0.96, 1e-5);  // (-4, 3)·(-3, 4) / 25.
  EXPECT_NEAR(rays[0].lights.at(1).blocker.value().distance, 4, 1e-4);
  EXPECT_EQ(rays[1].sky, (cColor{0, 0, 1}));
  EXPECT_THAT(toText(explanation),
              testing::AllOf(testing::HasSubstr("light 1 toward ("),
                             testing::HasSubstr("blocked by object 1, primitive 0, at distance 4\n"),
                             testing::HasSubstr("the surface faces away"),
                             testing::HasSubstr("\n    mirror ray from"),
                             testing::HasSubstr("color (0.7304, 0.7304, 1.0304)")));
}

TEST(pictures, vertexColorsBlendAcrossAFace) {
  cMesh mesh;
  mesh.addPolygon(std::array<cVector, 3>{{{-1, -2, -3}, {3, -2, -3}, {-1, 2, -3}}});
  mesh.vertexColors = {packPixel(255, 0, 0), packPixel(0, 255, 0), packPixel(0, 0, 255)};
  cScene scene{.lights = {cLight::directional(cVector::Z)}, .ambient = {}};
  scene.add(mesh, plainMaterialFor(mesh));
  for (const cRenderMode mode : {cRenderMode::shaded, cRenderMode::path}) {
    cFloatImage pixel{1, 1};
    cRenderer{scene}.render({}, pixel, {.mode = mode});
    EXPECT_LT(
        length(cVector{pixel.at(0, 0).r, pixel.at(0, 0).g, pixel.at(0, 0).b} - cVector{0.25F, 0.25F, 0.5F}),
        1e-5F);
  }
}

}  // namespace
}  // namespace raywick
