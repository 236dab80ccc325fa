/// @file
/// The meshes of a course scene: a count of polygons, and for each a count of corners and their places.

#include <array>
#include <map>
#include <utility>

#include "io/extent.hpp"
#include "io/readers.hpp"
#include "io/values.hpp"

namespace raywick {

cSceneFile readSff(const std::filesystem::path& path) {
  cLineReader reader{path, '#'};
  if (!reader.seekWord()) throw reader.errorOn(0, "there is nothing to draw: the file is empty");
  // Most counts that are too high show as the file ending early, which says more than "too short".
  const std::size_t polygons = reader.count("the count of polygons", 1);
  if (polygons == 0) throw reader.error("there is nothing to draw: the count of polygons is 0");

  cExtent extent{reader};
  cMesh mesh;
  std::map<std::array<double, 3>, std::uint32_t> vertexAt;
  std::vector<std::uint32_t> face;
  for (std::size_t polygon = 0; polygon < polygons; ++polygon) {
    if (!reader.seekWord()) {
      throw reader.error("the count of polygons is " + std::to_string(polygons) +
                         ", but the file ends after " + std::to_string(polygon));
    }
    face.resize(nextCornerCount(reader));
    for (std::uint32_t& vertex : face) {
      const cVectorD place = nextVector(reader, "a polygon's corner");
      extent.addModel(place);
      vertex = vertexAt.try_emplace({place.x, place.y, place.z}, static_cast<std::uint32_t>(vertexAt.size()))
                   .first->second;
    }
    mesh.addFace(face);
  }
  if (reader.seekWord()) {
    throw reader.error(inQuotes(reader.peekWord()) + " is left over: the count of polygons is only " +
                       std::to_string(polygons));
  }

  cScene scene;
  scene.origin = extent.origin();
  mesh.vertices.resize(vertexAt.size());
  for (const auto& [place, vertex] : vertexAt) {
    mesh.vertices[vertex] = (cVectorD{place[0], place[1], place[2]} - scene.origin).as<float>();
  }
  scene.add(std::move(mesh));
  return {.scene = std::move(scene)};
}

}  // namespace raywick
