#include "io/strays.hpp"

#include <algorithm>

#include "raywick/math/box.hpp"

namespace raywick {
namespace {

/// Framed with vertices that reach this many times as far, a model is hard to make out.
constexpr float mostGrowth = 8;

/// Calls `visit(index)` for each use of a vertex, until that returns false. @return Whether it never did.
template <class Visit>
bool forEachUse(cMesh& mesh, const Visit& visit) {
  return std::ranges::all_of(mesh.corners, visit) && std::ranges::all_of(mesh.points, visit) &&
         std::ranges::all_of(mesh.lines, [&](cMeshEdge& line) { return visit(line.from) && visit(line.to); });
}

}  // namespace

bool dropStrayVertices(cMesh& mesh) {
  cBox all;
  for (const cVector& vertex : mesh.vertices) all.grow(vertex);
  const float enough = magnitude(all.size()) / mostGrowth;
  cBox drawn;
  // In most meshes, the first few faces settle it.
  const bool staysSmall = forEachUse(mesh, [&](std::uint32_t index) {
    drawn.grow(mesh.vertices[index]);
    return magnitude(drawn.size()) < enough;
  });
  if (!staysSmall || drawn.empty()) return false;

  constexpr std::uint32_t unused = UINT32_MAX;
  std::vector<std::uint32_t> newIndices(mesh.vertices.size(), unused);
  std::vector<cVector> vertices;
  std::vector<cPixel> colors;
  forEachUse(mesh, [&](std::uint32_t& index) {
    if (newIndices[index] == unused) {
      newIndices[index] = static_cast<std::uint32_t>(vertices.size());
      vertices.push_back(mesh.vertices[index]);
      if (!mesh.vertexColors.empty()) colors.push_back(mesh.vertexColors[index]);
    }
    index = newIndices[index];
    return true;
  });
  mesh.vertices = std::move(vertices);
  mesh.vertexColors = std::move(colors);
  return true;
}

}  // namespace raywick
