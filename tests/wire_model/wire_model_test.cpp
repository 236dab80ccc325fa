// The wire model: in flash, in the caller's storage, and growing.
#include "raywick/wire/wire_model.hpp"

#include <gmock/gmock.h>

#include <set>

#include "19_tiny_display/rocket_mesh.hpp"
#include "math/support.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

using cLine = std::array<int, 4>;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

template <class Model>
std::vector<cLine> drawn(const Model& model) {
  std::vector<cLine> lines;
  model.draw([&](int x0, int y0, int x1, int y1) { lines.push_back({x0, y0, x1, y1}); });
  return lines;
}

/// What a camera at the origin sees at 90°. The point (x, y, -10) is in the middle of pixel (10 + x, 10 - y).
template <class Model>
std::vector<cLine> seen(Model& model) {
  EXPECT_TRUE(model.project({cVector::O, cVector::Z * -10, cVector::X * 21, cVector::Y * -21}, 21, 21));
  return drawn(model);
}

cWireModel oneEdge(const cVector& from, const cVector& to) {
  cWireModel model;
  model.addPoint(from);
  model.addPoint(to);
  model.addEdge(0, 1);
  return model;
}

TEST(WireModel, KeepsEachEdgeOnceAsItGrows) {
  constexpr int points = 120;
  tDice<float> dice;
  cWireModel model;
  std::set<std::pair<int, int>> expected;
  for (int point = 0; point < points; ++point) {
    ASSERT_EQ(model.addPoint(dice.vector()), point);
    for (int edge = 0; edge < 30; ++edge) {
      const int a = dice.whole(0, point);
      const int b = dice.whole(0, point);
      ASSERT_EQ(model.addEdge(a, b), expected.insert(std::minmax(a, b)).second);
    }
  }
  EXPECT_EQ(model.mesh().edges.size(), expected.size());
  for (int a = 0; a <= points; ++a) {
    for (int b = 0; b <= points; ++b) ASSERT_EQ(model.hasEdge(a, b), expected.contains(std::minmax(a, b)));
  }
  EXPECT_THAT(errorOf([&] { model.addEdge(0, points); }), HasSubstr("there is no point 120"));
  EXPECT_THAT(errorOf([&] { model.addPoint({0, infinity, 0}); }), HasSubstr("finite"));
}

TEST(WireModel, SearchesStayShortInLargeGridsAndFans) {
  constexpr std::size_t points = 1 << 17;
  for (const std::size_t row : {0U, 256U, 1000U}) {
    cWires wires{std::vector<cVector>(points), std::vector<cPixel>(points)};
    for (std::uint32_t point = 1; point < points; ++point) {
      wires.edges.push_back({point - 1, point});
      wires.edges.push_back({row == 0 ? 0 : static_cast<std::uint32_t>((point + row) % points), point});
    }
    // No search goes past the end of the run of full slots in which it starts.
    const cWireModel model{wires};
    std::size_t run = 0;
    std::size_t steps = 0;
    for (const std::uint32_t slot : model.mesh().edgeTable) steps += run = slot == 0 ? 0 : run + 1;
    EXPECT_LT(steps, 3 * model.mesh().edgeTable.size()) << row;
  }
}

TEST(WireModel, SaysWhenItsStorageIsFull) {
  tWireStorage<3, 2> storage;
  tWireModel model{storage.room()};
  EXPECT_EQ(model.addPoint({0, std::nanf(""), 0}), std::nullopt);
  for (int point = 0; point < 3; ++point) EXPECT_EQ(model.addPoint({}), point);
  EXPECT_EQ(model.addPoint({}), std::nullopt);
  EXPECT_EQ(model.addEdge(0, 1), cEdgeResult::added);
  EXPECT_EQ(model.addEdge(0, 65538), cEdgeResult::noSuchPoint);
  EXPECT_EQ(model.addEdge(2, 1), cEdgeResult::added);
  EXPECT_EQ(model.addEdge(1, 0), cEdgeResult::duplicate);
  EXPECT_EQ(model.addEdge(0, 2), cEdgeResult::full);
  EXPECT_FALSE(model.hasEdge(0, 2));
  tWireStorage<3, 1> smaller;
  EXPECT_FALSE(model.moveTo(smaller.room()));
  EXPECT_TRUE(model.hasEdge(1, 2));
}

