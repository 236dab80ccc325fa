#include <algorithm>
#include <iomanip>
#include <iostream>
#include <limits>
#include <map>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shot.hpp"
#include "raywick/base/words.hpp"

namespace raywick::cli {
namespace {

constexpr int doubleDigits = std::numeric_limits<double>::digits10;

/// What the objects of a scene add up to. A mesh that several objects share counts for each of them.
struct cCounts {
  std::size_t vertices = 0;
  std::size_t faces = 0;
  std::size_t edges = 0;
  std::size_t spheres = 0;
  std::size_t cones = 0;
  std::size_t planes = 0;
};

/// The shape of @p object as a geometry, so that a single one is counted and measured like many.
std::shared_ptr<const cGeometry> geometryOf(const cObject& object) {
  if (const auto* shared = std::get_if<std::shared_ptr<const cGeometry>>(&object.shape)) return *shared;
  cGeometry single;
  if (const auto* sphere = std::get_if<cSphere>(&object.shape)) single.spheres = {{*sphere}};
  if (const auto* cone = std::get_if<cCone>(&object.shape)) single.cones = {{*cone}};
  if (const auto* plane = std::get_if<cPlane>(&object.shape)) single.planes = {{*plane}};
  if (const auto* triangle = std::get_if<cTriangle>(&object.shape)) {
    single.mesh.addPolygon(std::array{triangle->a, triangle->b, triangle->c});
  }
  return std::make_shared<const cGeometry>(std::move(single));
}

cFields countsOf(const cScene& scene) {
  cCounts sum;
  std::map<std::shared_ptr<const cGeometry>, std::size_t> edgesOf;
  for (const cObject& object : scene.objects) {
    const std::shared_ptr<const cGeometry> shared = geometryOf(object);
    const cGeometry& geometry = *shared;
    if (!edgesOf.contains(shared)) edgesOf[shared] = geometry.mesh.edgeCount();
    sum.vertices += geometry.mesh.vertices.size();
    sum.faces += geometry.mesh.faceCount();
    sum.edges += edgesOf[shared];
    sum.spheres += geometry.spheres.size();
    sum.cones += geometry.cones.size();
    sum.planes += geometry.planes.size();
  }
  return {{"vertices", std::to_string(sum.vertices)},     {"faces", std::to_string(sum.faces)},
          {"edges", std::to_string(sum.edges)},           {"spheres", std::to_string(sum.spheres)},
          {"cones", std::to_string(sum.cones)},           {"planes", std::to_string(sum.planes)},
          {"lights", std::to_string(scene.lights.size())}};
}

cFields sizesOf(const cHeightMap& map) {
  return {{"rows", std::to_string(map.rows())},
          {"columns", std::to_string(map.columns())},
          {"min_height", numberText(map.minHeight(), doubleDigits)},
          {"max_height", numberText(map.maxHeight(), doubleDigits)}};
}

/// The box around what @p file describes. cScene::bounds() is looser for a mesh that is turned, and has
/// a map's heights as they are drawn.
cBox boundsOf(const cSceneFile& file) {
  if (file.format == "fdf") return geometryOf(file.scene.objects.at(0))->bounds();
  cBox box;
  for (const cObject& object : file.scene.objects) {
    const std::shared_ptr<const cGeometry> geometry = geometryOf(object);
    const cTransform& place = object.transform;
    for (const cVector& vertex : geometry->mesh.vertices) box.grow(place.point(vertex));
    // A unit sphere reaches along each axis as far as that row of its matrix is long.
    const cVector reach{length(place.row(0)), length(place.row(1)), length(place.row(2))};
    for (const auto& [sphere, material] : geometry->spheres) {
      const cVector center = place.point(sphere.center);
      box.grow(cBox{center - reach * sphere.radius, center + reach * sphere.radius});
    }
    for (const auto& [cone, material] : geometry->cones) box.grow(cone.bounds().transformed(place));
  }
  return box;
}

/// @p place in the file's own coordinates, as `x, y, z`.
std::string placeText(const cScene& scene, const cVector& place) {
  // Any more digits would be rounding, and show a file's 0.1 as 0.100000001.
  constexpr int floatDigits = 7;
  std::string text;
  for (int axis = 0; axis < 3; ++axis) {
    const double rounded = toNumber(numberText(place[axis], floatDigits)).value_or(0);
    text.append(axis > 0 ? ", " : "").append(numberText(scene.origin[axis] + rounded, doubleDigits));
  }
  return text;
}

}  // namespace

void runInfo(const cArguments& arguments) {
  const cSceneFile file = readAndWarn(arguments.file.value_or(""), loadOptionsOf(arguments));
  const cBox box = boundsOf(file);
  const auto corner = [&](const cVector& place) {
    return std::string{"["}.append(placeText(file.scene, place)).append("]");
  };
  cFields fields = countsOf(file.scene);
  if (file.format == "fdf") {
    std::ranges::copy(sizesOf(*geometryOf(file.scene.objects.at(0))->heightMap), std::back_inserter(fields));
  }

  if (arguments.json) {
    fields.emplace(fields.begin(), "format", '"' + file.format + '"');
    fields.emplace_back(
        "bounds", box.empty() ? "null" : jsonObject({{"min", corner(box.min)}, {"max", corner(box.max)}}));
    std::cout << jsonObject(fields) << '\n';
    return;
  }
  fields.emplace(fields.begin(), "format", file.format);
  fields.emplace_back("bounds", box.empty() ? "none" : corner(box.min) + " to " + corner(box.max));
  constexpr int nameWidth = 12;
  for (const auto& [name, value] : fields) {
    std::cout << std::left << std::setw(nameWidth) << name << value << '\n';
  }
}

}  // namespace raywick::cli
