/// @file
/// A mesh as C++ source, for a microcontroller's flash.
#pragma once

#include <filesystem>
#include <string>

#include "raywick/scene/scene.hpp"

namespace raywick {

/// A header that holds the wiresOf() @p scene as constants, named after @p source, the file that it came
/// from.
///
/// For `paper_plane.obj` they are `paperPlaneMesh`, a ::cWireMesh, with its arrays `paperPlanePoints`,
/// `paperPlaneEdges` and `paperPlaneEdgeTable`, and `paperPlaneBounds` and `paperPlaneUp`.
/// @throws cError if there is no edge, or more points or edges than a ::cWireMesh can number.
std::string meshHeader(const cScene& scene, const std::filesystem::path& source);

}  // namespace raywick
