/// @file
/// STL, MTL, smooth normals and molecules as sticks.

#include <array>
#include <bit>
#include <numbers>
#include <random>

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

class cMaterialsTest : public cReaderTest {
 protected:
  const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\n";

  cSceneFile readWith(const std::string& mtl) const {
    put("m.mtl", "newmtl m\n" + mtl);
    return read("a.obj", "mtllib m.mtl\n" + triangle + "usemtl m\nf 1/1 2/1 3/1\n");
  }

  cMaterial materialOf(const std::string& mtl) const { return readWith(mtl).scene.materials.at(0); }
};
using Mtl = cMaterialsTest;

TEST_F(Mtl, OpacityComesFromDBeforeTrAndNeverVanishes) {
  const cScene scene = loadScene(cases / "opacity.obj");
  std::vector<float> opacities;
  for (const std::uint32_t index : geometryOf(scene).mesh.faceMaterials) {
    const cMaterial& material = scene.materials.at(index);
    opacities.push_back(1 - material.transmission.g);
    EXPECT_EQ(brightest(material.color), opacities.back());
    EXPECT_EQ(material.refractiveIndex, 1);
  }
  EXPECT_THAT(opacities, ElementsAre(1, 0.75F, 0.75F, 1));
}

TEST_F(Mtl, APanelThatFacesIntoTheRoomHasADarkBack) {
  put("lamp.mtl", "newmtl lamp\nKe 5 5 5\n");
  const std::string room = "mtllib lamp.mtl\nv 0 2 0\nv 1 2 0\nv 0 2 1\nv 0 0 0\nf 1 2 4\nusemtl lamp\n";
  EXPECT_FALSE(read("down.obj", room + "f 1 2 3").scene.materials.back().glowsOnBack);
  EXPECT_TRUE(read("up.obj", room + "f 1 3 2").scene.materials.back().glowsOnBack);
}

TEST_F(Mtl, TheModelSaysWhatMirrorsAndWhatBends) {
  EXPECT_EQ(materialOf("Ke 17 12 4 # warm").glow, (cColor{17, 12, 4}));
  EXPECT_EQ(materialOf("KD 0,5").color, cColor::gray(0.5F));
  EXPECT_FLOAT_EQ(materialOf("Kd 255 51 0").color.g, 0.2F);
  EXPECT_EQ(materialOf("Ks 1 1 1\nNs 0").highlight, 0);
  EXPECT_EQ(materialOf("d 0.5\nNi 1.4\nillum 2").refractiveIndex, 1);
  EXPECT_EQ(materialOf("d 0.5\nNi 1.4\nillum 7").refractiveIndex, 1.4F);
  EXPECT_EQ(materialOf("Kd 0 0 0\nillum 7").transmission, cColor::gray(1));
  EXPECT_EQ(materialOf("Kd 0.5\nTf 1 1 1\nillum 4").transmission, cColor{});
  EXPECT_EQ(materialOf("Kd 0\nKs 0.5\nNs 250").mirror, cColor{});
  EXPECT_EQ(materialOf("Kd 0\nKs 0.75\nNs 250").mirror, cColor::gray(0.75F));
  const cMaterial metal = materialOf("Kd 1\nKs 0.75\nNs 30\nillum 3");
  EXPECT_EQ(metal.color + metal.mirror, cColor::gray(1));
  EXPECT_EQ(metal.roughness, 0.5F);
  EXPECT_THAT(errorOf([&] { readWith("\nKd 1 red 0"); }), StartsWith("3: expected a number for Kd"));
}

TEST_F(Mtl, TexturesAreFoundAsExportersNameThem) {
  std::filesystem::create_directory(folder / "my maps");
  const std::string red = std::string{"P6 1 1 255\n\xFF"} + '\0' + '\0';
  const auto inFolder = put("my maps/red #1.ppm", red);
  const auto beside = put("2 red.ppm", red);
  for (const auto& [line, path] : {std::pair{"-blendu on -mm 0 1 my maps\\red #1.ppm  ", inFolder},
                                   {"\"MY MAPS\\Red #1.PPM\" # paint", inFolder},
                                   {"-clamp on C:\\Users\\x\\2 red.ppm #paint", beside}}) {
    const cSceneFile file = readWith(std::string{"Kd 0 0 0\nmap_Kd "} + line);
    const cMaterial& material = file.scene.materials.at(0);
    ASSERT_TRUE(material.texture) << line;
    EXPECT_EQ(material.color * material.texture->at({}), (cColor{1, 0, 0}));
    EXPECT_THAT(file.inputs, ElementsAre(folder / "a.obj", folder / "m.mtl", path));
  }
  const cSceneFile moved = readWith("map_Kd -s 2 3 1 -o 0.5 \"2 red.ppm\"");
  const cUv uv = geometryOf(moved.scene).mesh.cornerUvs.at(0);
  EXPECT_EQ(std::pair(uv.u, uv.v), std::pair(2.5F, 3.0F));
}

