/// @file
/// The meshes of a course scene: a count of polygons, and for each a count of corners and their places.

#include <utility>

#include "io/extent.hpp"
#include "io/readers.hpp"
#include "io/values.hpp"
#include "io/weld.hpp"

namespace raywick {

cSceneFile readSff(const std::filesystem::path& path) {
  cLineReader reader{path, '#'};
  if (!reader.seekWord()) throw reader.errorOn(0, "there is nothing to draw: the file is empty");
  // Most counts that are too high show as the file ending early, which says more than "too short".
  const std::size_t polygons = reader.count("the count of polygons", 1);
  if (polygons == 0) throw reader.error("there is nothing to draw: the count of polygons is 0");

  cExtent extent{reader};
  cMesh mesh;
  cWelder welder{mesh.corners};
  for (std::size_t polygon = 0; polygon < polygons; ++polygon) {
    if (!reader.seekWord()) {
      throw reader.error("the count of polygons is " + std::to_string(polygons) +
                         ", but the file ends after " + std::to_string(polygon));
    }
    for (std::size_t left = nextCornerCount(reader); left > 0; --left) {
      const cVectorD place = nextVector(reader, "a polygon's corner");
      extent.addModel(place);
      welder.add(place);
    }
    mesh.addFace({});  // Of the corners that the welder has added.
  }
  if (reader.seekWord()) {
    throw reader.error(inQuotes(reader.peekWord()) + " is left over: the count of polygons is only " +
                       std::to_string(polygons));
  }

  cScene scene;
  scene.origin = extent.origin();
  mesh.vertices = welder.finish(scene.origin);
  scene.add(std::move(mesh));
  return {.scene = std::move(scene)};
}

}  // namespace raywick
