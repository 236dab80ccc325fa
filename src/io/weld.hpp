/// @file
/// For formats that spell out the place of every corner.
#pragma once

#include <span>

#include "raywick/scene/mesh.hpp"

namespace raywick {

/// Gives @p mesh one vertex for each different one of @p places, which holds the place of each of its
/// corners. Then neighboring faces share their edges. @p origin is taken out of the vertices.
void weldCorners(cMesh& mesh, std::span<const cVectorD> places, const cVectorD& origin);

}  // namespace raywick