TEST_F(Mtl, WhatIsMissingIsAWarning) {
  const auto warningOf = [](const cSceneFile& file) { return file.warnings.at(0).text(); };
  EXPECT_THAT(warningOf(readWith("map_Kd lost.png")), HasSubstr("m.mtl:2: drawn without the texture"));
  EXPECT_THAT(warningOf(readWith("map_Kd m.mtl")), HasSubstr("cannot read it as a picture"));
  EXPECT_THAT(warningOf(read("a.obj", triangle + "mtllib lost.mtl\nf 1 2 3")),
              HasSubstr("a.obj:5: drawn without"));
  EXPECT_THAT(warningOf(read("a.obj", triangle + "mtllib m.mtl\nusemtl x\nf 1 2 3")),
              HasSubstr("material 'x'"));
}

TEST_F(Mtl, NamesMayHoldSpacesAndHashes) {
  put("one two.mtl", "newmtl Material #1\nKd 0.25\nnewmtl Material #2\nKd 0.5\n");
  put("three.mtl", "newmtl last #comment\nKd 1\n");
  const cSceneFile file =
      read("a.obj", triangle +
                        "f 1 2 3\nusemtl Material #2\nf 1 2 3\nusemtl Material #1 # first\nf 1 2 3\n"
                        "usemtl last\nf 1 2 3\nmtllib one two.mtl three.mtl #both\n");
  std::vector<float> reds;
  for (const std::uint32_t index : geometryOf(file.scene).mesh.faceMaterials) {
    reds.push_back(file.scene.materials.at(index).color.r);
  }
  EXPECT_THAT(reds, ElementsAre(cMaterial{}.color.r, 0.5F, 0.25F, 1));
  EXPECT_TRUE(file.warnings.empty());
}

using Smoothing = cReaderTest;

/// A long rod along z with flat ends. Each face has vertices of its own.
std::string rod(int sides, double size = 1) {
  std::ostringstream text;
  const auto vertex = [&](int side, double z) {
    const double angle = 2 * std::numbers::pi * (side % sides) / sides;
    text << "v " << size * std::cos(angle) << ' ' << size * std::sin(angle) << ' ' << size * z << '\n';
  };
  std::string end = "f";
  for (int side = 0; side < sides; ++side) {
    for (const auto& [step, z] : {std::pair{0, 0}, {1, 0}, {1, 9}, {0, 9}}) vertex(side + step, z);
    text << "f -4 -3 -2\nf -4 -2 -1\n";
    end += " " + std::to_string(4 * side + 4);
  }
  return text.str() + end + "\n";
}

TEST_F(Smoothing, ARodTurnsRoundAtAnySizeAndKeepsItsEndFlat) {
  for (const double size : {1e-12, 1.0, 1e12}) {
    const cSceneFile file = read("a.obj", rod(16, size));
    const cMesh& mesh = geometryOf(file.scene).mesh;
    ASSERT_EQ(mesh.cornerNormals.size(), 16U * 7);
    for (std::size_t corner = 0; corner < mesh.corners.size(); ++corner) {
      const cVector place = mesh.vertices[mesh.corners[corner]] / float(size);
      const cVector expected = corner < 16 * 6 ? cVector{place.x, place.y, 0} : cVector::O;
      EXPECT_LT(length(mesh.cornerNormals[corner] - expected), 1e-4F) << corner;
    }
  }
}

