#include "raywick/image/image_file.hpp"

#include <gmock/gmock.h>

#include <random>

#include "support/scratch.hpp"

namespace raywick {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using ImageFile = cScratchTest;

// IEEE 754 singles, lowest byte first.
const std::string zero = "\0\0\0\0"s;
const std::string one = "\0\0\x80\x3F"s;
const std::string two = "\0\0\0\x40"s;
const std::string endless = "\0\0\x80\x7F"s;

TEST_F(ImageFile, PngAndPpmComeBackUnchanged) {
  std::mt19937 random{1};
  cImage picture{37, 11};
  for (cPixel& pixel : picture.pixels()) pixel = static_cast<cPixel>(random()) | 0xFF000000U;
  for (const char* name : {"a.png", "b.PNG", "c.Ppm"}) {
    writeImage(folder / name, picture);
    EXPECT_TRUE(readImage(folder / name) == picture) << name;
  }
  EXPECT_TRUE(contents("b.PNG").starts_with("\x89PNG"));
}

TEST_F(ImageFile, PpmIsRedGreenBlueFromTheTop) {
  cImage picture{1, 2, packPixel(4, 5, 6)};
  picture.at(0, 0) = packPixel(1, 2, 3);
  writeImage(folder / "a.ppm", picture);
  EXPECT_EQ(contents("a.ppm"), "P6\n1 2\n255\n\1\2\3\4\5\6");
}

TEST_F(ImageFile, PfmIsLinearLittleEndianFromTheBottom) {
  cFloatImage light{1, 2};
  light.at(0, 0) = {2, 1, 0};
  writeImage(folder / "light.pfm", light);
  EXPECT_EQ(contents("light.pfm"), "PF\n1 2\n-1.0\n" + zero + zero + zero + two + one + zero);

  writeImage(folder / "pixels.pfm", cImage{1, 1, packPixel(255, 0, 255)});
  EXPECT_EQ(contents("pixels.pfm"), "PF\n1 1\n-1.0\n" + one + zero + one);

  cDepthImage depths{1, 2, infinity};
  depths.at(0, 1) = 2;
  writeImage(folder / "depth.pfm", depths);
  EXPECT_EQ(contents("depth.pfm"), "Pf\n1 2\n-1.0\n" + two + endless);
}

TEST_F(ImageFile, LightBecomesSrgb) {
  writeImage(folder / "a.png", cFloatImage{1, 1, {0.25F, 7, -1}});
  EXPECT_EQ(readImage(folder / "a.png").at(0, 0), packPixel(137, 255, 0));
}

TEST_F(ImageFile, DepthShowsNearAsLightAndAMissAsBlack) {
  cDepthImage depths{4, 1, infinity};
  depths.at(0, 0) = 5;
  writeImage(folder / "flat.png", depths);
  EXPECT_EQ(redOf(readImage(folder / "flat.png").at(0, 0)), 255);

  depths.at(1, 0) = 50;
  depths.at(2, 0) = 5000;
  writeImage(folder / "deep.png", depths);
  const cImage gray = readImage(folder / "deep.png");
  for (int x = 1; x < 4; ++x) EXPECT_LT(redOf(gray.at(x, 0)) + 30, redOf(gray.at(x - 1, 0)));
  EXPECT_EQ(gray.at(3, 0), packPixel(0, 0, 0));
}

TEST_F(ImageFile, OpacityIsRead) {
  // One uncompressed TGA pixel, in the order blue, green, red, opacity.
  const std::string targa = "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x20\x08\x33\x22\x11\x80"s;
  EXPECT_EQ(readImage(put("a.tga", targa)).at(0, 0), 0x80112233U);
}

TEST_F(ImageFile, LightIsReadFromPfmHdrAndLevels) {
  cFloatImage light{2, 2, {0.25F, 70, -1}};
  light.at(1, 0) = {};
  writeImage(folder / "a.pfm", light);
  EXPECT_EQ(readFloatImage(folder / "a.pfm"), light);
  EXPECT_EQ(readImage(put("cr.pgm", "P2\r1 1\r255\r10")).at(0, 0), packPixel(10, 10, 10));
  // One channel, with its highest byte first.
  EXPECT_EQ(readFloatImage(put("b.pfm", "Pf\r\n1 1\r\n1.0\r\n\x40\x20\0\0"s)).at(0, 0), cColor::gray(2.5F));
  // Each channel is its byte over 256, times 2 to the power of the last byte less 128.
  const std::string radiance = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\x80\x40\x20\x84";
  EXPECT_EQ(readFloatImage(put("a.hdr", radiance)).at(0, 0), (cColor{8, 4, 2}));
  EXPECT_EQ(readFloatImage(put("a.ppm", "P6 1 1 255\n\xFF\0\0"s)).at(0, 0), (cColor{1, 0, 0}));
}

TEST_F(ImageFile, APictureThatLacksAnyOfItsEndIsAnError) {
  writeImage(folder / "a.pfm", cFloatImage{3, 2});
  writeImage(folder / "small.ppm", cImage{2, 2});
  writeImage(folder / "large.ppm", cImage{10, 10});
  put("a.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x20\x08\x33\x22\x11\x80"s);
  put("a.hdr",
      "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n\2\2\0\x08\x88\x80\x88\x40\x88\x20\x88\x84"s);
  for (const char* name : {"a.pfm", "small.ppm", "large.ppm", "a.tga", "a.hdr"}) {
    const std::string whole = contents(name);
    EXPECT_NO_THROW(readFloatImage(folder / name)) << name;
    for (std::size_t size = 0; size < whole.size(); ++size) {
      EXPECT_THROW(readFloatImage(put("cut", whole.substr(0, size))), cError) << name << " cut to " << size;
    }
  }
  EXPECT_THAT(errorOf([&] { readImage(put("a.ppm", "P6\n16000 16000\n255\n")); }), HasSubstr("cut short"));
}

TEST_F(ImageFile, BadCallsAndFilesAreErrors) {
  EXPECT_THAT(errorOf([&] { writeImage(folder / "a.jpg", cImage{1, 1}); }), HasSubstr(".png, .ppm or .pfm"));
  EXPECT_THAT(errorOf([&] { writeImage(folder / "a.png", cImage{}); }), HasSubstr("empty"));
  EXPECT_EQ(fileCount(), 0);
  EXPECT_THAT(errorOf([&] { readImage(put("a.png", "no picture")); }), HasSubstr("as a picture"));
  EXPECT_THAT(errorOf([&] { readImage(put("a.ppm", "P6\n20000 20000\n255\n")); }), HasSubstr("too large"));
  EXPECT_THAT(errorOf([&] { readImage(put("a.ppm", "P6\n20 20\n255\nabc")); }), HasSubstr("as a picture"));
}

}  // namespace
}  // namespace raywick
