/// @file
/// STL, MTL, smooth normals and molecules as sticks.

#include <array>
#include <bit>

#include "io/reader_test.hpp"

namespace raywick {
namespace {

const std::filesystem::path cases = RAYWICK_SOURCE_DIR "/tests/cases";

using Stl = cReaderTest;

/// A binary file with this @p title, which claims @p count triangles and holds those of @p corners.
std::string binaryStl(std::string title, std::uint32_t count, const std::vector<cVector>& corners) {
  title.resize(80, ' ');
  const auto append = [&](auto value) { title.append(std::bit_cast<std::array<char, 4>>(value).data(), 4); };
  append(count);
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    if (corner % 3 == 0) title.append(12, '\0');
    for (int axis = 0; axis < 3; ++axis) append(corners[corner][axis]);
    if (corner % 3 == 2) title.append(2, '\0');
  }
  return title;
}

const std::vector<cVector> square{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {-0.0F, 0, 0}, {1, 1, 0}, {0, 1, 0}};

TEST_F(Stl, ABinaryFileMayBeginWithSolid) {
  const cSceneFile file = readSceneFile(cases / "solid_header.stl");
  const std::vector<cVector>& at = geometryOf(file.scene).mesh.vertices;
  ASSERT_EQ(at.size(), 3U);
  EXPECT_EQ(length(cross(at[1] - at[0], at[2] - at[0])) / 2, 6);
  EXPECT_EQ(file.scene.up, cVector::Z);
  EXPECT_TRUE(file.warnings.empty());
}

TEST_F(Stl, TextAndBinaryGiveOneMesh) {
  const std::string text =
      "\xEF\xBB\xBFSOLID my part\r\n facet normal -1.#IND nan 0\r\nouter loop\r\n vertex 0 0 0\n"
      "vertex 1, 0 0 vertex 1e0 +1 0\nendloop endfacet\nendsolid my part\n\nsolid\ncolor 1 0 0\n"
      "Facet\nOuter Loop\nvertex -0 0 0\nvertex 1 1 0\nvertex 0 1 0\nend loop\nend facet\nend solid";
  for (const std::string& bytes : {text, binaryStl("solid", 2, square)}) {
    const cSceneFile file = read("a.STL", bytes);
    const cMesh& mesh = geometryOf(file.scene).mesh;
    EXPECT_THAT(mesh.corners, ElementsAre(0, 1, 2, 0, 2, 3));
    EXPECT_THAT(mesh.vertices, ElementsAre(square[0], square[1], square[2], square[5]));
    EXPECT_TRUE(file.warnings.empty());
  }
}

TEST_F(Stl, ACountThatIsTooLowIsAWarning) {
  for (const auto& [count, faces] : {std::pair{0U, 2U}, std::pair{1U, 1U}}) {
    const cSceneFile file = read("a.stl", binaryStl("solid", count, square));
    EXPECT_EQ(geometryOf(file.scene).mesh.faceCount(), faces);
    EXPECT_EQ(file.warnings.size(), 1U);
  }
  EXPECT_TRUE(read("a.stl", binaryStl("", 2, square) + "\r\n").warnings.empty());
}

TEST_F(Stl, BadFilesAreRefused) {
  const std::string start = "solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n";
  expectRefused("a.stl",
                {{binaryStl("solid", 0xFFFFFFFF, square), "0: the header counts 4294967295 triangles, but"},
                 {binaryStl("", 2, square).substr(0, 170), "0: the header counts 2 triangles, but"},
                 {binaryStl("", 1, {{}, {}, {infinity, 0, 0}}), "0: triangle 1 has a corner that is"},
                 {binaryStl("", 1, {{}, {}, {1e30F, 0, 0}}), "0: a value is too large"},
                 {binaryStl("", 0, {}), "0: there is nothing to draw"},
                 {"", "0: there is nothing to draw"},
                 {"<html>", "1: expected 'solid'"},
                 {start + "endloop\n", "6: a facet needs at least 3 corners"},
                 {start + "vertex 0 nan 0\n", "6: expected a number for a vertex"},
                 {start, "5: expected 'vertex' or 'endloop', but the file ends"}});
}

}  // namespace
}  // namespace raywick
