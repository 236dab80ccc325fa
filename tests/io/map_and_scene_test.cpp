/// @file
/// FdF height maps, course scenes and their SFF meshes.

#include <set>

#include "io/reader_test.hpp"
#include "raywick/render/renderer.hpp"

namespace raywick {
namespace {

using Fdf = cReaderTest;
using Sff = cReaderTest;

TEST_F(Fdf, ColumnsAreXAndRowsComeTowardTheViewer) {
  const cScene scene = read("a.FDF", "\xEF\xBB\xBF\n0\t+1 \r\n\r\n-2.5 3").scene;
  EXPECT_THAT(geometryOf(scene).mesh.vertices,
              ElementsAre(cVector{0, 0, 0}, cVector{1, 1, 0}, cVector{0, -2.5F, 1}, cVector{1, 3, 1}));
}

TEST_F(Fdf, ColorsHaveManySpellings) {
  const auto colorsOf = [&](const std::string& text) {
    return geometryOf(read("a.fdf", text).scene).mesh.vertexColors;
  };
  EXPECT_THAT(colorsOf("0,0xff 0 0,0XaB1200 0,0x11223344 0,256 0"),
              ElementsAre(0xFF0000FF, 0xFFFFFFFF, 0xFFAB1200, 0xFF112233, 0xFF000100, 0xFFFFFFFF));
  EXPECT_THAT(colorsOf("0,112233\n0,FF00FF"), ElementsAre(0xFF112233, 0xFFFF00FF));
  EXPECT_THAT(colorsOf("0.5,990000 0,009900"), ElementsAre(0xFF990000, 0xFF009900));
  EXPECT_THAT(colorsOf("0 0"), ElementsAre());
}

TEST_F(Fdf, RaggedRowsJoinThePointsThatExist) {
  // Every map of four rows with one to four points each.
  for (std::uint32_t pick = 0; pick < 256; ++pick) {
    const std::array<std::uint32_t, 5> lengths{pick % 4 + 1, pick / 4 % 4 + 1, pick / 16 % 4 + 1,
                                               pick / 64 + 1, 0};
    std::string text;
    std::set<std::pair<std::uint32_t, std::uint32_t>> joins;
    std::uint32_t point = 0;
    for (std::size_t row = 0; row < 4; ++row, text += '\n') {
      for (std::uint32_t column = 0; column < lengths[row]; ++column, ++point, text += "0 ") {
        if (column + 1 < lengths[row]) joins.emplace(point, point + 1);
        if (column < lengths[row + 1]) joins.emplace(point, point + lengths[row]);
      }
    }
    const cScene scene = read("a.fdf", text).scene;
    for (const auto [from, to] : geometryOf(scene).mesh.edges()) {
      EXPECT_EQ(joins.erase({from, to}), 1U) << text;
    }
    EXPECT_TRUE(joins.empty()) << text;
  }
  const std::vector<cMessage> warnings = read("a.fdf", "\n0\n0 0\n0 0").warnings;
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_THAT(warnings[0].text(), HasSubstr(":2: row 1 has a length of 1 where others have 2"));
  EXPECT_THAT(geometryOf(read("a.fdf", "7").scene).mesh.points, ElementsAre(0));
}

TEST_F(Fdf, AnyRiseIsDrawnReadably) {
  for (const auto& [low, high] :
       {std::pair{"0", "2147483647"}, {"0", "0.001"}, {"1000000000", "1000000001"}}) {
    const std::string row = std::string{low} + " " + high + " " + high + "\n";
    const float rise = read("a.fdf", row + row).scene.bounds().size().y;
    EXPECT_TRUE(rise >= 0.099F && rise <= 0.601F) << high << " rises " << rise;
  }
}

TEST_F(Fdf, RaysSeeTheMapsColors) {
  const cImage picture =
      render(read("a.fdf", "0,0xff00 0,0xff00\n0,0xff00 0,0xff00").scene, {.width = 9, .height = 9});
  EXPECT_GT(greenOf(picture.at(4, 4)), 180);
  EXPECT_EQ(redOf(picture.at(4, 4)) + blueOf(picture.at(4, 4)), 0);
}

TEST_F(Fdf, BadCellsAreNamed) {
  expectRefused("a.fdf", {{"0 0\n0 x", "2: the cell 'x' must begin with a number"},
                          {"nan", "1: the cell 'nan'"},
                          {"0,0,0\n0", "1: the cell '0,0,0' must have a color"},
                          {"0\n0,", "2: the cell '0,' must have a color"},
                          {"0,0x1234567", "1: the cell"},
                          {"0,16777216", "1: the cell"},
                          {"0,-1", "1: the cell"},
                          {"0\n1e20", "2: a value is too large"},
                          {" \n", "0: there is nothing to draw"}});
}

TEST_F(Sff, EqualCornersAreOneVertex) {
  const cScene scene = read("a.sff", "2\n3 0 0 0 1 0 0 0 1 0\n3\n-0 1. 0\n1,0 0 0\n1 1 0").scene;
  EXPECT_THAT(geometryOf(scene).mesh.corners, ElementsAre(0, 1, 2, 2, 1, 3));
  EXPECT_EQ(geometryOf(scene).mesh.vertices[3], (cVector{1, 1, 0}));
}

TEST_F(Sff, BadCountsAreNamed) {
  const std::string triangle = "3 0 0 0 1 0 0 0 1 0\n";
  expectRefused("a.sff", {{"2\n" + triangle, "2: the count of polygons is 2, but the file ends after 1"},
                          {"1\n" + triangle + triangle, "3: '3' is left over"},
                          {"99999999999\n" + triangle, "1: the count of polygons is 99999999999, but"},
                          {"1\n4 0 0 0 1 0 0 0 1 0", "2: a polygon's count of corners is 4, but"},
                          {"1\n2 0 0 0 1 0 0", "2: a polygon needs at least 3"},
                          {"0", "1: there is nothing to draw"}});
}

class cCourseTest : public cReaderTest {
 protected:
  cCourseTest() { put("my mesh.sff", "1 3 1 0 0 0 1 0 0 0 1"); }

