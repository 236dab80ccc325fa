// The ray caster's pictures, against the ray tracer and derivations.
#include <gtest/gtest.h>

#include <algorithm>

#include "maps.hpp"
#include "raywick/io/map_file.hpp"
#include "raywick/raycast/ray_caster.hpp"
#include "raywick/trace/tracer.hpp"
#include "support/targets.hpp"

namespace raywick {
namespace {

constexpr cPixel red = packPixel(255, 0, 0);
constexpr cPixel green = packPixel(0, 255, 0);
constexpr cPixel blue = packPixel(0, 0, 255);
constexpr cPixel gray = packPixel(100, 100, 100);

cTracer tracerOf(const cGridMap& map) {
  cScene scene;
  for (const cBox& box : boxesOf(map)) scene.add(box);
  scene.add(cPlane{cVector::O, cVector::Y});
  scene.add(cPlane{cVector::Y, -cVector::Y});
  return cTracer{scene};
}

/// Gray walls that do not dim, between a black floor and ceiling.
cGridLook plainLook() {
  const cFlatLook black{.color = packPixel(0, 0, 0)};
  return {{cWallLook::all(cImage{1, 1, gray})}, black, black, infinity, 1};
}

TEST(RayCaster, KeepsAFlatWallFlat) {
  cMapFile file = readMapFile(RAYWICK_SOURCE_DIR "/tests/cases/flat_wall.cub");
  file.start.fov = radians(90);
  cImage picture{700, 700};
  cRayCaster{file.look}.draw(picture, file.map, file.start);
  // The wall is 3.5 away, where the picture shows 7 units from top to bottom.
  for (int x = 0; x < 700; ++x) {
    for (int y = 0; y < 700; ++y) {
      ASSERT_EQ(picture.at(x, y) == packPixel(10, 10, 90), y < 300) << x << ", " << y;
      ASSERT_EQ(picture.at(x, y) == packPixel(60, 60, 60), y >= 400) << x << ", " << y;
    }
  }
}

TEST(RayCaster, FindsTheDepthsThatTheRayTracerDoes) {
  std::mt19937 dice{2};
  cRayCaster caster;
  cImage picture{97, 41};
  for (int round = 0; round < 40; ++round) {
    const cGridMap map = randomMap(dice, 17, 11);
    const cTracer tracer = tracerOf(map);
    const cGridEye eye{
        {between(dice, 4, 5), between(dice, 4, 5)}, between(dice, -7, 7), 0.5F, between(dice, 0.3F, 2)};
    caster.draw(picture, map, eye);
    ASSERT_EQ(caster.depths().size(), 97U);
    const cVector ahead{std::sin(eye.heading), 0, -std::cos(eye.heading)};
    const cVector place{eye.place.x, eye.height, eye.place.z};
    const cCamera2 camera = cCamera2::lookAt(place, place + ahead, cVector::Y, eye.fov, picture.aspect());
    for (std::size_t x = 0; x < 97; ++x) {
      const cRay ray = camera.rayThrough((static_cast<float>(x) + 0.5F) / 97, 0.5F);
      const float depth = tracer.nearest(ray).value().distance * dot(ray.dir, ahead);
      ASSERT_NEAR(caster.depths()[x], depth, 1e-3F * depth) << "round " << round << ", column " << x;
    }
  }
}

cImage noise(std::mt19937& dice, int width, int height) {
  cImage picture{width, height};
  for (cPixel& pixel : picture.pixels()) pixel = static_cast<cPixel>(dice()) | 0xFF000000;
  return picture;
}

/// The light that the ray tracer finds along `ray`, in levels.
cVector tracedLevels(const cTracer& tracer, const cGridMap& map, const cGridLook& look, const cRay& ray,
                     const cVector& ahead) {
  const cHit hit = tracer.nearest(ray).value();
  const auto texelOf = [](const cImage& picture, float u, float v) {
    const auto along = [](float place, int size) {
      return std::min(static_cast<int>((place - std::floor(place)) * static_cast<float>(size)), size - 1);
    };
    return picture.at(along(u, picture.width()), along(v, picture.height()));
  };
  float light = 1 / (1 + hit.distance * dot(ray.dir, ahead) / look.halfLightDepth);
  const cVector inward = -hit.faceNormal;
  cPixel texel = texelOf((inward.y > 0 ? look.ceiling : look.floor).picture, hit.position.x, hit.position.z);
  if (abs(inward.y) < 0.5F) {
    const cVector inside = hit.position + inward / 2;
    const cCell cell = map.at(static_cast<int>(std::floor(inside.x)), static_cast<int>(std::floor(inside.z)));
    const auto side =
        static_cast<std::size_t>(std::lround(std::atan2(inward.x, -inward.z) / radians(90)) + 4) % 4;
    texel = texelOf(look.walls[cell == 2 ? 1 : 0].sides[side], dot(hit.position, cross(inward, cVector::Y)),
                    1 - hit.position.y);
    if (side % 2 == 1) light *= look.sideLight;
  }
  return tVector<int>{redOf(texel), greenOf(texel), blueOf(texel)}.as<float>() * light;
}

TEST(RayCaster, ShowsTheTexelsThatTheRayTracerFindsOnEveryInstructionSet) {
  onEveryTarget([&] {
    std::mt19937 dice{3};
    cGridLook look{
        .floor{.picture = noise(dice, 5, 3)}, .ceiling{.picture = noise(dice, 2, 7)}, .halfLightDepth = 4};
    const cImage shared = noise(dice, 6, 6);
    look.walls = {{{noise(dice, 3, 4), shared, noise(dice, 1, 9), shared}},
                  {{noise(dice, 8, 2), noise(dice, 4, 4), noise(dice, 7, 5), noise(dice, 3, 3)}}};
    cRayCaster caster{look};
    int wrong = 0;
    for (int round = 0; round < 24; ++round) {
      const cGridMap map = randomMap(dice, 10, 9);
      const cTracer tracer = tracerOf(map);
      const cGridEye eye{
          {between(dice, 4, 5), between(dice, 4, 5)}, between(dice, 0, 7), between(dice, 0.05F, 0.95F), 1.2F};
      cImage picture{1 + 3 * round, 30 + round};
      caster.draw(picture, map, eye);
      const cCamera2 camera = eye.camera(picture.width(), picture.height());
      for (int index = 0; index < std::ssize(picture.pixels()); ++index) {
        const auto [y, x] = std::div(index, picture.width());
        const cRay ray =
            camera.rayThrough((static_cast<float>(x) + 0.5F) / static_cast<float>(picture.width()),
                              (static_cast<float>(y) + 0.5F) / static_cast<float>(picture.height()));
        const cPixel pixel = picture.at(x, y);
        const cVector drawn = tVector<int>{redOf(pixel), greenOf(pixel), blueOf(pixel)}.as<float>();
        // The light is rounded to half a level, and the product is rounded down.
        if (magnitude(drawn - tracedLevels(tracer, map, look, ray, camera.dir)) > 1.5F) ++wrong;
      }
    }
    EXPECT_LE(wrong, 3);  // Of 39,000, a few may fall just between two texels.
  });
}

/// At 100 × 100 and 90°, looking north from (5, 9), something 2 away is 25 pixels to the cell.
class cSpriteTest : public testing::Test {
 protected:
  cImage draw(const std::vector<cSprite>& sprites, const cGridLook& look = plainLook()) const {
    cImage picture{100, 100};
    cRayCaster{look}.draw(picture, map, {{5, 9}, 0, 0.5F, radians(90)}, sprites);
    return picture;
  }

