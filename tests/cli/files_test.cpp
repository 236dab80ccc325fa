/// @file
/// Files as people bring them, and files and disks that could do harm.

#include <sys/resource.h>

#include <algorithm>

#include "cli/program.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/io/load_scene.hpp"

namespace raywick {
namespace {

using namespace std::string_literals;

const std::string triangle = "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n";
const std::string ball = "version = 1\n[[sphere]]\nradius = 1";

class cFilesTest : public cProgramTest {
 protected:
  /// Runs the program under a `ulimit`. @return Its status, and then what it said.
  std::string runLimited(const std::string& limit, const std::string& arguments) const {
    const std::string command = "cd '" + folder.string() + "' && (ulimit " + limit +
                                "; '" RAYWICK_PROGRAM "' " + arguments + ") 2>err";
    const int result = std::system(command.c_str());
    return std::to_string(WEXITSTATUS(result)) + " " + contents("err");
  }

  cImage wires(const std::string& arguments) const {
    EXPECT_EQ(run("wire -o w.ppm --size 60x60 --lines sharp " + arguments).status, 0);
    return readImage(folder / "w.ppm");
  }
};

using Files = cFilesTest;

TEST_F(Files, PpmAndPgmMayBeTextAndHaveAnyRangeOfLevels) {
  for (const std::string& bytes :
       {"P6 1 1 65535\n\xFF\xFF\x33\x33\0\xFF"s, "P3\r\n# a b\r\n1 1\r\n255\r\n255 51 1"s,
        "P6\r\n1 1\r\n255\r\n\xFF\x33\1"s, "P3 1 1 1000 1200 200 4\n"s}) {
    EXPECT_EQ(readImage(put("a.ppm", bytes)).at(0, 0), packPixel(255, 51, 1)) << bytes;
  }
  for (const std::string& bytes : {"P5 1 1 15\n\3"s, "P2 1 1 5 1"s, "P5 1 1 1020\n\0\xCC"s}) {
    EXPECT_EQ(readImage(put("a.pgm", bytes)).at(0, 0), packPixel(51, 51, 51)) << bytes;
  }
  for (const char* bytes : {"P3 1 1 255 10 20", "P6 1 1 65535\n12345"}) {
    EXPECT_THAT(errorOf([&] { readImage(put("a.ppm", bytes)); }), HasSubstr("cut short"));
  }
}

TEST_F(Files, NoBreakSpacesAreSpacesAndKeepTheColumns) {
  const auto pasted = [](const std::string& text) {
    std::string bytes;
    for (const char letter : text) bytes += letter == ' ' ? "\xC2\xA0"s : std::string{letter};
    return bytes;
  };
  put("m.mtl", pasted("newmtl a\r\n  Kd 1 0 0 # red\r\n"));
  EXPECT_EQ(loadScene(put("a.obj", pasted(triangle))).materials.at(0).color, (cColor{1, 0, 0}));
  const std::string atom = "ATOM      1  N   VAL A   1       6.000  16.000   4.000";
  EXPECT_LT(length(loadScene(put("a.pdb", pasted(atom))).bounds().center() - cVector{6, 16, 4}), 1e-5);
}

TEST_F(Files, AMapsDecimalCommasAreNotTakenForColors) {
  for (const char* text : {"0 1,5 2,25", "1,0 2,0", "0,500000 1,250000", "1,255 -3,75"}) {
    EXPECT_THAT(errorOf([&] { loadScene(put("a.fdf", text)); }), HasSubstr("decimal comma")) << text;
  }
  for (const char* text : {"1,255 2,0", "1,16777215 2,5", "1.5,20 2,5", "1,0xff 2,5"}) {
    EXPECT_NO_THROW(loadScene(put("a.fdf", text))) << text;
  }
}

TEST_F(Files, OnlyTheDotsOfAKeyCountAsItsParts) {
  std::string key;
  for (int part = 0; part < 100000; ++part) key += "\",\".";
  for (const std::string& line : {key + "a = 1", "a = { b = \"\"\"\n\"\"\"\", " + key + "a = 1 }"}) {
    EXPECT_THAT(errorOf([&] { loadScene(put("a.toml", "version = 1\n" + line)); }),
                HasSubstr("too many parts"));
  }
  EXPECT_NO_THROW(loadScene(put("a.toml", ball + " # " + key)));
}

TEST_F(Files, APlaneUnderAFarModelMayBeGivenByAnyPoint) {
  const auto pictureAt = [&](const std::string& center, const std::string& point) {
    put("a.toml", ball + "e-1\ncenter = " + center + "\n[[plane]]\nnormal = [0.1, 1, 0]\npoint = " + point);
    return rendered("a.toml --size 21x21 --samples 1");
  };
  const std::string near = pictureAt("[0, 0, 0]", "[0, -0.11, 0]");
  const std::string far = pictureAt("[500000, 300, 5000000]", "[0, 50299.89, 0]");
  EXPECT_TRUE(
      std::ranges::equal(near, far, [](unsigned char a, unsigned char b) { return std::abs(a - b) <= 1; }));
}

TEST_F(Files, AnUnusedVertexAtZeroDoesNotSpoilAFarModel) {
  const cSceneFile file = readSceneFile(
      put("a.obj", "v 0 0 0\nv 5000000.01 0 0 1 0 0\nv 5000000.03 0 0\nv 5000000.01 0.04 0\nf 2 3 4\nl 4 2"));
  EXPECT_LT(length(file.scene.bounds().size() - cVector{0.02F, 0.04F, 0}), 1e-6);
  EXPECT_NEAR(file.scene.origin.x + file.scene.bounds().min.x, 5000000.01, 1e-6);
  const cMesh& mesh = file.scene.objects.at(0).geometry()->mesh;
  EXPECT_EQ(mesh.vertexColors.at(mesh.lines.at(0).to), packPixel(255, 0, 0));
  EXPECT_EQ(file.warnings.size(), 1U);
}

TEST_F(Files, AStretchHasALimit) { EXPECT_EQ(run("wire balls.nff --height-scale 1e9").status, 2); }

TEST_F(Files, NoWireHasTheColorOfTheBackground) {
  put("a.obj", triangle);
  put("m.mtl", "newmtl a\nKd 0 0 0");
  EXPECT_THAT(wires("a.obj").pixels(), testing::Contains(packPixel(102, 102, 102)));
  EXPECT_THAT(wires("a.obj --background white").pixels(), testing::Contains(packPixel(0, 0, 0)));
  put("m.mtl", "newmtl a\nKd 1 1 1");
  EXPECT_THAT(wires("a.obj --background white").pixels(), testing::Contains(packPixel(163, 163, 163)));
}

TEST_F(Files, AWideGridMapFitsASquarePicture) {
  put("a.cub", "111111111111\n1N0000000001\n111111111111\n");
  const cImage picture = wires("a.cub");
  for (int y = 0; y < picture.height(); ++y) {
    for (const int x : {0, picture.width() - 1}) EXPECT_EQ(picture.at(x, y), packPixel(0, 0, 0));
  }
}

TEST_F(Files, ALongGridMapStaysInThePictureAsItTurns) {
  put("a.cub", "111\n1N1\n101\n101\n101\n101\n101\n101\n101\n101\n101\n111\n");
  ASSERT_EQ(run("wire a.cub --frames 8 -o own.ppm").status, 0);
  ASSERT_EQ(run("wire a.cub --frames 8 -o sized.ppm --size 1280x720").status, 0);
  std::size_t frames = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with("own")) continue;
    EXPECT_TRUE(contents(name) == contents("sized" + name.substr(3))) << name;
    const cImage picture = readImage(entry.path());
    for (int y = 0; y < picture.height(); ++y) {
      const bool isRim = y == 0 || y == picture.height() - 1;
      for (int x = 0; x < picture.width(); x += isRim ? 1 : picture.width() - 1) {
        ASSERT_EQ(picture.at(x, y), picture.at(0, 0)) << name;
      }
    }
    ++frames;
  }
  EXPECT_EQ(frames, 8U);
}

