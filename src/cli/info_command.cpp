#include <iomanip>
#include <iostream>
#include <limits>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "raywick/base/words.hpp"

namespace raywick::cli {
namespace {

/// The readers put all of a file into one geometry.
const cGeometry& geometryOf(const cScene& scene) {
  return *std::get<std::shared_ptr<const cGeometry>>(scene.objects.at(0).shape);
}

cFields countsOf(const cScene& scene) {
  const cGeometry& geometry = geometryOf(scene);
  return {{"vertices", std::to_string(geometry.mesh.vertices.size())},
          {"faces", std::to_string(geometry.mesh.faceCount())},
          {"edges", std::to_string(geometry.mesh.edgeCount())},
          {"spheres", std::to_string(geometry.spheres.size())},
          {"cones", std::to_string(geometry.cones.size())},
          {"planes", std::to_string(geometry.planes.size())},
          {"lights", std::to_string(scene.lights.size())}};
}

/// @p place in the file's own coordinates, as `x, y, z`.
std::string placeText(const cScene& scene, const cVector& place) {
  // Any more digits would be rounding, and show a file's 0.1 as 0.100000001.
  constexpr int floatDigits = 7;
  std::string text;
  for (int axis = 0; axis < 3; ++axis) {
    const double rounded = toNumber(numberText(place[axis], floatDigits)).value_or(0);
    text.append(axis > 0 ? ", " : "")
        .append(numberText(scene.origin[axis] + rounded, std::numeric_limits<double>::digits10));
  }
  return text;
}

}  // namespace

void runInfo(const cArguments& arguments) {
  const cSceneFile file = readAndWarn(arguments.file.value_or(""));
  const cBox box = file.scene.bounds();
  const auto corner = [&](const cVector& place) {
    return std::string{"["}.append(placeText(file.scene, place)).append("]");
  };
  cFields fields = countsOf(file.scene);

  if (arguments.json) {
    fields.emplace(fields.begin(), "format", '"' + file.format + '"');
    fields.emplace_back(
        "bounds", box.empty() ? "null" : jsonObject({{"min", corner(box.min)}, {"max", corner(box.max)}}));
    std::cout << jsonObject(fields) << '\n';
    return;
  }
  fields.emplace(fields.begin(), "format", file.format);
  fields.emplace_back("bounds", box.empty() ? "none" : corner(box.min) + " to " + corner(box.max));
  constexpr int nameWidth = 10;
  for (const auto& [name, value] : fields)
    std::cout << std::left << std::setw(nameWidth) << name << value << '\n';
}

}  // namespace raywick::cli
