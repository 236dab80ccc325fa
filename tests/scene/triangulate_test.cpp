#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include "raywick/base/error.hpp"
#include "raywick/math/triangle.hpp"
#include "raywick/scene/height_map.hpp"
#include "raywick/scene/mesh.hpp"

namespace raywick {
namespace {

/// An outline in the xy plane.
using cOutline = std::vector<cVector>;

cOutline outlineOf(const std::vector<cUv>& places) {
  cOutline outline;
  for (const auto& [x, y] : places) outline.emplace_back(x, y, 0.0F);
  return outline;
}

double shoelaceArea(const cOutline& outline) {
  double twice = 0;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    twice += cross(outline[index].as<double>(), outline[(index + 1) % outline.size()].as<double>()).z;
  }
  return twice / 2;
}

/// Triangles cut from an outline cover it exactly if all wind as it does and their areas add up to its own.
/// @return How many there are.
std::size_t expectCovered(const cOutline& outline, const cTransform& place = {}) {
  cMesh mesh;
  mesh.addPolygon(outline);
  for (cVector& vertex : mesh.vertices) vertex = place.point(vertex);
  const double area = shoelaceArea(outline);
  const std::vector<cFaceTriangle> triangles = triangulate(mesh);
  double sum = 0;
  std::size_t flatOrFlipped = 0;
  for (const auto& [corners, face] : triangles) {
    const double part = shoelaceArea({outline[corners[0]], outline[corners[1]], outline[corners[2]]});
    flatOrFlipped += part * area > 0 ? 0 : 1;
    sum += abs(part);
  }
  EXPECT_EQ(flatOrFlipped, 0U);
  EXPECT_NEAR(sum, abs(area), 1e-9 * abs(area));
  return triangles.size();
}

void expectCoveredFromEveryStart(cOutline outline) {
  for (int direction = 0; direction < 2; ++direction) {
    for (std::size_t start = 0; start < outline.size(); ++start) {
      expectCovered(outline);
      expectCovered(outline, cTransform::fromColumns(cVector::Y, cVector::Z * 0x1p-40F, cVector::X));
      expectCovered(outline, cTransform::fromColumns({1, 2, 0}, {0, 3, -1}, cVector::Y, {100, 0, 0}));
      std::rotate(outline.begin(), outline.begin() + 1, outline.end());
    }
    std::ranges::reverse(outline);
  }
}

TEST(Triangulate, Notch) {
  expectCoveredFromEveryStart(outlineOf({{0, 0}, {5, 0}, {5, 3}, {3, 3}, {3, 1}, {2, 1}, {2, 3}, {0, 3}}));
}

TEST(Triangulate, Dart) { expectCoveredFromEveryStart(outlineOf({{0, 0}, {2, 1}, {4, 0}, {2, 4}})); }

TEST(Triangulate, RepeatedCornersAndSpikes) {
  expectCoveredFromEveryStart(outlineOf({{0, 0},
                                         {0, 0},
                                         {4, 0},
                                         {6, 0},
                                         {6, 1},
                                         {6, 0},
                                         {4, 0},
                                         {4, 4},
                                         {2, 1},
                                         {2, 1},
                                         {2, 1},
                                         {0, 4},
                                         {0, 0}}));
}

TEST(Triangulate, Keyholes) {
  expectCoveredFromEveryStart(
      outlineOf({{0, 0}, {6, 0}, {6, 6}, {0, 6}, {0, 0}, {2, 2}, {2, 4}, {4, 4}, {4, 2}, {2, 2}}));
  // Two holes in a row, on a cut whose two banks have different corners.
  expectCoveredFromEveryStart(outlineOf({{0, 0},
                                         {12, 0},
                                         {12, 6},
                                         {0, 6},
                                         {0, 3},
                                         {1, 3},
                                         {3, 3},
                                         {4, 5},
                                         {5, 3},
                                         {8, 3},
                                         {9, 5},
                                         {9, 1},
                                         {8, 3},
                                         {6, 3},
                                         {5, 3},
                                         {4, 1},
                                         {3, 3},
                                         {2, 3},
                                         {0, 3}}));
}

TEST(Triangulate, IslandsJoinedByABentLine) {
  expectCoveredFromEveryStart(outlineOf(
      {{0, 0}, {2, 0}, {2, 2}, {4, 5}, {6, 2}, {6, 0}, {8, 0}, {8, 2}, {6, 2}, {4, 5}, {2, 2}, {0, 2}}));
}

TEST(Triangulate, CornersAmidStraightSidesAreUsed) {
  const cOutline square = outlineOf({{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 1}, {3, 3}, {1, 3}, {0, 3}, {0, 2}});
  expectCoveredFromEveryStart(square);
  EXPECT_EQ(expectCovered(square), square.size() - 2);
}

/// The outline of random squares of a grid, grown as a tree. It has straight runs, touches itself at
/// corners, and runs along itself where branches meet.
cOutline randomMaze(std::mt19937& random) {
  cOutline outline = outlineOf({{0, 0}, {1, 0}, {1, 1}, {0, 1}});
  std::set<std::pair<float, float>> taken{{0.5F, 0.5F}};
  for (int step = 0; step < 150; ++step) {
    const std::size_t side = random() % outline.size();
    const cVector from = outline[side];
    const cVector to = outline[(side + 1) % outline.size()];
    const cVector outward = cross(to - from, cVector::Z);
    const cVector middle = (from + to + outward) / 2;
    if (!taken.emplace(middle.x, middle.y).second) continue;
    outline.insert(outline.begin() + static_cast<std::ptrdiff_t>(side) + 1, {from + outward, to + outward});
  }
  return outline;
}

TEST(Triangulate, RandomMazesAndStars) {
  for (unsigned seed = 0; seed < 500; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random{seed};
    expectCovered(randomMaze(random));
    cOutline star;
    for (int corner = 0; corner < 60; ++corner) {
      const float angle = radians(6) * static_cast<float>(corner);
      star.push_back(cVector{std::cos(angle), std::sin(angle), 0} * static_cast<float>(1 + random() % 100));
    }
    expectCovered(star);
  }
}

TEST(Triangulate, HugeConvexFaces) {
  constexpr int count = 200000;
  cOutline circle;
  cOutline square;
  for (int corner = 0; corner < count; ++corner) {
    const double angle = radians<double>(360) * corner / count;
    const cVectorD onCircle{std::cos(angle), std::sin(angle), 0};
    circle.push_back(onCircle.as<float>());
    square.push_back((onCircle / magnitude(onCircle)).as<float>());
  }
  for (const cOutline& outline : {circle, square}) EXPECT_GT(expectCovered(outline), count * 0.99);
}

TEST(Triangulate, FacesWithNoTrueInsideStillEnd) {
  std::mt19937 random{1};
  for (int trial = 0; trial < 2000; ++trial) {
    cOutline scribble(random() % 12);
    for (cVector& point : scribble) {
      point = cVector{float(random() % 4), float(random() % 4), float(random() % 2)};
    }
    cMesh mesh;
    mesh.addPolygon(scribble);
    EXPECT_LE(triangulate(mesh).size() + 2, std::max<std::size_t>(scribble.size(), 2));
  }
}

TEST(Mesh, TrianglesNameTheirCornersAndFace) {
  cMesh mesh{.vertices = outlineOf({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {2, 0}})};
  mesh.addFace(std::array{1U, 4U, 2U});
  mesh.addFace(std::array{0U, 1U, 2U, 3U});
  EXPECT_EQ(mesh.edgeCount(), 6U);
  const std::vector<cFaceTriangle> triangles = triangulate(mesh);
  ASSERT_EQ(triangles.size(), 3U);
  EXPECT_EQ(triangles[0].corners, (std::array{0U, 1U, 2U}));
  EXPECT_EQ(triangles[2].face, 1U);
  EXPECT_GE(std::ranges::min(triangles[2].corners), 3U);

  mesh.addFace(std::array{0U, 1U, 5U});
  EXPECT_THROW(triangulate(mesh), cError);
}

TEST(Mesh, EdgesAreTheSetOfSidesAndLines) {
  std::mt19937 random{3};
  const auto vertex = [&] { return static_cast<std::uint32_t>(random() % 30); };
  cMesh mesh{.vertices = std::vector<cVector>(30)};
  std::set<std::pair<std::uint32_t, std::uint32_t>> expected;
  for (int index = 0; index < 60; ++index) {
    const std::array face{vertex(), vertex(), vertex(), vertex()};
    mesh.addFace(face);
    for (std::size_t corner = 0; corner < 4; ++corner) {
      expected.insert(std::minmax(face[corner], face[(corner + 1) % 4]));
    }
    mesh.lines.push_back({vertex(), vertex()});
    expected.insert(std::minmax(mesh.lines.back().from, mesh.lines.back().to));
  }
  std::erase_if(expected, [](const auto& edge) { return edge.first == edge.second; });
  for (const auto [from, to] : mesh.edges()) EXPECT_EQ(expected.erase({from, to}), 1U);
  EXPECT_TRUE(expected.empty());

  mesh.lines.push_back({0, 30});
  EXPECT_THROW(mesh.edges(), cError);
}

TEST(Triangulate, EverySteepSquareOfTerrainIsCoveredFromAbove) {
  constexpr std::array<double, 4> levels{0, 1, 10, -100};
  for (std::size_t pick = 0; pick < 256; ++pick) {
    const cHeightMap map{
        .heights = {levels[pick % 4], levels[pick / 4 % 4], levels[pick / 16 % 4], levels[pick / 64]},
        .rowEnds = {2, 4}};
    const cMesh mesh = map.toMesh();
    float area = 0;
    for (const cFaceTriangle& triangle : triangulate(mesh)) {
      const auto at = [&](std::size_t corner) {
        return mesh.vertices[mesh.corners[triangle.corners[corner]]];
      };
      area += cross(at(1) - at(0), at(2) - at(0)).y / 2;
    }
    EXPECT_EQ(area, 1) << pick;
  }
}

TEST(Triangulate, AFlowerWhosePetalsAllMeetInOneVertexIsCovered) {
  constexpr std::uint32_t petals = 30000;
  cMesh mesh{.vertices = {cVector::O}};
  for (std::uint32_t tip = 0; tip < 2 * petals; ++tip) {
    mesh.vertices.push_back(cTransform::rotate('z', pi * static_cast<float>(tip) / petals).xAxis);
    if (tip % 2 == 0) mesh.corners.push_back(0);
    mesh.corners.push_back(tip + 1);
  }
  mesh.addFace({});
  double area = 0;
  for (const auto& [corners, face] : triangulate(mesh)) {
    const auto at = [&](std::uint32_t corner) { return mesh.vertices[mesh.corners[corner]].as<double>(); };
    area += cTriangleD{at(corners[0]), at(corners[1]), at(corners[2])}.area();
  }
  EXPECT_NEAR(area, pi / 2, 0.01);  // Half of the unit disc.
}

TEST(Mesh, FlatAndSmoothFacesMix) {
  const cOutline corners = outlineOf({{0, 0}, {1, 0}, {0, 1}});
  const cVector o = cVector::O;
  const cVector z = cVector::Z;
  cMesh mesh;
  mesh.addPolygon(corners);
  mesh.addPolygon(corners, 0, std::array{z, z, z});
  mesh.addPolygon(corners);
  EXPECT_EQ(mesh.cornerNormals, (std::vector{o, o, o, z, z, z, o, o, o}));
  EXPECT_THROW(mesh.addPolygon(corners, 0, std::array{z}), cError);
}

}  // namespace
}  // namespace raywick
