/// @file
/// A photographer's work for a scene that comes without it: where to stand, and where to put the lights.

#include <algorithm>
#include <cmath>

#include "raywick/scene/scene.hpp"
#include "scene/reach.hpp"

namespace raywick {
namespace {

/// With more objects than this, the scene's box is framed, not each vertex of what may be many copies.
constexpr std::size_t mostObjectsToFrameExactly = 64;

/// The unit vector from a scene toward a chosen eye. It is along no axis, so a flat model shows its face.
cVector chosenSide(const cVector& up) {
  const cVector front = normalize(cross(axisAwayFrom(up), up));
  return normalize(front + cross(up, front) * 0.55F + up * 0.55F);
}

/// How far a cShape reaches along #direction: the largest dot product of any of its points.
struct cReach {
  cVector direction;

  float operator()(const cVector& point) const { return dot(point, direction); }
  float operator()(const cPlane& /*endless*/) const { return -infinity; }

  float operator()(const cSphere& sphere) const {
    return (*this)(sphere.center) + abs(sphere.radius) * length(direction);
  }

  float operator()(const cTriangle& triangle) const {
    return maximum(maximum((*this)(triangle.a), (*this)(triangle.b)), (*this)(triangle.c));
  }

  float operator()(const cCone& cone) const {
    const float perRadius = length(cross(direction, normalize(cone.apex - cone.base)));
    return maximum((*this)(cone.base) + abs(cone.baseRadius) * perRadius,
                   (*this)(cone.apex) + abs(cone.apexRadius) * perRadius);
  }

  float operator()(const std::shared_ptr<const cGeometry>& geometry) const {
    float reach = -infinity;
    if (!geometry) return reach;
    for (const cVector& vertex : geometry->mesh.vertices) reach = maximum(reach, (*this)(vertex));
    for (const tPainted<cSphere>& sphere : geometry->spheres) reach = maximum(reach, (*this)(sphere.shape));
    for (const tPainted<cCone>& cone : geometry->cones) reach = maximum(reach, (*this)(cone.shape));
    return reach;
  }
};

/// A point on the scene's first plane, or else the origin.
cVector pointOnPlane(const cScene& scene) {
  for (const cObject& object : scene.objects) {
    if (const auto* plane = std::get_if<cPlane>(&object.shape)) return object.transform.point(plane->point);
    const cGeometry* geometry = object.geometry();
    if (geometry != nullptr && !geometry->planes.empty()) {
      return object.transform.point(geometry->planes.front().shape.point);
    }
  }
  return cVector::O;
}

bool isHeightMap(const cObject& object) {
  return object.geometry() != nullptr && object.geometry()->heightMap;
}

}  // namespace

cVector upOf(const cScene& scene) { return scene.up == cVector::O ? cVector::Y : normalize(scene.up); }

float reachOf(const cScene& scene, const cBox& box, const cVector& origin, const cVector& direction) {
  float reach = -infinity;
  if (scene.objects.size() > mostObjectsToFrameExactly) {
    for (int corner = 0; corner < 8; ++corner) {
      reach = maximum(reach, dot(box.corner(corner) - origin, direction));
    }
    return reach;
  }
  for (const cObject& object : scene.objects) {
    const cTransform& place = object.transform;
    // Measuring M·p along d is measuring p along the transpose of M times d.
    const cVector local = cTransform::fromRows(place.xAxis, place.yAxis, place.zAxis).direction(direction);
    const float ofShape = std::visit(cReach{local}, object.shape);
    reach = maximum(reach, ofShape + dot(place.offset - origin, direction));
  }
  return reach;
}

float framingDistance(const cScene& scene, const cView& view, float aspect) {
  const cBox box = scene.bounds();
  // With nothing that has a size, any distance will do that floats can tell from none.
  if (box.empty() || box.min == box.max) return maximum(length(cView{}.eye), magnitude(view.at));

  const cCamera2 camera = cCamera2::lookAt(view.eye, view.at, view.up, view.fov, aspect);
  // Never so close that a thin model which points at the eye would touch it.
  float distance = reachOf(scene, box, view.at, -camera.dir) + 0.1F * length(box.size());
  for (const cVector& across : {camera.right, -camera.right, camera.down, -camera.down}) {
    // A point that is s to this side shows if the eye is s / slope behind it, or more.
    const float slope = filledShare * length(across) / 2;
    distance = maximum(distance, reachOf(scene, box, view.at, normalize(across) / slope - camera.dir));
  }
  return distance;
}

cView viewOf(const cScene& scene, float aspect) {
  if (scene.view) return *scene.view;
  const cBox box = scene.bounds();
  const cVector side = chosenSide(upOf(scene));
  cView view{.at = box.empty() ? pointOnPlane(scene) : box.center(), .up = upOf(scene)};
  // Any step gives the direction, if it is long enough not to be rounded away.
  view.eye = view.at + side * maximum(magnitude(view.at), 1.0F);
  view.eye = view.at + side * framingDistance(scene, view, aspect);
  return view;
}

std::vector<cLight> lightsOf(const cScene& scene) {
  if (!scene.lights.empty()) return scene.lights;
  const cView view = scene.view.value_or(cView{.eye = chosenSide(upOf(scene)), .up = upOf(scene)});
  const cCamera2 camera = view.camera(1, 1);
  const auto sun = [&](float right, float above, float behindEye, const cColor& color, bool castsShadows) {
    cLight light = cLight::directional(
        normalize(camera.right) * right - normalize(camera.down) * above - camera.dir * behindEye, color);
    light.castsShadows = castsShadows;
    return light;
  };
  if (!scene.objects.empty() && std::ranges::all_of(scene.objects, isHeightMap)) {
    // Terrain shows its shape under a low sun from the side, as on a relief map. A light from over the eye
    // keeps steep faces from going dark, and one from behind serves whoever looks from underneath.
    return {cLight::directional(upOf(scene) * 0.55F - normalize(camera.right) * 0.8F - camera.dir * 0.1F,
                                {0.92F, 0.88F, 0.80F}),
            sun(0.30F, 0.30F, 0.90F, {0.17F, 0.19F, 0.23F}, false),
            sun(0, -0.80F, -0.60F, cColor::gray(0.5F), false)};
  }
  // A warm key over the left shoulder gives the shape, a cool fill from below on the right opens its
  // shadows, and a back light draws the outline and lights the far side for whoever walks around.
  return {sun(-0.40F, 0.70F, 0.64F, {0.84F, 0.81F, 0.76F}, true),
          sun(0.70F, -0.35F, 0.60F, {0.29F, 0.32F, 0.37F}, false),
          sun(-0.10F, 0.10F, -1.00F, {0.72F, 0.74F, 0.78F}, false)};
}

}  // namespace raywick
