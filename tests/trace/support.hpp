/// @file
/// Random scenes.
#pragma once

#include <gtest/gtest.h>

#include <random>

#include "raywick/raywick.hpp"
#include "support/targets.hpp"

namespace raywick {

/// Seeded random things, within a cube that reaches #scale from the origin.
class cTestDice {
 public:
  explicit cTestDice(unsigned seed, float size = 1) : scale(size), engine(seed) {}

  float between(float low, float high) { return std::uniform_real_distribution{low, high}(engine); }
  int below(int count) { return std::uniform_int_distribution{0, count - 1}(engine); }
  cVector step() { return {between(-1, 1), between(-1, 1), between(-1, 1)}; }
  cVector place() { return step() * scale; }
  cColor color() { return {between(0.1F, 1), between(0.1F, 1), between(0.1F, 1)}; }

  /// A sphere, a triangle or a cone around @p center that reaches about @p size from it.
  cShape shape(int kind, const cVector& center, float size) {
    const auto near = [&] { return center + step() * size; };
    if (kind == 0) return cSphere{center, size * between(0.3F, 1)};
    if (kind == 1) return cTriangle{near(), near(), near()};
    return cCone{near(), size * between(0.1F, 0.5F), near(), size * between(0, 0.5F)};
  }

  /// A turn, a move and a scale that is even or uneven, and that may mirror.
  cTransform transform() {
    const cVector stretch = below(2) == 0 ? cVector{1, 1, 1} : cVector{between(0.5F, 2), 1, between(0.5F, 2)};
    return compose({cTransform::scale(stretch * (below(4) == 0 ? -0.8F : 0.8F)),
                    cTransform::rotate(step(), between(0, 6)), cTransform::translate(place() * 0.2F)});
  }

  float scale;

 private:
  std::mt19937 engine;
};

/// A cube from -1 to 1, with each side cut into @p cuts × @p cuts squares.
inline cMesh closedCube(int cuts) {
  cMesh mesh;
  const auto at = [&](int line) { return 2 * static_cast<float>(line) / static_cast<float>(cuts) - 1; };
  for (int side = 0; side < 6; ++side) {
    const auto axis = [&](int turn) { return cTransform::identity().column((side + turn) % 3); };
    const auto point = [&](int u, int v) {
      return axis(0) * (side < 3 ? 1 : -1) + axis(1) * at(u) + axis(2) * at(v);
    };
    for (int square = 0; square < cuts * cuts; ++square) {
      const int u = square % cuts;
      const int v = square / cuts;
      mesh.addPolygon(std::array{point(u, v), point(u + 1, v), point(u + 1, v + 1), point(u, v + 1)});
    }
  }
  return mesh;
}

}  // namespace raywick