TEST_F(Files, NoPictureThatAFileNamesIsReplacedEvenIfItIsNotDrawn) {
  const std::string picture = rendered("balls.nff");
  put("a b.ppm", picture);
  put("a.obj", triangle);
  for (const std::string keyword : {"map_Kd", "map_Bump -bm 2", "norm", "refl -type sphere"}) {
    put("m.mtl", "newmtl a\n" + keyword + " a b.ppm\nmap_Kd other.png");
    EXPECT_EQ(run("render a.obj -o 'a b.ppm'").status, 2) << keyword;
  }
  put("a.cub", "NO .\\A B.PPM\n1111\n1N01\n1111\n");
  EXPECT_EQ(run("play a.cub --explore -o 'a b.ppm'").status, 2);
  EXPECT_EQ(contents("a b.ppm"), picture);
}

TEST_F(Files, AWritePastTheLimitIsAMessageAndLeavesNoDraft) {
  put("a.ppm", "old");
  EXPECT_THAT(runLimited("-f 1", "render balls.nff -o a.ppm"),
              testing::StartsWith("1 raywick: a.ppm: cannot write"));
  EXPECT_EQ(contents("a.ppm"), "old");
  EXPECT_EQ(fileCount(), 3);  // With the scene and the message.
}

TEST_F(Files, TooManyEdgesAreRefusedBeforeAnyIsMade) {
  // Each pair of 300 points is 44,850 edges, and 6,000 copies of those are more than 2²⁸.
  std::string mesh;
  for (int point = 1; point <= 300; ++point) {
    mesh += "v 0 0 " + std::to_string(point) + "\n";
    for (int other = 1; other < point; ++other) mesh += "l -1 " + std::to_string(other) + "\n";
  }
  put("a.obj", mesh);
  std::string scene = "version = 1\n";
  for (int copy = 0; copy < 6000; ++copy) scene += "[[mesh]]\nfile = 'a.obj'\n";
  put("a.toml", scene);
  EXPECT_THAT(run("wire a.toml").err, HasSubstr("at most 268435456"));
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  EXPECT_LT(used.ru_maxrss, 1 << 20);  // In KiB. That many edges would take 2 GiB.
}

}  // namespace
}  // namespace raywick
