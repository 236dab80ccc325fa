/// @file
/// Normals for faces that come without them.
#pragma once

#include <cstdint>
#include <span>

#include "raywick/scene/mesh.hpp"

namespace raywick {

/// The smoothing group of faces that stay flat.
inline constexpr std::int64_t flatGroup = 0;

/// The group of faces for which a file does not say. They are smoothed where they seem to stand for a curve.
inline constexpr std::int64_t unknownGroup = -1;

/// From #firstFace on, faces are smoothed with their neighbors in #group.
struct cSmoothingRun {
  std::size_t firstFace;
  std::int64_t group;
};

/// Fills in cMesh::cornerNormals for those faces of @p mesh that have none, in linear time. It leaves them
/// empty if all faces turn out flat. Faces before the first of @p runs are in ::unknownGroup. The result is
/// the same on any number of @p threads, of which 0 is all cores.
void smoothNormals(cMesh& mesh, int threads, std::span<const cSmoothingRun> runs = {});

}  // namespace raywick