  const std::string camera = "60 40\n0 0 5 1 0 0 0 1 0 0 0 1\n";
  const std::string header = camera + "1 10 1 -1 -1 1\n";
  const std::string unmoved = "9 9 9 0 0 0 1 1 1 0 0 0 ";
};

using Course = cCourseTest;

TEST_F(Course, AVertexIsTurnedThenScaledThenMoved) {
  const cScene scene =
      read("a.txt", header + "1 2 3 1.5707963 1.5707963 1.5707963 2 3 4 1 0 -1 my mesh.sff").scene;
  // (1, 2, 3) turns to (1, -3, 2), to (2, -3, -1) and to (3, 2, -1).
  EXPECT_LT(length(scene.objects.at(0).transform.point({1, 2, 3}) - cVector{7, 6, -5}), 1e-5F);
}

TEST_F(Course, MeshesAreSharedAndKeepTheirExactColors) {
  put("painted.obj", "v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0\nf 1 2 3");
  std::string text = header;
  for (int level = 0; level < 256; ++level) {
    text += std::to_string(level) + " 0 255 0 0 0 1 1 1 0 0 0 " +
            (level % 2 == 0 ? "painted.obj\n" : ".\\painted.obj \r\n");
  }
  const cSceneFile file = read("a.txt", text);
  EXPECT_THAT(file.inputs, ElementsAre(folder / "a.txt", folder / "painted.obj"));
  EXPECT_TRUE(geometryOf(file.scene).mesh.vertexColors.empty());
  EXPECT_THAT(geometryOf(file.scene).mesh.faceMaterials, ElementsAre(0));
  for (int level = 0; level < 256; ++level) {
    const cObject& object = file.scene.objects.at(std::size_t(level));
    EXPECT_EQ(object.geometry(), &geometryOf(file.scene));
    EXPECT_EQ(toPixel(file.scene.materials.at(object.material).color), packPixel(level, 0, 255));
  }
}

TEST_F(Course, TheCameraIsTheFrustumOfTheFile) {
  const cVector eye{5, 1, 2};
  const cVector v{0, 0.6F, 0.8F};
  const cVector n = cVector::X;
  const cVector point{0.5F, 0.25F, 1};
  // Centered, off center, and flipped each way; with right-handed axes and with left-handed ones.
  for (const auto [top, bottom, left, right] :
       {std::array{1.F, -1.F, -1.F, 1.F}, {3, 1, -2, 0.5F}, {-1, 2, -1, 3}, {2, -1, 3, -1}}) {
    for (const cVector& u : {cross(v, n), cross(n, v)}) {
      std::ostringstream text;
      text << "60 40 5 1 2 " << u.x << ' ' << u.y << ' ' << u.z << " 0 .6 .8 1 0 0\n2 7 " << top << ' '
           << bottom << ' ' << left << ' ' << right << '\n'
           << unmoved << "my mesh.sff";
      const cView view = *read("a.txt", text.str()).scene.view;
      const cVector seen = view.camera(view.width, view.height).worldToView()->point(point);
      const float depth = -dot(point - eye, n);
      const cVector onNearPlane = (point - eye) * (2 / depth);
      EXPECT_NEAR(seen.x / seen.z + 0.5F, (dot(onNearPlane, u) - left) / (right - left), 1e-5) << text.str();
      EXPECT_NEAR(seen.y / seen.z + 0.5F, (top - dot(onNearPlane, v)) / (top - bottom), 1e-5) << text.str();
      EXPECT_NEAR(seen.z, depth, 1e-5);
      EXPECT_EQ((std::array{view.hither, view.yon}), (std::array{2.F, 7.F}));
    }
  }
}

TEST_F(Course, AFarMeshKeepsItsDetail) {
  put("far.sff", "1 3 90000000.25 0 0 90000001 0 0 90000000 1 0");
  const cScene scene = read("a.txt", header + "9 9 9 0 0 0 2 1 1 -180000000 0 0 far.sff").scene;
  EXPECT_EQ(scene.objects[0].transform.point(geometryOf(scene).mesh.vertices[0]), (cVector{0.5F, 0, 0}));
}

TEST_F(Course, BadScenesNameTheLineAndTheCause) {
  put("bad.obj", "v 0 0 0\nf 1 1 2");
  const std::string mesh = "4: the mesh " + folder.string();
  expectRefused("a.txt",
                {{header + unmoved + "lost.sff", mesh + "/lost.sff: cannot read it"},
                 {header + unmoved + "a.txt", mesh + "/a.txt: the name of a mesh must end in"},
                 {header + unmoved + "bad.obj", "2: the index 2 is out of range"},
                 {header + unmoved, "4: expected the name of a mesh"},
                 {header + "9 9 9 0 0 0 1 1 1 0 0 a.sff", "4: expected a number for a mesh's translation"},
                 {header + "256 0 0", "4: a mesh's color"},
                 {header, "0: there is nothing to draw"},
                 {camera + "0 10 1 -1 -1 1", "3: near must be above 0"},
                 {camera + "1 10 1 1 -1 1", "3: top must differ"},
                 {"60 40\n0 0 5 1 0 0 1 0 0 0 0 1", "2: the camera's three axes"},
                 {"Dear diary", "1: expected a number for the resolution"}});
}

}  // namespace
}  // namespace raywick
