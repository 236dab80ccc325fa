/// @file
/// The built-in scene.
#pragma once

#include "raywick/scene/scene.hpp"

namespace raywick {

/// A globe amid spheres of metal, glass and plastic.
cScene showcaseScene();

/// Moves the objects of @p scene, which showcaseScene() made, to where they are after @p seconds.
void animateShowcase(cScene& scene, double seconds);

}  // namespace raywick
