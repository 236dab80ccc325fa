/// @file
/// All of `raywick::math`: cVector → cTransform → cRay → cCamera2 → cSphere, and the other shapes.
///
/// It is headers only, and uses no heap, exceptions, RTTI or iostream. To print these classes, include
/// raywick/math/print.hpp too.
#pragma once

#include "raywick/math/box.hpp"
#include "raywick/math/camera.hpp"
#include "raywick/math/clipping.hpp"
#include "raywick/math/cone.hpp"
#include "raywick/math/matrix4.hpp"
#include "raywick/math/optics.hpp"
#include "raywick/math/parallel_views.hpp"
#include "raywick/math/plane.hpp"
#include "raywick/math/projection.hpp"
#include "raywick/math/projector.hpp"
#include "raywick/math/ray.hpp"
#include "raywick/math/row_reduction.hpp"
#include "raywick/math/scalar.hpp"
#include "raywick/math/sphere.hpp"
#include "raywick/math/transform.hpp"
#include "raywick/math/triangle.hpp"
#include "raywick/math/vector.hpp"
#include "raywick/math/wire_mesh.hpp"
#include "raywick/math/wire_model.hpp"
