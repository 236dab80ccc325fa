/// @file
/// Vertices that nothing uses, and that lie far from all that is drawn.
#pragma once

#include "raywick/scene/mesh.hpp"

namespace raywick {

/// Removes the unused vertices of @p mesh if they make its box many times larger. One left at 0 0 0 beside a
/// surveyed model would cost that its detail, and shrink it to a dot in the picture.
/// @return Whether it removed any.
bool dropStrayVertices(cMesh& mesh);

}  // namespace raywick
