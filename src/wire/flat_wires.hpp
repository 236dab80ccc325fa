// Getting segments into a picture.
#pragma once

#include "raywick/wire/wire_renderer.hpp"

namespace raywick {

/// `segments` as wires whose x and y are pixels. The hidden ones come first, dashed and faint.
cWires flatWiresOf(std::span<const cSegment> segments, const cWireOptions& options, cPixel background);

}  // namespace raywick
