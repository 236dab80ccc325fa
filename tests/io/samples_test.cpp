/// @file
/// Other people's files, against the counts that the samples' `expected.tsv` gives for them.

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "io/elements.hpp"
#include "raywick/base/file.hpp"
#include "raywick/io/load_scene.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

/// The `name=value` pairs of one row.
using cCounts = std::map<std::string, std::string>;

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream{text};
  for (std::string part; std::getline(stream >> std::ws, part, separator);) parts.push_back(part);
  return parts;
}

void expectBox(const cBoxD& box, const cCounts& counts) {
  const std::vector<std::string> values = split(counts.at("bbox"), ',');
  for (int index = 0; index < 6; ++index) {
    const double expected = std::stod(values.at(std::size_t(index)));
    EXPECT_NEAR((index < 3 ? box.min : box.max)[index % 3], expected, 2e-7 * (1 + abs(expected)) + 1e-6);
  }
}

void expectMap(const cSceneFile& file, const cHeightMap& map, const cCounts& counts) {
  const auto count = [&](const char* name) { return std::stoul(counts.at(name)); };
  std::size_t shortest = map.columns();
  for (std::size_t row = 0; row < map.rows(); ++row) {
    shortest = std::min<std::size_t>(shortest, map.rowLength(row));
  }
  EXPECT_EQ((std::array{map.rows(), shortest, map.columns(), map.heights.size()}),
            (std::array{count("rows"), count("min_cols"), count("max_cols"), count("cells")}));
  EXPECT_EQ(map.minHeight(), std::stod(counts.at("min_z")));
  EXPECT_EQ(map.maxHeight(), std::stod(counts.at("max_z")));
  EXPECT_EQ(file.warnings.empty(), shortest == map.columns());
  // White may be a cell's own color, or the lack of one.
  EXPECT_EQ(map.colors.empty(), count("colored") == 0);
  const auto notWhite = map.colors.size() - std::size_t(std::ranges::count(map.colors, unpaintedVertex));
  EXPECT_LE(notWhite, count("colored"));
  EXPECT_GE(notWhite, count("colored") / 2);
}

void expectMesh(const cSceneFile& file, const cGeometry& geometry, const cCounts& counts) {
  const auto count = [&](const char* name) { return std::stoul(counts.at(name)); };
  const cMesh& mesh = geometry.mesh;
  EXPECT_EQ((std::array{mesh.vertices.size(), mesh.faceCount(), mesh.edgeCount()}),
            (std::array{count("vertices"), count("faces"), count("edges")}));
  // The table counts n - 2 triangles for a face of n corners, even those that have no area.
  EXPECT_EQ(mesh.corners.size() - 2 * mesh.faceCount(), count("triangles"));
  expectBox(geometry.bounds().as<double>().transformed(cTransformD::translate(file.scene.origin)), counts);
  // Some of the samples come without their MTL file or their texture.
  for (const cMessage& warning : file.warnings)
    EXPECT_THAT(warning.cause, testing::StartsWith("drawn without"));
}

void expectNff(const cScene& scene, const cGeometry& geometry, const cCounts& counts) {
  const auto count = [&](const char* name) { return std::stoul(counts.at(name)); };
  EXPECT_EQ(geometry.spheres.size(), count("spheres"));
  EXPECT_EQ(geometry.mesh.faceCount(), count("polygons") + count("patches"));
  EXPECT_EQ(geometry.cones.size(), count("cones"));
  EXPECT_EQ(scene.lights.size(), count("lights"));
  EXPECT_EQ(scene.materials.size(), count("materials"));
}

void expectMolecule(const cSceneFile& file, const cGeometry& geometry, const cCounts& counts) {
  EXPECT_EQ(geometry.spheres.size(), std::stoul(counts.at("atoms")));
  EXPECT_EQ(file.warnings.size(), counts.at(file.format == "pdb" ? "models" : "frames") == "1" ? 0U : 1U);

  // The table's box is around the atoms' centers.
  cBoxD centers;
  std::map<float, int> atomsOfRadius;
  for (const auto& [sphere, material] : geometry.spheres) {
    centers.grow(file.scene.origin + sphere.center.as<double>());
    ++atomsOfRadius[sphere.radius];
  }
  expectBox(centers, counts);

  // The table has "?" for a file whose element column is blank.
  if (counts.at("elements").starts_with('?')) return;
  std::map<float, int> expected;
  const std::vector<std::string> elements = split(counts.at("elements"), ' ');
  for (const std::string& element : elements) {
    expected[elementWithSymbol(lettersOf(element))->radius] += std::stoi(split(element, ':').at(1));
  }
  EXPECT_EQ(atomsOfRadius, expected);
  EXPECT_EQ(file.scene.materials.size(), elements.size());
}

TEST(Samples, GiveTheirTrueCounts) {
  if (samplesFolder().empty()) GTEST_SKIP() << "RAYWICK_SAMPLES is not set";
  const std::map<std::string, std::string> errors{{"point_cloud.xyz", "a point cloud, not a molecule"},
                                                  {"corrupt_color.fdf", "200: the cell '2,0xffrenderrender'"},
                                                  {"scene1.txt", "cutcube.sff: cannot read it"},
                                                  {"scene2.txt", "teapot_faceted.sff: cannot read it"}};
  int checked = 0;
  for (const std::string& row : split(readFile(samplesFolder() / "expected.tsv"), '\n')) {
    const std::vector<std::string> cells = split(row, '\t');
    const std::filesystem::path path = samplesFolder() / cells.front();
    if (!path.has_extension() || sceneExtensions().find("." + extensionOf(path)) == std::string::npos) {
      continue;
    }
    if (extensionOf(path) == "cub") continue;  // The ray caster's tests count its cells.
    SCOPED_TRACE(row);
    ++checked;
    if (cells.back().find("error:") != std::string::npos) {
      EXPECT_THAT(errorOf([&] { loadScene(path); }), testing::HasSubstr(errors.at(path.filename().string())));
      continue;
    }
    cCounts counts;
    for (const std::string& pair : split(cells.back(), ';')) {
      counts[split(pair, '=').front()] = split(pair, '=').back();
    }
    const cSceneFile file = readSceneFile(path);
    const cGeometry& geometry = *std::get<std::shared_ptr<const cGeometry>>(file.scene.objects.at(0).shape);
    if (file.format == "nff") {
      expectNff(file.scene, geometry, counts);
    } else if (geometry.heightMap) {
      expectMap(file, *geometry.heightMap, counts);
    } else if (file.format == "obj" || file.format == "sff" || file.format == "stl") {
      expectMesh(file, geometry, counts);
    } else {
      expectMolecule(file, geometry, counts);
    }
  }
  EXPECT_GE(checked, 49);
}

}  // namespace
}  // namespace raywick
