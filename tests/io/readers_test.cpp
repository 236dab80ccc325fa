#include <gmock/gmock.h>

#include <array>
#include <cstdio>

#include "io/elements.hpp"
#include "io/reader_test.hpp"

namespace raywick {
namespace {

class cSymbolTest : public cReaderTest {
 protected:
  /// Each atom's element, told by its size and color.
  static std::string symbolsOf(const cSceneFile& file) {
    std::string symbols;
    for (const auto& [sphere, material] : geometryOf(file.scene).spheres) {
      const cColor drawn = file.scene.materials[material].color;
      std::string_view symbol = "?";
      for (int number = 1; elementWithNumber(number) != nullptr; ++number) {
        const cElement& element = *elementWithNumber(number);
        const cColor color = toColor(element.color);
        const bool sameHue =
            toPixel(color * (1 / brightest(color))) == toPixel(drawn * (1 / brightest(drawn)));
        if (element.radius == sphere.radius && sameHue) symbol = element.symbol;
      }
      symbols.append(symbols.empty() ? "" : " ").append(symbol);
    }
    return symbols;
  }
};

using Nff = cSymbolTest;
using Xyz = cSymbolTest;
using Pdb = cSymbolTest;

const std::string view = "v\nfrom 0 -5 0\nat 0 0 0\nup 0 0 2\nangle 90\nhither 0.5\nresolution 64 48\n";

TEST_F(Nff, EveryEntity) {
  const cSceneFile file =
      read("a.NFF", view +
                        "b 0 0.5 1\nl 1 2 3 0.1 0.2 0.3\nl 4 5 6\ns 1 2 3 -4 # plain\n"
                        "f 1 0.5 0 0.5 0.25 20 0.75 1.5\nc\n0 0 0 1\n0 0 2 0.5\n"
                        "p 3 0 0 0 1 0 0 0 1 0 pl 0 0 -1 1 0 -1 0 1 -1\n"
                        "F 1 1 1 1 0 0 1 0\npp 3\n0 0 0 0 0 2\n1 0 0 0 0 2\n0 1,5 0 0 0 2");
  const cScene& scene = file.scene;
  const cGeometry& geometry = geometryOf(scene);
  EXPECT_EQ(file.format, "nff");
  EXPECT_TRUE(file.warnings.empty());
  EXPECT_EQ(scene.view->eye, cVector(0, -5, 0));
  EXPECT_EQ(scene.up, cVector::Z);
  EXPECT_FLOAT_EQ(scene.view->fov, pi / 2);
  EXPECT_TRUE(scene.view->fovSpansPixelCenters);
  EXPECT_EQ(scene.view->height, 48);
  EXPECT_EQ(scene.sky.zenith, (cColor{0, 0.5F, 1}));
  EXPECT_THAT(scene.lights,
              ElementsAre(cLight::point({1, 2, 3}, {0.1F, 0.2F, 0.3F}), cLight::point({4, 5, 6})));

  EXPECT_EQ(geometry.spheres.at(0).shape, (cSphere{{1, 2, 3}, 4}));
  EXPECT_EQ(geometry.cones.at(0).shape, (cCone{{0, 0, 0}, 1, {0, 0, 2}, 0.5F}));
  EXPECT_EQ(geometry.planes.at(0).shape, (cPlane{{0, 0, -1}, {0, 0, 1}}));
  EXPECT_EQ(geometry.mesh.vertices.at(geometry.mesh.corners.at(5)), cVector(0, 1.5F, 0));
  EXPECT_EQ(geometry.mesh.cornerNormals.at(0), cVector::O);
  EXPECT_EQ(geometry.mesh.cornerNormals.at(5), cVector::Z);

  EXPECT_THAT(geometry.mesh.faceMaterials, ElementsAre(1, 2));
  EXPECT_EQ(scene.materials.at(1), (cMaterial{.color = {0.5F, 0.25F, 0},
                                              .highlight = 0.25F,
                                              .shine = 20,
                                              .mirror = cColor::gray(0.25F),
                                              .transmission = cColor::gray(0.75F)}));
  EXPECT_EQ(scene.materials.at(2).refractiveIndex, 1);
}

TEST_F(Nff, NeighborsShareTheirEdge) {
  const cScene scene = loadScene(put("square.nff", "p 3\n0 0 0\n1 0 0\n1 1 0\np 3\n1 1 0\n0 1 0\n-0 0 0\n"));
  const cMesh& mesh = geometryOf(scene).mesh;
  EXPECT_THAT(mesh.corners, ElementsAre(0, 1, 2, 2, 3, 0));
  EXPECT_EQ(mesh.vertices.at(3), cVector::Y);
  EXPECT_EQ(mesh.edgeCount(), 5U);
}

TEST_F(Nff, WhatIsAbsent) {
  const cScene scene = read("a.nff", "s 0 0 0 1").scene;
  EXPECT_FALSE(scene.view);
  EXPECT_EQ(scene.sky.horizon, cColor{});
}

TEST_F(Nff, UnknownEntitiesAreSkippedWithAWarning) {
  const cSceneFile file = read("a.nff", "s 0 0 0 1\nbox s 1 2\n3 4 5\nbox 1\ns 0 0 0 2\n");
  EXPECT_EQ(geometryOf(file.scene).spheres.size(), 2U);
  ASSERT_EQ(file.warnings.size(), 1U);
  EXPECT_THAT(file.warnings[0].text(), HasSubstr("a.nff:2: 'box'"));
}

TEST_F(Nff, OnlyAFarModelGetsAnOrigin) {
  EXPECT_EQ(read("a.nff", view + "s 0 -100000 0 100000").scene.origin, cVectorD::O);

  const cScene far = read("a.nff",
                          "v from 5000000 -1 0 at 5000000 0 0 up 0 0 1 angle 45\nl 5000000.03 0 1e6\n"
                          "pl 0 0 -1 1 0 -1 0 1 -1\ns 5000000.01 0 0 0.01\ns 4999999.99 0 0 0.01")
                         .scene;
  EXPECT_NEAR(far.origin.x, 5e6, 1e-6);
  EXPECT_NEAR(geometryOf(far).spheres[0].shape.center.x, 0.01, 1e-8);
  EXPECT_NEAR(far.lights[0].position.x, 0.03, 1e-8);
  EXPECT_NEAR(length(far.view->eye), 1, 1e-6);
  EXPECT_EQ(geometryOf(far).planes[0].shape.heightOf({}), 1);
}

TEST_F(Nff, AnyStepFromTheEyeGivesADirection) {
  const cScene scene = read("a.nff", "v from 0 0 0 at 1e-30 0 0 up 0 1 0 angle 40 s 5 0 0 1").scene;
  EXPECT_EQ(scene.view->camera(4, 3).dir, cVector::X);
}

TEST_F(Nff, BadFiles) {
  expectRefused("a.nff", {{"", "0: there is nothing to draw"},
                          {view, "0: there is nothing to draw"},
                          {"\ns 0 0 nan 1", "2: expected a number for a sphere's center, but found 'nan'"},
                          {"s 0 0 0\n", "1: expected a number for a sphere's radius, but the file ends"},
                          {"s 0 0 0 1 5", "1: the number '5' is left over"},
                          {"s 0 0 0 1\ns1 0 0 1", "2: expected a space"},
                          {"s 0 0 0 1\ns 1e16 0 0 1\ns 0 0 0 1", "2: a value is too large"},
                          {"s 0 0 0 1\n\xC2\xADs 1 0 0 1", "2: expected an entity, but found '\\xC2\\xADs'"},
                          {"s 0 0 0 1e300", "1: a value is too large"},
                          {"s 0 0 0 1\nl 0 0 1e39", "2: a value is too large"},
                          {"f 1 1 1 1e39 0 0 0 0", "1: a fill's Kd is too large"},
                          {"b -1 0 0", "1: the background's color cannot be negative"},
                          {"p 2000000000\n0 0 0", "1: a polygon's count of corners is 2000000000, but"},
                          {"p 2\n0 0 0\n1 1 1", "1: a polygon needs at least 3"},
                          {"pl 0 0 0 1 1 1 2 2 2", "1: the three points"},
                          {"s 0 0 0 1\nv from 0 0 1 up 0 1 0 angle 40", "2: the view has no 'at'"},
                          {"s 0 0 0 1\n" + view + "at 0 -5 0", "2: the view's 'from' and 'at' must differ"},
                          {view + "up 0 0 0", "8: the view's 'up'"},
                          {view + "angle 180", "8: the view's angle"},
                          {view + "angle 1e-30", "8: the view's angle"},
                          {view + "resolution 0 5", "8: the resolution"},
                          {view + "resolution 60000 60000", "8: a picture of 60000x60000 is too large"}});
  expectRefused("a.jpg", {{"s 0 0 0 1", "0: the name of a scene must end in .fdf"}});
}

TEST_F(Xyz, ElementsAsProgramsWriteThem) {
  const cSceneFile file = read("a.xyz",
                               "\n 8 atoms\n\nC 1,5 -2 +3 extra\n\nCL 0 0 0\nfe 0 0 0\n8 0 0 0\nN12 0 0 0\n"
                               "D 0 0 0\nOW 0 0 0\nXx 0 0 0\n\n");
  EXPECT_EQ(symbolsOf(file), "C Cl Fe O N H O ?");
  EXPECT_EQ(geometryOf(file.scene).spheres[0].shape, (cSphere{{1.5F, -2, 3}, 1.7F}));
  EXPECT_EQ(file.scene.materials[0].mirror, cColor{});
  EXPECT_EQ(file.warnings.size(), 2U);
}

TEST_F(Xyz, OnlyTheFirstFrameIsRead) {
  const cSceneFile file = read("a.xyz", "1\n1 2 3\nH 0 0 0\n1\nsecond\nO 0 0 0\n");
  EXPECT_EQ(symbolsOf(file), "H");
  EXPECT_THAT(file.warnings.at(0).text(), HasSubstr(":4: the file has more frames"));
}

TEST_F(Xyz, BadFiles) {
  expectRefused("a.xyz",
                {{"", "0: there is nothing to draw"},
                 {"0\n\n", "0: there is nothing to draw"},
                 {"1 2 3\n4 5 6", "1: this seems to be a point cloud"},
                 {"x,y,z\n1.5,2.5,3.5", "2: this seems to be a point cloud"},
                 {"2\n0.5 1.5 2.5\n0.5 1.5 2.5", "3: this seems to be a point cloud"},
                 {"C 0 0 0\nH 0 0 1", "1: expected the count of atoms, but found 'C'"},
                 {"2\nC 0 0 0\nH 0 0 1", "1: the count of atoms is 2, but the file has 1: a comment"},
                 {"1\n\nC 0 0 0\nH 0 0 1", "4: there are more atoms"},
                 {"99999999999\n\nC 0 0 0", "1: the count of atoms is 99999999999, but"},
                 {"1\n\nC 0.0 0.0\n", "3: expected a number for an atom's z"},
                 {"1\nProperties=species:S:1:Z:I:1:pos:R:3\nC 6 0 0 0", "2: the columns must begin"}});
}

/// A line with each value in the columns that the format gives it.
std::string atom(const char* kind, const char* name, const char* residue, const char* element = "") {
  std::array<char, 100> line{};
  std::snprintf(line.data(), line.size(),
                "%-6s    1 %-4s %3s A   1    -100.125-200.250 300.500  1.00  0.00%12s\n", kind, name, residue,
                element);
  return line.data();
}

TEST_F(Pdb, CoordinatesMayTouch) {
  const cScene scene = read("a.pdb", atom("ATOM", " N", "GLY").substr(0, 54)).scene;
  EXPECT_EQ(scene.origin + geometryOf(scene).spheres[0].shape.center.as<double>(),
            cVectorD(-100.125, -200.25, 300.5));
}

TEST_F(Pdb, TheElementColumnWinsOverTheName) {
  EXPECT_EQ(symbolsOf(read("a.pdb", atom("HETATM", " CA", "XYZ", "CA") + atom("ATOM", " O", "GLY", "12"))),
            "Ca O");
}

TEST_F(Pdb, ElementsFromAlignedNames) {
  const std::string text =
      atom("HETATM", "CU1", "CUA") + atom("ATOM", " CA", "GLY") + atom("HETATM", "CA", "CA") +
      atom("HETATM", " NA", "HEM") + atom("HETATM", "FE", "HEM") + atom("HETATM", "HG11", "LIG") +
      atom("ATOM", "1HB", "ALA") + atom("HETATM", "HG", "MMC") + atom("ATOM", " SOD", "SOD");
  EXPECT_EQ(symbolsOf(read("a.pdb", text)), "Cu C Ca N Fe H H Hg Na");
}

TEST_F(Pdb, ElementsFromNamesThatAreNotAligned) {
  const std::string text = atom("ATOM", "CA", "GLY") + atom("ATOM", "NE2", "GLN") +
                           atom("ATOM", "HG", "LEU") + atom("HETATM", "CD", "LIG") +
                           atom("HETATM", "CL1", "LIG") + atom("ATOM", "ZN", "ZN") +
                           atom("HETATM", "SE", "MSE") + atom("HETATM", "QQ", "LIG");
  const cSceneFile file = read("a.pdb", text);
  EXPECT_EQ(symbolsOf(file), "C N H C Cl Zn Se ?");
  EXPECT_EQ(file.warnings.at(0).line, 8U);
}

TEST_F(Pdb, OnlyTheFirstModelIsRead) {
  const std::string first = "MODEL 1\n" + atom("ATOM", " N", "GLY") + "TER\n" + atom("HETATM", " O", "HOH");
  EXPECT_TRUE(read("a.pdb", first + "ENDMDL\nEND\n").warnings.empty());
  for (const char* between : {"ENDMDL\nMODEL 2\n", "MODEL 2\n", "END\n"}) {
    const cSceneFile file = read("a.pdb", first + between + atom("ATOM", " C", "GLY"));
    EXPECT_EQ(symbolsOf(file), "N O");
    EXPECT_THAT(file.warnings.at(0).cause, HasSubstr("more models"));
  }
}

TEST_F(Pdb, BadFiles) {
  const std::string good = atom("ATOM", " N", "GLY");
  expectRefused("a.pdb",
                {{"HEADER\nEND", "0: there is nothing to draw"},
                 {good + "\xEF\xBB\xBF" + good, "2: expected ATOM or HETATM"},
                 {good + good.substr(0, 52), "2: expected a number for an atom's z in columns 47 to 54"},
                 {std::string{good}.insert(20, " "), "1: expected a number for an atom's y"},
                 {std::string{good}.erase(20, 1), "1: the columns are out of place"},
                 {"ATOM\t1\tN\tGLY\tA\t1\t0.0\t0.0\t0.0", "1: an atom's values are found by their columns"}});
}

TEST(Elements, NumbersAndSymbolsAgreeWithThePeriodicTable) {
  const std::vector<std::pair<int, std::string>> nobleGases{{2, "He"},  {10, "Ne"}, {18, "Ar"}, {36, "Kr"},
                                                            {54, "Xe"}, {86, "Rn"}, {118, "Og"}};
  for (const auto& [number, symbol] : nobleGases) EXPECT_EQ(elementWithNumber(number)->symbol, symbol);
  for (int number = 1; number <= 118; ++number) {
    EXPECT_EQ(elementWithSymbol(elementWithNumber(number)->symbol), elementWithNumber(number));
  }
  EXPECT_EQ(elementWithNumber(119), nullptr);
}

}  // namespace
}  // namespace raywick