TEST(WireModel, AConstantMeshKnowsItsEdgesAndTakesNoMore) {
  static_assert(rocketMesh.hasEdge(1, 0) && !rocketMesh.hasEdge(0, 7));
  std::array<cProjectedPoint, rocketPoints.size()> pixels;
  tWireModel model{rocketMesh, pixels};
  const cWireMesh withoutTable{rocketPoints, rocketEdges};
  for (std::size_t a = 0; a < rocketPoints.size(); ++a) {
    for (std::size_t b = 0; b < rocketPoints.size(); ++b) {
      ASSERT_EQ(model.hasEdge(a, b), withoutTable.hasEdge(a, b));
    }
  }
  EXPECT_EQ(model.addPoint({}), std::nullopt);
  EXPECT_EQ(model.addEdge(0, 7), cEdgeResult::full);

  tWireModel cramped{rocketMesh, std::span{pixels}.first(3)};
  EXPECT_FALSE(cramped.project({}, 128, 64));
  EXPECT_THAT(drawn(cramped), IsEmpty());
}

TEST(WireModel, IsScaledThenTurnedAboutXYAndZThenMoved) {
  cWireModel model = oneEdge({5, 5, 5}, {5, 6, 5});
  model.setCenter({5, 5, 5});
  model.setScale({1, 4, 1});
  model.setOffset({2, -3, -10});
  EXPECT_THAT(seen(model), ElementsAre(cLine{12, 13, 12, 9}));
  model.setTurn(pi / 2, pi / 2, 0);  // Y goes to Z, and that to X.
  EXPECT_THAT(seen(model), ElementsAre(cLine{12, 13, 16, 13}));
  model.setTurn(pi / 2, pi / 2, -pi / 2);  // And that to -Y.
  EXPECT_THAT(seen(model), ElementsAre(cLine{12, 13, 12, 17}));
}

TEST(WireModel, DrawsOnlyWhatTheLastProjectionSaw) {
  cWireModel model = oneEdge({2, -2, -10}, {2, -2, 10});
  EXPECT_THAT(drawn(model), IsEmpty());
  EXPECT_THAT(seen(model), ElementsAre(cLine{12, 12, 20, 20}));
  for (int more = 0; more < 20; ++more) model.addEdge(0, model.addPoint({0, 0, -10}));
  EXPECT_THAT(drawn(model), ElementsAre(cLine{12, 12, 20, 20}));
  EXPECT_EQ(seen(model).size(), 21U);
  EXPECT_FALSE(model.project({}, 65536, 1));
  EXPECT_THAT(drawn(model), IsEmpty());
}

TEST(WireModel, TheCallbackOnlyEverGetsPixelsOfThePicture) {
  tDice<float> dice;
  cWireModel model;
  for (int point = 0; point < 500; ++point) {
    model.addPoint(dice.vector(std::pow(10.0, dice.whole(-1, point % 2 == 0 ? 1 : 38))));
    for (int edge = 0; edge < 8; ++edge) model.addEdge(point, dice.whole(0, point));
  }
  std::size_t lines = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const int width = trial == 0 ? 1 : dice.whole(1, 300);
    const int height = trial == 0 ? 1 : dice.whole(1, 300);
    cCamera2 camera = cCamera2::lookAt(model.mesh().points[2 * trial], dice.vector(), cVector::Y, 1, 2);
    camera.parallel = trial % 4 == 3;
    model.setScale(trial % 3 == 2 ? 1e3F : 1);  // The farthest points then overflow.
    ASSERT_TRUE(model.project(camera, width, height));
    for (const auto& [x0, y0, x1, y1] : drawn(model)) {
      ASSERT_TRUE(std::min({x0, y0, x1, y1}) >= 0 && std::max(x0, x1) < width && std::max(y0, y1) < height);
      ++lines;
    }
  }
  EXPECT_GT(lines, 10000U);
}

TEST(WireModel, ACopyHasItsOwnMemory) {
  cWireModel copy;
  {
    cWireModel original = oneEdge({0, 0, -10}, {3, 4, -10});
    seen(original);
    copy = original;
    original.addEdge(0, 0);
  }
  const cWireModel moved = std::move(copy);
  EXPECT_FALSE(moved.hasEdge(0, 0));
  EXPECT_THAT(drawn(moved), ElementsAre(cLine{10, 10, 13, 6}));
}

TEST(WireModel, IsMadeFromAScene) {
  cScene scene;
  scene.add(cBox{{-2, -2, 0}, {2, 2, 5}}, {}, cTransform::translate({0, 0, -10}));
  cWireModel model{scene};
  EXPECT_EQ(model.mesh().points.size(), 8U);
  int length = 0;
  for (const auto& [x0, y0, x1, y1] : seen(model)) length += std::max(abs(x1 - x0), abs(y1 - y0));
  EXPECT_EQ(length, 4 * 4 + 4 * 8 + 4 * 2);  // The far square, the near one, and what joins them.
}

}  // namespace
}  // namespace raywick
