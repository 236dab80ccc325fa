#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <random>
#include <set>

#include "raywick/base/error.hpp"
#include "raywick/image/draw.hpp"
#include "raywick/scene/texture.hpp"

namespace raywick {
namespace {

constexpr cPixel black = packPixel(0, 0, 0);
constexpr cPixel white = packPixel(255, 255, 255);
constexpr cPixel red = packPixel(255, 0, 0);
constexpr cPixel blue = packPixel(0, 0, 255);
constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

cImage pictureOf(int width, std::initializer_list<cPixel> pixels) {
  cImage picture(width, static_cast<int>(pixels.size()) / width);
  std::ranges::copy(pixels, picture.pixels().begin());
  return picture;
}

cImage textPicture(std::string_view text, int x = 0, int y = 0, int scale = 1) {
  cImage picture(4 * characterWidth, 4 * lineHeight, black);
  drawText(picture, x, y, text, white, scale);
  return picture;
}

TEST(Stroke, ThroughPixelMiddlesFillsExactlyThosePixels) {
  cImage picture(8, 8, black);
  drawStroke(picture, {1.5F, 2.5F}, {5.5F, 2.5F}, white);
  cImage expected(8, 8, black);
  for (int x = 1; x <= 5; ++x) expected.at(x, 2) = white;
  EXPECT_EQ(picture, expected);
}

TEST(Stroke, GivesOffAsMuchLightAsItsArea) {
  std::mt19937 random{1};
  std::uniform_real_distribution<float> inside{10, 90};
  constexpr float thickness = 5;
  for (int trial = 0; trial < 50; ++trial) {
    const cPicturePoint from{inside(random), inside(random)};
    const cPicturePoint to{inside(random), inside(random)};
    cImage picture(100, 100, black);
    drawStroke(picture, from, to, white, thickness);
    float light = 0;
    for (const cPixel pixel : picture.pixels()) light += toColor(pixel).g;
    const float area = thickness * std::hypot(to.x - from.x, to.y - from.y) + pi * thickness * thickness / 4;
    EXPECT_NEAR(light, area, 0.03F * area);
  }
}

TEST(Stroke, ClippedIsACutOutOfTheWhole) {
  std::mt19937 random{2};
  constexpr int border = 40;
  constexpr int side = 20;
  const auto place = [&] { return static_cast<float>(random() % 400) / 4; };
  for (int trial = 0; trial < 200; ++trial) {
    const cPicturePoint from{place(), place()};
    const cPicturePoint to{place(), place()};
    cImage whole(side + 2 * border, side + 2 * border, black);
    cImage part(side, side, black);
    drawStroke(whole, from, to, white, 3);
    drawStroke(part, {from.x - border, from.y - border}, {to.x - border, to.y - border}, white, 3);
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        ASSERT_NEAR(redOf(part.at(x, y)), redOf(whole.at(x + border, y + border)), 1);
      }
    }
  }
}

TEST(Stroke, MayEndFarOutsideOrNowhere) {
  cImage picture(8, 8, black);
  for (const float wild : {notANumber, infinity, -infinity}) {
    drawStroke(picture, {wild, 1}, {4, 4}, white);
    drawStroke(picture, {1, 1}, {4, 4}, white, wild);
  }
  drawStroke(picture, {-3e38F, 3e38F}, {3e38F, 3e38F}, white);
  EXPECT_EQ(picture, cImage(8, 8, black));
  drawStroke(picture, {-1e9F, -1e9F}, {1e9F, 1e9F}, white);
  for (int along = 0; along < 8; ++along) EXPECT_EQ(picture.at(along, along), white);
  EXPECT_EQ(picture.at(2, 0), black);
}

TEST(Text, EveryPrintableCharacterHasAShapeOfItsOwn) {
  std::set<std::vector<cPixel>> shapes;
  for (char character = ' '; character < 127; ++character) {
    const cImage picture = textPicture({&character, 1});
    EXPECT_TRUE(shapes.emplace(picture.pixels().begin(), picture.pixels().end()).second) << character;
    EXPECT_NE(picture, textPicture("\x01")) << character;
  }
}

TEST(Text, IsLaidOutInCells) {
  EXPECT_EQ(textPicture("\n  g"), textPicture("g", 2 * characterWidth, lineHeight));
  EXPECT_EQ(textPicture("éa"), textPicture("\001a"));
  EXPECT_EQ(measureText("ab\ncafé\nx").columns, 4);
  EXPECT_EQ(measureText("ab\ncafé\nx").lines, 3);
  EXPECT_EQ(measureText("").lines, 0);
}

