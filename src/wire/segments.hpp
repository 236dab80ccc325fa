// From solids and a camera to the segments of a drawing.
#pragma once

#include "raywick/wire/wire_renderer.hpp"
#include "wire/features.hpp"

namespace raywick {

/// With `features`, it draws those and not all edges. `colors` has one for each vertex of the wires.
std::vector<cSegment> segmentsOf(const cSolids& solids, const cFeatures* features, const cSight& sight,
                                 std::span<const cPixel> colors, const cWireOptions& options);

}  // namespace raywick
