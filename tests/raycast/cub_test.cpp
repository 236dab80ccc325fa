// Reading .cub files, as maps and as scenes.
#include <gmock/gmock.h>

#include <algorithm>

#include "raywick/image/image_file.hpp"
#include "raywick/io/load_scene.hpp"
#include "raywick/io/map_file.hpp"
#include "raywick/raycast/grid_ray.hpp"
#include "raywick/trace/tracer.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view tidyFile = "F 1,2,3\nC 40,50,60\n\n  111\n11021\n1W001\n 111\n";

class cCub : public cScratchTest {
 protected:
  cMapFile read(std::string_view text) const { return readMapFile(put("map.cub", std::string{text})); }
  std::string errorIn(std::string_view text) const {
    return errorOf([&] { read(text); });
  }
};

TEST_F(cCub, GivesTheSameMapHoweverItIsSaved) {
  cGridMap expected{5, 4};
  constexpr cCell out = cGridMap::outside;
  const std::array<cCell, 20> cells{out, out, 1, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0, 1, out, 1, 1, 1, out};
  for (int index = 0; index < 20; ++index)
    expected.set(index % 5, index / 5, cells[static_cast<std::size_t>(index)]);
  for (const std::string_view text : std::initializer_list<std::string_view>{
           tidyFile, "\xEF\xBB\xBF\r\nF 1,2,3\r\nC 40,50,60\r\n\r\n  111\r\n11021\r\n1W001\r\n 111",
           "F 1,2,3\rC 40,50,60\r  111\r11021\r\n1W001\n 111\r\r\r",
           "# mine\n\n  c\t40 , 50, 60 \nf 1 2 3 # dark\n \n  111   \n11021\t\n1w001\n 111\n\n  \n",
           "\t  111\n\t11021\n\t1W001\n\t 111\n\nF 001,002,003\nC 40,50,60\n",
           "F 1,2,3\nC 40,50,60\n    1 1 1\n1 1 0 2 1\n1 W 0 0 1\n  1 1 1\n"}) {
    SCOPED_TRACE(text);
    const cMapFile file = read(text);
    EXPECT_EQ(file.map, expected);
    EXPECT_EQ(file.start.place, (cGridPoint{1.5F, 2.5F}));
    EXPECT_NEAR(file.start.forward().x, -1, 1e-6);
    EXPECT_EQ(file.sprites, (std::vector<cGridPoint>{{3.5F, 1.5F}}));
    EXPECT_EQ(file.look.floor.color, packPixel(1, 2, 3));
    EXPECT_EQ(file.look.ceiling.color, packPixel(40, 50, 60));
  }
}

TEST_F(cCub, NamesTheLineOfEachFault) {
  EXPECT_EQ(errorIn("\n111\n1N0\n111\n"),
            "3: the wall is open: the floor in column 3 has nothing to its right");
  EXPECT_EQ(errorIn("1 11\n1N01\n1111\n"), "2: the wall is open: the floor in column 2 has nothing above it");
  EXPECT_EQ(errorIn("111\n1N1\n\n111\n"), "2: the wall is open: the floor in column 2 has nothing below it");
  EXPECT_EQ(errorIn("111\nS 1\n111\n"), "2: the wall is open: the floor in column 1 has nothing to its left");
  EXPECT_EQ(errorIn("111\n1N1\n1S1\n111\n"),
            "3: there is a second start in column 2: the first is on line 2");
  EXPECT_THAT(errorIn("F 1,2,3\n111\n101\n111\n"), StartsWith("2: the map that begins here has no start"));
  EXPECT_THAT(errorIn("1111\n1NX1\n1111\n"), AllOf(StartsWith("2: "), HasSubstr("in column 3 is no cell")));
  EXPECT_THAT(errorIn("1111\n\t1N1\n"), StartsWith("2: tabs"));
  EXPECT_EQ(errorIn("F 1,2,3\n"), "1: the file ends without a map");
  EXPECT_EQ(errorIn("F 1,2,3\nF 1,2,3\n"), "2: F is given twice: first on line 1");
  EXPECT_THAT(errorIn("NO\n"), StartsWith("1: expected a value for NO"));
  EXPECT_THAT(errorIn("R 0 5\n"), StartsWith("1: the picture's width"));
  for (const char* color : {"1,2", "1,2,256", "1,-2,3", "1,,2,3", "1,2,3,4", "0.5 0.5 0.5", "red"}) {
    EXPECT_THAT(errorIn(std::string{"\nC "} + color), StartsWith("2: a color is three")) << color;
  }
}