TEST(Text, IsScaledAndClipped) {
  const cImage small = textPicture("R&");
  const cImage large = textPicture("R&", -3, -6, 3);
  for (int y = 0; y < large.height(); ++y) {
    for (int x = 0; x < large.width(); ++x) ASSERT_EQ(large.at(x, y), small.at(x / 3 + 1, y / 3 + 2));
  }
  EXPECT_EQ(textPicture("far", INT_MAX, INT_MAX, INT_MAX), textPicture(""));
}

TEST(Texture, HasVUpwardAndRepeats) {
  const cTexture texture = cTexture::image(pictureOf(2, {red, white, black, blue}));
  for (const float shift : {0.0F, 3.0F, -2.0F}) {
    EXPECT_EQ(toPixel(texture.at({0.25F + shift, 0.75F + shift})), red);
    EXPECT_EQ(toPixel(texture.at({0.75F + shift, 0.25F + shift})), blue);
  }
}

TEST(Texture, BlendsLinearLightAndWrapsSideways) {
  const cTexture texture = cTexture::image(pictureOf(2, {black, white}));
  for (const float u : {0.0F, 0.5F, 1.0F, -1e-9F}) EXPECT_NEAR(texture.at({u, 0.5F}).g, 0.5F, 1e-5F);
  EXPECT_NEAR(texture.at({0.375F, 0.5F}).g, 0.25F, 1e-5F);
}

TEST(Texture, KeepsThePolesApart) {
  const cTexture texture = cTexture::image(pictureOf(1, {red, blue}));
  for (const float nudge : {-1e-6F, 0.0F, 1e-6F}) {
    EXPECT_EQ(toPixel(texture.at({0.5F, 1 + nudge})), red);
    EXPECT_EQ(toPixel(texture.at({0.5F, nudge})), blue);
  }
}

TEST(Texture, TakesAnyCoordinatesButNoEmptyPicture) {
  const cTexture image = cTexture::image(cImage(3, 5, red));
  const cTexture checker = cTexture::checker(toColor(red), toColor(red));
  for (const float wild : {notANumber, infinity, -infinity, 3e38F, -5e9F, -1e-40F}) {
    for (const cUv& uv : {cUv{wild, 0.5F}, cUv{0.5F, wild}}) {
      EXPECT_EQ(toPixel(image.at(uv)), red);
      EXPECT_EQ(toPixel(checker.at(uv)), red);
    }
  }
  EXPECT_THROW(cTexture::image({}), cError);
}

TEST(Texture, CheckerAlternatesAcrossZero) {
  const cTexture checker = cTexture::checker(toColor(red), toColor(blue), 4);
  const auto middleOf = [](int square) { return (static_cast<float>(square) + 0.5F) / 4; };
  for (int row = -5; row <= 5; ++row) {
    for (int column = -5; column <= 5; ++column) {
      EXPECT_EQ(toPixel(checker.at({middleOf(column), middleOf(row)})), (row + column) % 2 == 0 ? red : blue);
    }
  }
}

TEST(Globe, HasMarkedPolesAndNoSeam) {
  const cImage map = globeMap();
  ASSERT_EQ(map.width(), 2 * map.height());
  for (int x = 0; x < map.width(); ++x) {
    EXPECT_GT(redOf(map.at(x, 0)), 3 * blueOf(map.at(x, 0)));
    EXPECT_GT(blueOf(map.at(x, map.height() - 1)), 3 * redOf(map.at(x, map.height() - 1)));
  }
  const auto stepInto = [&](int x) {
    int sum = 0;
    for (int y = 0; y < map.height(); ++y) {
      sum += std::abs(greenOf(map.at(x % map.width(), y)) - greenOf(map.at(x - 1, y)));
    }
    return sum;
  };
  // The middle and the quarters lie on grid lines too, as the edges do.
  const int quarter = map.width() / 4;
  EXPECT_LE(stepInto(map.width()),
            std::max({stepInto(quarter), stepInto(2 * quarter), stepInto(3 * quarter)}));
}

TEST(Globe, ComesInAnySize) {
  EXPECT_EQ(globeMap(1).height(), 1);
  EXPECT_EQ(globeMap(7).width(), 7);
  EXPECT_THROW(globeMap(0), cError);
}

}  // namespace
}  // namespace raywick