TEST_F(Smoothing, CreasesWidePanelsAndGroupsDecideWhatStaysFlat) {
  const auto normalsOf = [&](const std::string& text, const cLoadOptions& options = {}) {
    return geometryOf(loadScene(put("a.obj", text), options)).mesh.cornerNormals;
  };
  EXPECT_TRUE(normalsOf(rod(8)).empty());
  EXPECT_TRUE(normalsOf("s off\n" + rod(16)).empty());
  EXPECT_TRUE(normalsOf(rod(16), {.smooths = false}).empty());

  const std::string roof = "v 0 0 1\nv 0 9 1\nv 9 0 0\nv -9 0 0\nvn 1 0 0\n";
  EXPECT_TRUE(normalsOf(roof + "f 1 3 2\nf 1 2 4").empty());
  EXPECT_TRUE(normalsOf(roof + "s 1\nf 1 3 2\ns 2\nf 1 2 4").empty());
  EXPECT_LT(length(normalsOf(roof + "s 1\nf 1 3 2\nf 1 2 4").at(0) - cVector::Z), 1e-6F);
  EXPECT_EQ(normalsOf(roof + "s 1\nf 1//1 3//1 2//1\nf 1 2 4").at(0), cVector::X);
}

using Sticks = cReaderTest;

TEST_F(Smoothing, ALargeBallIsWeldedAndRoundOnAnyNumberOfThreads) {
  constexpr int rings = 90;
  const auto at = [](int ring, int step) {
    const float down = pi * static_cast<float>(ring + 1) / (rings + 2);
    const float around = pi * static_cast<float>(step % (2 * rings)) / rings;
    return cVector{std::sin(down) * std::cos(around), std::sin(down) * std::sin(around), std::cos(down)};
  };
  std::vector<cVector> corners;
  for (int quad = 0; quad < 2 * rings * rings; ++quad) {
    const auto [ring, step] = std::div(quad, 2 * rings);
    corners.insert(corners.end(), {at(ring, step), at(ring + 1, step), at(ring + 1, step + 1), at(ring, step),
                                   at(ring + 1, step + 1), at(ring, step + 1)});
  }
  const auto path = put("a.stl", binaryStl("", 4 * rings * rings, corners));
  const cMesh mesh = geometryOf(loadScene(path, {.threads = 1})).mesh;
  EXPECT_EQ(mesh.vertices.size(), 2U * rings * (rings + 1));
  ASSERT_EQ(mesh.cornerNormals.size(), corners.size());
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    ASSERT_EQ(mesh.vertices[mesh.corners[corner]], corners[corner]);
    // Near the poles, neighbors count as lying in one plane. A face's own normal is 0.02 away.
    if (abs(corners[corner].z) > 0.8F) continue;
    ASSERT_LT(length(mesh.cornerNormals[corner] - corners[corner]), 0.005F);
  }
  EXPECT_EQ(geometryOf(loadScene(path, {.threads = 2})).mesh.cornerNormals, mesh.cornerNormals);
}

TEST_F(Sticks, JoinThePairsThatAreCloseEnough) {
  std::mt19937 random{1};
  std::vector<cVector> atoms(400);
  std::ostringstream text;
  text << atoms.size() << "\n\n";
  for (cVector& atom : atoms) {
    atom =
        cVector{float(random() % 256), float(random() % 256), float(random() % 256)} / 16 - cVector{8, 8, 8};
    text << "C " << atom.x << ' ' << atom.y << ' ' << atom.z << '\n';
  }
  std::size_t close = 0;
  for (const cVector& a : atoms) {
    for (const cVector& b : atoms) close += length(a - b) > 0.4F && length(a - b) < 2 * 0.76F + 0.4F ? 1 : 0;
  }
  const cLoadOptions sticks{.style = cMoleculeStyle::sticks};
  EXPECT_GT(close, 400U);
  EXPECT_EQ(geometryOf(loadScene(put("a.xyz", text.str()), sticks)).cones.size(), close / 2);

  // Water has two bonds, each in two colors, and none between its hydrogens.
  const auto water = put("a.xyz", "3\n\nO 0 0 0\nH 0.757 0.586 0\nH -0.757 0.586 0\n");
  EXPECT_EQ(geometryOf(loadScene(water, sticks)).cones.size(), 4U);
  EXPECT_TRUE(geometryOf(loadScene(water)).cones.empty());

  const auto twoShapes = put("a.pdb",
                             "ATOM      1  CA  SER A   1       0.000   0.000   0.000\n"
                             "ATOM      2  CB ASER A   1       1.500   0.000   0.000\n"
                             "ATOM      3  CB BSER A   1       1.100   1.000   0.000\n");
  EXPECT_EQ(geometryOf(loadScene(twoShapes, sticks)).cones.size(), 2U);

  std::string heap = "999\n\n";
  for (int atom = 0; atom < 999; ++atom) heap += "C 0 0 0\n";
  EXPECT_THAT(errorOf([&] { loadScene(put("a.xyz", heap), sticks); }), HasSubstr("too crowded"));
}

}  // namespace
}  // namespace raywick