TEST_F(cCub, KeepsToItsLimits) {
  const std::string longest(maxGridSide, '1');
  EXPECT_EQ(read(longest + "\n1N1\n111\n").map.columns(), maxGridSide);
  EXPECT_EQ(errorIn(longest + "1\n"), "1: the map has more than 8192 columns");
  std::string tallest = "111\n1N1\n";
  for (int row = 2; row < maxGridSide; ++row) tallest += "111\n";
  EXPECT_EQ(read(tallest + "\n\n").map.rows(), maxGridSide);
  EXPECT_EQ(errorIn(tallest + "1\n"), "8193: the map has more than 8192 rows");
  const auto huge = put("huge.cub", longest + tallest.substr(3));
  EXPECT_THAT(errorOf([&] { loadScene(huge); }), HasSubstr("too large for a scene"));
}

TEST_F(cCub, ReadsPicturesBesideItAndStandsInForTheRest) {
  const cImage picture{2, 3, packPixel(9, 8, 7)};
  std::filesystem::create_directory(folder / "my art");
  writeImage(folder / "my art/a.png", picture);
  const cMapFile file = read(
      "R 320 200\nEA my art\\a.png \nNO n.xpm\nSO gone.png\nS \"./my art/a.png\"\n"
      "F my art/a.png\nDO door.png\nC 0,0,0\n111\n1N1\n111");
  EXPECT_EQ(std::pair(file.width, file.height), std::pair(320, 200));
  const auto& [north, east, south, west] = file.look.walls.at(0).sides;
  for (const cImage* named : {&east, &file.spritePicture, &file.look.floor.picture})
    EXPECT_EQ(*named, picture);
  for (const cImage* builtIn : {&north, &south, &west}) EXPECT_EQ(builtIn->width(), 64);
  std::vector<std::size_t> lines(file.warnings.size());
  std::ranges::transform(file.warnings, lines.begin(), &cMessage::line);
  EXPECT_THAT(lines, testing::ElementsAre(3, 4, 7, 0));
  EXPECT_THAT(file.inputs, testing::IsSupersetOf({folder / "map.cub", folder / "my art/a.png"}));
}

TEST_F(cCub, IsASceneWithTheSameWallsAndPictures) {
  const cMapFile file = read(tidyFile);
  const cScene scene = loadScene(folder / "map.cub");
  // 11 tops and 5 floors, and 4 sides a wall less those of the 8 pairs that touch.
  EXPECT_EQ(scene.objects.at(0).geometry()->mesh.faceCount(), 11U + 5 + 4 * 11 - 2 * 8);
  const cTracer tracer{scene};
  for (float heading = 0.1F; heading < 2 * pi; heading += 0.2F) {
    const cGridPoint way = cGridEye{.heading = heading}.forward();
    const cWallHit wall = castRay(file.map, {2.3F, 2.2F}, way);
    const cHit hit = tracer.nearest({{2.3F, 0.9F, 2.2F}, {way.x, 0, way.z}}).value();
    if (hit.primitive >= scene.objects[0].geometry()->mesh.faceCount()) continue;  // The sprite's post.
    EXPECT_NEAR(hit.distance, wall.distance, 1e-5);
    EXPECT_NEAR(hit.uv.u, wall.across, 1e-5);
    EXPECT_NEAR(hit.uv.v, 0.9, 1e-5);
    EXPECT_EQ(hit.material, static_cast<std::uint32_t>(wall.side));
  }
}

TEST(CubSamples, HaveTheirKnownCounts) {
  if (samplesFolder().empty()) GTEST_SKIP() << "RAYWICK_SAMPLES is not set";
  const auto expect = [](const char* name, int rows, int columns, int walls, cGridPoint start,
                         float degrees) {
    const cMapFile file = readMapFile(samplesFolder() / "cub" / name);
    EXPECT_EQ(std::pair(file.map.rows(), file.map.columns()), std::pair(rows, columns)) << name;
    EXPECT_EQ(std::ranges::count(file.map.cells(), cGridMap::wall), walls) << name;
    EXPECT_EQ(file.start.place, start) << name;
    EXPECT_FLOAT_EQ(file.start.heading, radians(degrees)) << name;
    EXPECT_TRUE(hasSurfaces(loadScene(samplesFolder() / "cub" / name)));
  };
  expect("cheese_maze.cub", 21, 21, 239, {1.5F, 19.5F}, 0);
  expect("old_subject_map.cub", 16, 47, 187, {4.5F, 7.5F}, 90);
  expect("subject_map.cub", 14, 33, 198, {26.5F, 11.5F}, 0);
}

}  // namespace
}  // namespace raywick
