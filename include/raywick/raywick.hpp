/// @file
/// The whole library, except the window.
#pragma once

#include "raywick/base/error.hpp"
#include "raywick/base/file.hpp"
#include "raywick/base/words.hpp"
#include "raywick/image/color.hpp"
#include "raywick/image/draw.hpp"
#include "raywick/image/image.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/io/load_scene.hpp"
#include "raywick/io/map_file.hpp"
#include "raywick/math.hpp"
#include "raywick/raycast/ray_caster.hpp"
#include "raywick/render/renderer.hpp"
#include "raywick/scene/scene.hpp"
#include "raywick/scene/showcase.hpp"
#include "raywick/trace/tracer.hpp"
#include "raywick/wire/mesh_header.hpp"
#include "raywick/wire/pose.hpp"
#include "raywick/wire/wire_model.hpp"
#include "raywick/wire/wire_renderer.hpp"
#include "raywick/wire/wires.hpp"
