/// @file
/// The jobs of the transform benchmark, each done by raywick, Eigen and GLM.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "raywick/math/transform.hpp"

namespace raywick::bench {

/// One library's way of doing a job, on data of its own.
struct cWay {
  std::string library;
  std::function<void()> run;
  std::function<cVector(std::size_t)> result;  ///< A point that stands for the result for one item.
};

/// The ways to apply @p transform to @p points, kept as separate arrays or else as an array of vectors.
/// For separate arrays, the peers may also use vectors, if they are quicker with those.
std::vector<cWay> pointWays(const cTransform& transform, const std::vector<cVector>& points,
                            bool areSeparate);

/// The ways to multiply each of @p transforms by the first.
std::vector<cWay> composeWays(const std::vector<cTransform>& transforms);

/// The ways to invert each of @p transforms.
std::vector<cWay> inverseWays(const std::vector<cTransform>& transforms);

}  // namespace raywick::bench