  cGridMap map{10, 10};
  cImage reds{1, 1, red};
  cImage greens{1, 1, green};
};

TEST_F(cSpriteTest, StandsWhereItShouldAndTheRightWayRound) {
  cImage quarters{2, 2};
  std::ranges::copy(std::array{red, green, blue, cPixel{0}}, quarters.pixels().begin());
  cImage expected = draw({});
  // Across, from 0.6 to 1.4 cells right of the eye. Up, from 0.1 to 0.5, which is the horizon.
  for (int y = 50; y < 60; ++y) {
    for (int x = 65; x < 85; ++x) {
      if (const cPixel texel = quarters.at((x - 65) / 10, (y - 50) / 5); texel != 0)
        expected.at(x, y) = texel;
    }
  }
  EXPECT_EQ(draw({{&quarters, {6, 7}, 0.8F, 0.4F, 0.1F}}), expected);
}

TEST_F(cSpriteTest, TheNearerHidesTheFartherInAnyOrder) {
  // The red one is nearer along the view, though it is farther from the eye.
  const cSprite near{&reds, {6, 7}, 3};
  const cSprite far{&greens, {5, 6.9F}, 3};
  const cImage picture = draw({near, far});
  EXPECT_EQ(picture.at(50, 50), red);
  EXPECT_EQ(picture.at(25, 50), green);
  EXPECT_EQ(draw({far, near}), picture);
}

TEST_F(cSpriteTest, AWallHidesJustItsOwnColumns) {
  map.set(5, 4, cGridMap::wall);  // Its front is 4 away, and spans 12.5 pixels.
  const cImage behind = draw({{&reds, {5, 2}, 8}});
  for (int x = 25; x < 75; ++x) {
    if (x == 62) continue;  // Its ray meets the very corner.
    EXPECT_EQ(behind.at(x, 50), x >= 50 && x < 62 ? gray : red) << x;
  }
  EXPECT_EQ(draw({{&reds, {5.5F, 5.1F}}}).at(55, 50), red);
}

TEST_F(cSpriteTest, BlendsAndDims) {
  const cImage mist{1, 1, 0x40FF0000};
  EXPECT_EQ(draw({{&mist, {5, 7}}}).at(50, 50),
            packPixel(63 + 75, 75, 75));  // A quarter red, and the rest gray.
  cGridLook look = plainLook();
  look.halfLightDepth = 2;
  EXPECT_EQ(draw({{&reds, {5, 7}}}, look).at(50, 50), packPixel(127, 0, 0));
  EXPECT_EQ(draw({{.picture = &reds, .place{5, 7}, .dims = false}}, look).at(50, 50), red);
}

TEST_F(cSpriteTest, IsCutOffByFloorAndCeiling) {
  EXPECT_EQ(draw({{&reds, {5, 7}, 1, 3, -1}}), draw({{&reds, {5, 7}}}));
}

TEST_F(cSpriteTest, OddOnesDrawNothingAndOneAtTheNoseFillsThePicture) {
  const cImage none;
  EXPECT_EQ(draw({{&reds, {5, 9}},
                  {&reds, {5, 9.5F}},
                  {&reds, {7, 9}},
                  {nullptr, {5, 7}},
                  {&none, {5, 7}},
                  {&reds, {5, 7}, 0},
                  {&reds, {5, 7}, -1},
                  {&reds, {5, 7}, 1, -1},
                  {&reds, {std::nanf(""), 7}},
                  {&reds, {5, -infinity}},
                  {&reds, {1e30F, 7}}}),
            draw({}));
  EXPECT_EQ(draw({{&reds, {5, 8.99999F}}}), cImage(100, 100, red));
}

TEST(RayCaster, FillsPicturesOfAnyShapeFromAnyPlace) {
  cGridLook look = plainLook();
  look.floor.picture = look.ceiling.picture = cImage{3, 3, gray};
  cRayCaster caster{look};
  const cGridMap map{1, 1};
  const std::array<cGridEye, 7> eyes{{{{0.5F, 0.5F}},
                                      {{0, 0}, 2.4F},
                                      {{1, 0.5F}, radians(270)},
                                      {{-5, 1e30F}},
                                      {{0.5F, 0.5F}, 1, 0},
                                      {{0.5F, 0.5F}, 1, 7, radians(179.9F)},
                                      {{0.5F, 0.5F}, 1, 0.5F, radians(0.02F)}}};
  for (const auto& [width, height] : {std::pair{1, 1}, {maxImageSide, 3}, {3, maxImageSide}, {17, 5}}) {
    for (const cGridEye& eye : eyes) {
      cImage picture{width, height};
      caster.draw(picture, map, eye);
      ASSERT_TRUE(picture == cImage(width, height, gray))
          << width << " by " << height << ", eye " << &eye - eyes.data();
    }
  }
}

TEST(RayCaster, DrawsTheSameFarFromZero) {
  cRayCaster caster{{.floor{.picture = brickPicture()}}};
  cImage near{64, 48};
  cImage far = near;
  caster.draw(near, cGridMap{4, 4}, {{1.25F, 1.5F}, 2.3F});
  caster.draw(far, cGridMap{maxGridSide, maxGridSide}, {{maxGridSide - 2.75F, maxGridSide - 2.5F}, 2.3F});
  EXPECT_EQ(near, far);
}

TEST(RayCaster, RefusesWhatItCannotDraw) {
  EXPECT_THROW(cRayCaster({.walls{cWallLook{}}}), cError);
  EXPECT_THROW(cRayCaster({.halfLightDepth = 0}), cError);
  cImage picture{4, 4};
  EXPECT_THROW(cRayCaster{}.draw(picture, {2, 2}, {.heading = infinity}), cError);
  EXPECT_THROW(cRayCaster{}.draw(picture, {2, 2}, {.fov = radians(180)}), cError);
}

}  // namespace
}  // namespace raywick
