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
  const std::vector<std::string> box = split(counts.at("bbox"), ',');
  for (int index = 0; index < 6; ++index) {
    EXPECT_NEAR((index < 3 ? centers.min : centers.max)[index % 3], std::stod(box.at(std::size_t(index))),
                1e-5);
  }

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
  int checked = 0;
  for (const std::string& row : split(readFile(samplesFolder() / "expected.tsv"), '\n')) {
    if (!row.starts_with("nff/") && !row.starts_with("molecules/")) continue;
    SCOPED_TRACE(row);
    ++checked;
    const std::vector<std::string> cells = split(row, '\t');
    const std::filesystem::path path = samplesFolder() / cells.front();
    if (cells.back().starts_with("error")) {
      EXPECT_THAT(errorOf([&] { loadScene(path); }), testing::HasSubstr("a point cloud, not a molecule"));
      continue;
    }
    cCounts counts;
    for (const std::string& pair : split(cells.back(), ';'))
      counts[split(pair, '=').front()] = split(pair, '=').back();
    const cSceneFile file = readSceneFile(path);
    const cGeometry& geometry = *std::get<std::shared_ptr<const cGeometry>>(file.scene.objects.at(0).shape);
    if (file.format == "nff") {
      expectNff(file.scene, geometry, counts);
    } else {
      expectMolecule(file, geometry, counts);
    }
  }
  EXPECT_GE(checked, 12);
}

}  // namespace
}  // namespace raywick
