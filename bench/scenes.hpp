// The scenes that frames are timed on. Each is made from a fixed seed, with Y up.
#pragma once

#include <functional>
#include <random>
#include <string>
#include <vector>

#include "raywick/scene/scene.hpp"

namespace raywick::bench {

inline constexpr cColor ambient = cColor::gray(0.08F);
inline constexpr cColor skyColor{0.25F, 0.40F, 0.70F};
inline constexpr cColor floorColor{0.60F, 0.58F, 0.52F};

inline constexpr std::uint32_t paletteSize = 64;

/// Numbers that are the same with every standard library, which its distributions are not.
class cStageDice {
 public:
  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(engine() >> 8) * 0x1p-24F;
  }
  std::uint32_t material() { return static_cast<std::uint32_t>(engine() % paletteSize); }
  cVector inCube() { return {between(-1, 1), between(-1, 1), between(-1, 1)}; }

  /// A unit vector. All are as likely.
  cVector direction() {
    cVector step = inCube();
    while (dot(step, step) > 1) step = inCube();
    return normalize(step);
  }

 private:
  std::mt19937 engine{1};
};

/// Matte spheres or a mesh of triangles, lit by lamps, in a form that every contender can take in.
struct cStage {
  cGeometry geometry{};           ///< Either spheres, or triangles that all have the first color.
  std::vector<cColor> palette{};  ///< The colors that the geometry's material numbers stand for.
  float floorReach = 0;           ///< Half the side of the floor at y = 0: zero for none, or infinity.
  std::vector<cLight> lamps{};
  cView view{};

  /// The same thing as a raywick scene.
  cScene scene() const;

  /// The camera of frame @p index, as the eye goes around the scene.
  cCamera2 camera(int index, int width, int height) const;

  /// Distance along @p ray to the floor, or infinity on a miss.
  template <class T>
  RAYWICK_INLINE T floorDistance(const tRay<T>& ray) const {
    const T distance = ifAhead(-ray.start.y / ray.dir.y);
    const tVector<T> point = ray.at(distance);
    return select(maximum(abs(point.x), abs(point.z)) < T(floorReach), distance, T(infinity));
  }
};

/// Spheres on an endless floor, one somewhere within each square of a grid.
cStage field(int columns, int rows);

/// Spheres scattered through a slab that nearly fills the picture, and taking up a tenth of its room.
cStage cloud(int count);

/// The triangles or the spheres of the first object in a file, under one lamp.
cStage stageFromFile(const std::string& path);

/// @p view at one @p frame, as the eye goes around the scene.
cView turned(cView view, int frame);

/// A row of the table.
struct cRow {
  std::string name;
  std::function<cStage()> make;
  bool inMean = true;  ///< Whether it counts toward the geometric mean.
};

/// Every scene, from the smallest up.
std::vector<cRow> allRows();

}  // namespace raywick::bench
