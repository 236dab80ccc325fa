#include "promises.hpp"

#include <algorithm>
#include <cmath>

namespace raywick {
namespace {

bool allFinite(std::initializer_list<float> numbers) {
  return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

bool isPlace(const cVector& v) { return allFinite({v.x, v.y, v.z}); }

bool isLight(const cColor& c) { return allFinite({c.r, c.g, c.b}) && c.r >= 0 && c.g >= 0 && c.b >= 0; }

void checkMaterial(const cMaterial& material) {
  promise(isLight(material.color) && isLight(material.mirror) && isLight(material.transmission) &&
              isLight(material.glow) && isLight(cColor::gray(material.highlight)),
          "a material's colors are finite and not negative");
  promise(std::isfinite(material.shine) && material.shine >= 0, "the shine is finite and not negative");
  promise(std::isfinite(material.refractiveIndex) && material.refractiveIndex > 0, "the index is positive");
  promise(material.roughness >= 0 && material.roughness <= 1, "the roughness is from 0 to 1");
}

void checkMesh(const cMesh& mesh) {
  mesh.check();
  promise(std::ranges::all_of(mesh.cornerNormals, isPlace), "normals are finite");
  for (const cUv& uv : mesh.cornerUvs) promise(allFinite({uv.u, uv.v}), "texture coordinates are finite");
  promise(mesh.edgeCount() <= mesh.corners.size() + mesh.lines.size(), "each edge is a side or a line");
  for (const auto& [corners, face] : triangulate(mesh)) {
    for (const std::uint32_t corner : corners) {
      promise(corner >= mesh.faceStart(face) && corner < mesh.faceEnds[face],
              "a triangle is part of its face");
    }
  }
}

void checkShape(const cSphere& sphere) {
  promise(isPlace(sphere.center) && std::isfinite(sphere.radius) && sphere.radius >= 0, "a sphere is finite");
}

void checkShape(const cPlane& plane) {
  promise(isPlace(plane.point) && isPlace(normalize(plane.normal)), "a plane is finite, and has a normal");
}

void checkShape(const auto& shape) {
  const cBox box = shape.bounds();
  promise(isPlace(box.min) && isPlace(box.max), "a shape is finite");
}

void checkShape(const std::shared_ptr<const cGeometry>& geometry) {
  checkMesh(geometry->mesh);
  for (const auto& sphere : geometry->spheres) checkShape(sphere.shape);
  for (const auto& cone : geometry->cones) checkShape(cone.shape);
  for (const auto& plane : geometry->planes) checkShape(plane.shape);
}

void checkObject(const cObject& object, std::size_t materialCount) {
  std::visit([](const auto& shape) { checkShape(shape); }, object.shape);
  promise(isPlace(object.transform.point({1, 1, 1})), "a transform is finite");
  const auto check = [&](std::size_t material) {
    promise(object.material + material < materialCount, "each material is there");
  };
  const cGeometry* const geometry = object.geometry();
  if (geometry == nullptr) return check(0);
  std::ranges::for_each(geometry->mesh.faceMaterials, check);
  std::ranges::for_each(geometry->spheres, check, &tPainted<cSphere>::material);
  std::ranges::for_each(geometry->cones, check, &tPainted<cCone>::material);
  std::ranges::for_each(geometry->planes, check, &tPainted<cPlane>::material);
}

void checkStaging(const cScene& scene) {
  const cView view = viewOf(scene, 1);
  checkedPixelCount(view.width, view.height);
  const cCamera2 camera = view.camera(view.width, view.height);
  promise(isPlace(camera.loc) && isPlace(camera.dir) && isPlace(camera.right) && isPlace(camera.down),
          "the camera is finite");
  const cTransform axes = cTransform::fromColumns(camera.right, camera.down, camera.dir);
  promise(axes.as<double>().inverse().has_value(), "the camera's axes are not in one plane");
  for (const cLight& light : lightsOf(scene)) {
    promise(isPlace(light.position) && isLight(light.color), "a light is finite and not negative");
  }
  promise(isLight(scene.ambient) && isLight(scene.sky.horizon) && isLight(scene.sky.zenith),
          "the sky is finite and not negative");
}

}  // namespace

void checkRefusal(const cError& error) {
  promise(!error.file.empty(), "an error names its file");
  promise(!error.cause.empty(), "an error gives its cause");
}

void checkScene(const cScene& scene) {
  keep([&] {
    promise(!scene.objects.empty(), "there is something to draw");
    for (const cObject& object : scene.objects) checkObject(object, scene.materials.size());
    std::ranges::for_each(scene.materials, checkMaterial);
    const cBox box = scene.bounds();
    promise(box.empty() || (isPlace(box.min) && isPlace(box.max)), "the bounds are finite");
    promise(std::isfinite(scene.origin.x + scene.origin.y + scene.origin.z), "the origin is finite");
    checkStaging(scene);
  });
}

}  // namespace raywick
