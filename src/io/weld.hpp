/// @file
/// Finding equal places, as formats need that spell out the place of every corner.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "raywick/scene/mesh.hpp"

namespace raywick {

/// A number that is the same for equal places, and scattered for others.
std::uint64_t hashOf(const cVectorD& place);

/// For each of @p places, the index of the first that is equal to it. It takes linear time.
template <class T>
std::vector<std::uint32_t> firstAtSamePlace(std::span<const tVector<T>> places);

/// Gives @p mesh one vertex for each different one of @p places, which holds the place of each of its
/// corners. Then neighboring faces share their edges. @p origin is taken out of the vertices.
void weldCorners(cMesh& mesh, std::span<const cVectorD> places, const cVectorD& origin);

}  // namespace raywick
