// The peer of cRayCaster: the loop that the tutorials teach, one column at a time from top to bottom.
#pragma once

#include "raywick/raycast/ray_caster.hpp"

namespace raywick::bench {

/// Draws what cRayCaster::draw() does, for an eye inside the map and a `look` that has a wall.
void drawByColumns(cImage& picture, const cGridLook& look, const cGridMap& map, const cGridEye& eye,
                   std::span<const cSprite> sprites);

}  // namespace raywick::bench
