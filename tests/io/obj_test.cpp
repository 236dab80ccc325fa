#include <clocale>

#include "io/reader_test.hpp"
#include "raywick/trace/tracer.hpp"

namespace raywick {
namespace {

using Obj = cReaderTest;

const std::string threeVertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

cScene loadCase(const std::string& name) { return loadScene(RAYWICK_SOURCE_DIR "/tests/cases/" + name); }

float areaOf(const cMesh& mesh) {
  float area = 0;
  for (const cFaceTriangle& triangle : triangulate(mesh)) {
    const auto at = [&](std::size_t corner) { return mesh.vertices[mesh.corners[triangle.corners[corner]]]; };
    area += length(cross(at(1) - at(0), at(2) - at(0))) / 2;
  }
  return area;
}

TEST(ObjCases, ContinuedLinesAreJoined) {
  const cScene scene = loadCase("continued.obj");
  EXPECT_EQ(geometryOf(scene).mesh.vertices.size(), 4U);
  EXPECT_THAT(geometryOf(scene).mesh.faceEnds, ElementsAre(4));
  EXPECT_EQ(areaOf(geometryOf(scene).mesh), 6);
}

TEST(ObjCases, ANotchStaysOpen) {
  const cScene scene = loadCase("concave.obj");
  EXPECT_EQ(areaOf(geometryOf(scene).mesh), 11);
  EXPECT_EQ(geometryOf(scene).mesh.edgeCount(), 8U);
  const cTracer tracer{scene};
  EXPECT_FALSE(tracer.nearest({{2.5F, 1.5F, 1}, -cVector::Z}));
  EXPECT_TRUE(tracer.nearest({{2.5F, 0.5F, 1}, -cVector::Z}));
}

TEST(ObjCases, OrdinarySpellingsAreNumbers) {
  const cScene scene = loadCase("spellings.obj");
  EXPECT_THAT(geometryOf(scene).mesh.vertices,
              ElementsAre(cVector{-0.25F, 0.5F, 1}, cVector{2, 0.5F, 1}, cVector{-0.25F, 1.5F, 1}));
  EXPECT_THAT(geometryOf(scene).mesh.corners, ElementsAre(0, 1, 2));
}

TEST_F(Obj, FractionsSurviveALocaleWithDecimalCommas) {
  // Few machines have that locale ready, so this makes one.
  setenv("LOCPATH", folder.c_str(), 1);
  ASSERT_EQ(std::system(R"(localedef -i de_DE -f ISO-8859-1 "$LOCPATH/commas")"), 0);
  std::setlocale(LC_ALL, "commas");
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  const cBox box = loadCase("locale.obj").bounds();
  std::setlocale(LC_ALL, "C");
  unsetenv("LOCPATH");
  EXPECT_EQ(box, (cBox{{0.25F, 0.5F, 0.75F}, {1.25F, 1.5F, 0.75F}}));
}

TEST(ObjCases, NoRaySlipsOutOfAClosedMesh) {
  const cScene scene = loadCase("closed.obj");
  const cMesh& mesh = geometryOf(scene).mesh;
  const cTracer tracer{scene};
  ASSERT_EQ(mesh.edgeCount(), 12U);
  for (const auto [from, to] : mesh.edges()) {
    for (int step = 0; step <= 100; ++step) {
      const float share = static_cast<float>(step) / 100;
      EXPECT_TRUE(tracer.nearest({{}, mesh.vertices[from] * (1 - share) + mesh.vertices[to] * share}));
    }
  }
}

TEST_F(Obj, LinesAndPointsAreKept) {
  const cSceneFile file = read("a.obj", threeVertices + "l 1 2/1 -1\nl 2 1\np 3 1\n");
  const cMesh& mesh = geometryOf(file.scene).mesh;
  EXPECT_THAT(mesh.edges(), ElementsAre(cMeshEdge{0, 1}, cMeshEdge{1, 2}));
  EXPECT_THAT(mesh.points, ElementsAre(2, 0));
}

TEST_F(Obj, EachCornerGetsItsOwnNormalAndUv) {
  const cSceneFile file = read("a.obj", threeVertices +
                                            "vn 0 0 1\nvt 0,5 0,25\nf 1 2 3\nf -3/1/-1 +2//2 3/2/\n"
                                            "vn 1 0 0\nvt 1\nv 5 5 5\nf -1//1 5// 1/\nV 6 6 6 # later\n");
  const cMesh& mesh = geometryOf(file.scene).mesh;
  const cVector o = cVector::O;
  EXPECT_THAT(mesh.corners, ElementsAre(0, 1, 2, 0, 1, 2, 3, 4, 0));
  EXPECT_THAT(mesh.cornerNormals, ElementsAre(o, o, o, cVector::Z, cVector::X, o, cVector::Z, o, o));
  ASSERT_EQ(mesh.cornerUvs.size(), 9U);
  EXPECT_THAT(
      (std::array{mesh.cornerUvs[3].u, mesh.cornerUvs[3].v, mesh.cornerUvs[4].u, mesh.cornerUvs[5].u}),
      ElementsAre(0.5F, 0.25F, 0, 1));
}

TEST_F(Obj, AVertexMayHaveAWeightOrAColor) {
  for (const std::string orange : {"1 0.5 0", "255 128 0"}) {
    const cSceneFile file = read("a.obj", "v 0 0 0\nv 1 0 0 " + orange + "\nv 0 1 0 2\nf 1 2 3");
    const cMesh& mesh = geometryOf(file.scene).mesh;
    EXPECT_THAT(mesh.vertexColors, ElementsAre(0xFFFFFFFF, 0xFFFF8000, 0xFFFFFFFF));
    EXPECT_EQ(mesh.vertices[2], cVector::Y);
  }
}

TEST_F(Obj, AFarModelKeepsItsDetail) {
  const cScene scene =
      read("a.obj", "v 5000000.001 0 0\nv 5000000.003 0 0\nv 5000000 0.002 0\nf 1 2 3").scene;
  EXPECT_NEAR(scene.origin.x + geometryOf(scene).mesh.vertices[1].x, 5000000.003, 1e-8);
}

TEST_F(Obj, OnlySkippedGeometryIsWarnedOf) {
  const std::string mesh =
      "mg 1 1\n# C:\\models\\\n" + threeVertices + "o a\ng b\ns off\nusemtl c\nf 1 2 3\n";
  EXPECT_TRUE(read("a.obj", mesh).warnings.empty());
  EXPECT_EQ(read("a.obj", mesh + "cstype bezier\ncurv 0 1 1 2\nend\n").warnings.at(0).line, 12U);
}

TEST_F(Obj, BadFilesNameTheLineAndTheCause) {
  expectRefused("a.obj",
                {{threeVertices + "f 1 2 4\ng a", "4: the index 4 is out of range: the file has 3 'v' lines"},
                 {threeVertices + "f 0 1 2", "4: the index 0 is out of range"},
                 {threeVertices + "f 1 2 -4\nv 1 1 1", "4: the index -4 is out of range"},
                 {threeVertices + "f 1 2 4294967297", "4: the index 4294967297 is out of range"},
                 {threeVertices + "f 1 2 18446744073709551617", "4: expected an index"},
                 {threeVertices + "f 1//1 2 3", "4: the index 1 is out of range: the file has 0 'vn'"},
                 {threeVertices + "f 1 \\\n2 3\nl 1 9", "6: the index 9 is out of range"},
                 {threeVertices + "f 1 2.5 3", "4: expected an index"},
                 {threeVertices + "f 1 2/- 3", "4: expected an index"},
                 {threeVertices + "f", "4: expected an index"},
                 {threeVertices + "f 1 2 3\n2", "5: expected a keyword"},
                 {threeVertices, "0: there is nothing to draw"},
                 {"v 1 2\nv 3", "1: expected a number for a vertex, but the line ends"},
                 {"v 1 nan 2", "1: expected a number for a vertex, but found 'nan'"},
                 {"v 1 2 3 4 5", "1: expected a number for a vertex's color"},
                 {"v-1 2 3", "1: expected a space"},
                 {"v 0 0 0\nv 1e300 0 0\nl 1 2", "2: a value is too large"}});
}

}  // namespace
}  // namespace raywick
