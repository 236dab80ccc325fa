// Rays and lines of sight, against derivations and brute force.
#include "raywick/raycast/grid_ray.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "maps.hpp"
#include "raywick/base/error.hpp"

namespace raywick {
namespace {

TEST(GridRay, MeetsEachSideWhereItShould) {
  const cGridMap map{5, 4};
  const auto expectHit = [&](cGridPoint direction, float distance, int column, int row, cCompass side,
                             float across) {
    const cWallHit hit = castRay(map, {1.25F, 2.125F}, direction);
    EXPECT_EQ(std::tuple(hit.distance, hit.column, hit.row, hit.side, hit.across),
              std::tuple(distance, column, row, side, across));
  };
  expectHit({0, -1}, 2.125F, 1, -1, cCompass::north, 0.25F);
  expectHit({2, 0}, 1.875F, 5, 2, cCompass::east, 0.125F);
  expectHit({-0.0F, 1}, 1.875F, 1, 4, cCompass::south, 0.75F);
  expectHit({-1, -0.0F}, 1.25F, -1, 2, cCompass::west, 0.875F);
}

TEST(GridRay, StartsOnBordersInWallsAndNowhere) {
  cGridMap map{5, 5};
  map.set(3, 2, 7);
  EXPECT_EQ(castRay(map, {3, 2.5F}, {-1, 0}).distance, 3);
  EXPECT_EQ(castRay(map, {3, 2.5F}, {1, 0}).distance, 0);
  EXPECT_EQ(castRay(map, {3, 5}, {0, -1}).distance, 2);
  EXPECT_EQ(castRay(map, {3, 5}, {0, -1}).cell, 7);
  EXPECT_EQ(castRay(map, {3.5F, 2.5F}, {1, 1}).distance, 0);
  EXPECT_EQ(castRay(map, {-1e30F, 1}, {1, 0}).distance, 0);
  EXPECT_EQ(castRay(map, {std::nanf(""), 1}, {1, 0}).distance, 0);
  EXPECT_EQ(castRay(map, {1, 1}, {0, 0}).distance, infinity);
}

TEST(GridRay, CrossesTheLargestMap) {
  const cGridMap map{maxGridSide, maxGridSide};
  EXPECT_FLOAT_EQ(castRay(map, {0.5F, 0.5F}, {3, 1}).distance, (maxGridSide - 0.5F) / 3);
  EXPECT_THROW(cGridMap(maxGridSide + 1, 1), cError);
  EXPECT_THROW(cGridMap(1, 0), cError);
}

/// Whether the line from `from` to `to` passes through `box`, by clipping it to each axis.
bool passesThrough(const cBox& box, const cVectorD& from, const cVectorD& to) {
  double enters = 0;
  double leaves = 1;
  for (const int axis : {0, 2}) {
    const double one = (box.min[axis] - from[axis]) / (to[axis] - from[axis]);
    const double other = (box.max[axis] - from[axis]) / (to[axis] - from[axis]);
    enters = std::max(enters, std::min(one, other));
    leaves = std::min(leaves, std::max(one, other));
  }
  return enters < leaves;
}

TEST(LineOfSight, AgreesWithTestingEveryWall) {
  std::mt19937 dice{1};
  int clear = 0;
  for (int round = 0; round < 100; ++round) {
    const cGridMap map = randomMap(dice, 9, 7);
    const std::vector<cBox> boxes = boxesOf(map);
    for (int line = 0; line < 300; ++line) {
      const cGridPoint from{between(dice, -0.5F, 9.5F), between(dice, 0, 7)};
      const cGridPoint to{between(dice, 0, 9), between(dice, -0.5F, 7.5F)};
      const bool isClear = std::ranges::none_of(
          boxes, [&](const cBox& box) { return passesThrough(box, {from.x, 0, from.z}, {to.x, 0, to.z}); });
      ASSERT_EQ(hasLineOfSight(map, from, to), isClear);
      clear += isClear ? 1 : 0;
    }
  }
  EXPECT_GT(clear, 3000);
}

TEST(LineOfSight, NeverSlipsThroughADiagonalWallAndIsTheSameBothWays) {
  constexpr int side = 8;
  for (const bool rises : {false, true}) {
    const auto wallRowOf = [&](int column) { return rises ? side - 1 - column : column; };
    cGridMap map{side, side};
    for (int column = 0; column < side; ++column) map.set(column, wallRowOf(column), cGridMap::wall);
    // Lines between the middles of cells go exactly through many corners.
    const auto middleOf = [](int cell) {
      const auto [row, column] = std::div(cell, side);
      return cGridPoint{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
    };
    const auto pastWall = [&](int cell) { return cell / side - wallRowOf(cell % side); };
    for (int pair = 0; pair < side * side * side * side; ++pair) {
      const auto [from, to] = std::div(pair, side * side);
      const bool sees = hasLineOfSight(map, middleOf(from), middleOf(to));
      ASSERT_EQ(sees, hasLineOfSight(map, middleOf(to), middleOf(from)));
      ASSERT_FALSE(sees && pastWall(from) * pastWall(to) <= 0) << from << " to " << to;
      ASSERT_FALSE(!sees && std::min(pastWall(from), pastWall(to)) > 1) << from << " to " << to;
    }
  }
}

}  // namespace
}  // namespace raywick
