// What the math tests share: both number types, seeded inputs, and comparison within rounding.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <random>

#include "raywick/math.hpp"
#include "raywick/math/print.hpp"

namespace raywick {

using cRealTypes = testing::Types<float, double>;

template <class T>
inline constexpr double epsilon = std::numeric_limits<T>::epsilon();

inline constexpr double halfTurn = std::numbers::pi;

/// The sizes of the worlds in which each result must be equally right.
inline constexpr std::array<double, 3> scales{1, 1e-14, 1e14};

/// Seeded random inputs, in the number type under test.
template <class T>
class tDice {
 public:
  T between(double low, double high) {
    return static_cast<T>(std::uniform_real_distribution{low, high}(engine));
  }

  int whole(int low, int high) { return std::uniform_int_distribution{low, high}(engine); }

  tVector<T> vector(double scale = 1) {
    return {between(-scale, scale), between(-scale, scale), between(-scale, scale)};
  }

  tVector<T> unit() {
    std::normal_distribution<double> bell;
    return normalize(cVectorD{bell(engine), bell(engine), bell(engine)}).as<T>();
  }

  tTransform<T> transform(double scale = 1) {
    return {vector(scale), vector(scale), vector(scale), vector(scale)};
  }

  tTransform<T> rotation() {
    const tVector<T> axis = unit();
    return tTransform<T>::rotate(axis, between(-halfTurn, halfTurn));
  }

 private:
  std::mt19937 engine{2024};
};

/// Calls `trial(dice, scale)` @p count times at each scale, up to the first failure.
template <class T, class Trial>
void atEachScale(int count, const Trial& trial) {
  tDice<T> dice;
  for (const double scale : scales) {
    SCOPED_TRACE(scale);
    for (int done = 0; done < count && !testing::Test::HasFailure(); ++done) trial(dice, scale);
  }
}

/// @p shape in doubles, without rounding.
template <class Shape>
auto exact(const Shape& shape) {
  return shape.template as<double>();
}

/// Whether no coordinate of @p actual is farther than @p tolerance from that of @p expected.
template <class T>
testing::AssertionResult near(const tVector<T>& actual, const cVectorD& expected, double tolerance) {
  const cVectorD gap = exact(actual) - expected;
  if (isFinite(gap) && magnitude(gap) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << actual << " is not within " << tolerance << " of " << expected;
}

}  // namespace raywick
