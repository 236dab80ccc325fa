/// @file
/// Batches of points, against Eigen.

#include "raywick/base/batch.hpp"

#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "math/eigen.hpp"
#include "raywick/base/error.hpp"
#include "support/targets.hpp"

namespace raywick {
namespace {

/// Both forms must agree with Eigen, and leave what follows their @p count points alone.
void expectAgreement(std::size_t count, std::mt19937& dice) {
  std::uniform_real_distribution<float> any{-1, 1};
  const auto vector = [&] { return cVector{any(dice), any(dice), any(dice)}; };
  const cTransform transform{vector(), vector(), vector(), vector()};
  std::vector<cVector> points(count + 1);
  std::array<std::vector<float>, 3> arrays;
  for (cVector& point : points) {
    point = vector();
    for (int axis = 0; axis < 3; ++axis) arrays.at(std::size_t(axis)).push_back(point[axis]);
  }
  std::vector<cVector> moved(count + 1, points.back());
  transformPoints(transform, {points.data(), count}, {moved.data(), count});
  const tPointArrays<float> all{
      {arrays[0].data(), count}, {arrays[1].data(), count}, {arrays[2].data(), count}};
  transformPoints(transform, {all.x, all.y, all.z}, all);

  for (std::size_t index = 0; index <= count; ++index) {
    const Eigen::Vector3d before = toEigen(points[index]);
    EXPECT_LT((toEigen(moved[index]) - (index < count ? toEigen(transform) * before : before)).norm(), 1e-6);
    EXPECT_EQ(moved[index], cVector(arrays[0][index], arrays[1][index], arrays[2][index]));
  }
  transformPoints(transform, {points.data(), count}, {points.data(), count});
  EXPECT_EQ(points, moved);
}

TEST(Batch, AgreesWithEigenAtEveryLengthOnEveryInstructionSet) {
  std::mt19937 dice{1};
  onEveryTarget([&] {
    for (std::size_t count = 0; count < 70; ++count) expectAgreement(count, dice);
  });
}

TEST(Batch, RefusesArraysOfDifferentLengths) {
  std::vector<cVector> points(2);
  std::vector<float> two(2);
  EXPECT_THROW(transformPoints({}, points, std::span{points}.first(1)), cError);
  EXPECT_THROW(transformPoints({}, {two, two, two}, {two, two, {}}), cError);
}

}  // namespace
}  // namespace raywick
