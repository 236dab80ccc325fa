#include "wire/solids.hpp"

#include <algorithm>
#include <numeric>

#include "wire/typical.hpp"

namespace raywick {

cSolids cSolids::of(const cWires& wires, std::size_t edgeCount) {
  cSolids solids;
  solids.edges = wires.edges;
  solids.edges.resize(edgeCount);
  solids.looseEdges = solids.edges;
  solids.finish(wires, {});
  return solids;
}

void cSolids::add(const cMesh& mesh, std::uint32_t first) {
  for (const auto& [corners, face] : triangulate(mesh)) {
    const auto vertex = [&](std::uint32_t corner) { return first + mesh.corners[corner]; };
    triangles.push_back({{vertex(corners[0]), vertex(corners[1]), vertex(corners[2])}});
  }
  firstFaces.resize(first + mesh.vertices.size());
  for (std::size_t face = mesh.vertexColors.empty() ? mesh.faceCount() : 0; face > 0; --face) {
    for (const std::uint32_t vertex : mesh.face(face - 1))
      firstFaces[first + vertex] = static_cast<std::uint32_t>(face);
  }
  for (const cMeshEdge& line : mesh.lines) looseEdges.push_back({first + line.from, first + line.to});
  for (const std::uint32_t point : mesh.points) looseEdges.push_back({first + point, first + point});
}

cWire cSolids::paintOf(const cWire& edge, bool byMaterial) const {
  const auto firstFaceAt = [&](std::uint32_t vertex) {
    return vertex < firstFaces.size() ? firstFaces[vertex] : 0;
  };
  const std::uint32_t later = firstFaceAt(edge.to) > firstFaceAt(edge.from) ? edge.to : edge.from;
  // Where two materials meet, the vertices have the earlier one's color, which must not bleed into the later.
  if (byMaterial && firstFaceAt(later) > 0) return {later, later};
  return {paints[edge.from], paints[edge.to]};
}

void cSolids::finish(const cWires& wires, std::span<const tPainted<cPlane>> planes) {
  vertices.resize(wires.vertices.size());
  std::ranges::transform(wires.vertices, vertices.begin(), &cVector::as<double>);
  paints.resize(vertices.size());
  std::iota(paints.begin(), paints.end(), 0U);
  typicalCoordinate = typicalOf(edges, [&](const cWire& edge) {
    return maximum(magnitude(vertices[edge.from]), magnitude(vertices[edge.to]));
  });

  for (cSolidTriangle& triangle : triangles) {
    // Only rounding along its normal counts, so a level floor is exact however large it is.
    const auto [a, b, c] = cornersOf(triangle, vertices);
    const cVectorD normal = normalize(cross(b - a, c - a));
    const double reach =
        maximum(maximum(magnitude(a * normal), magnitude(b * normal)), magnitude(c * normal));
    triangle.thickness = static_cast<float>(roundingShare * maximum(reach, typicalCoordinate));
  }

  if (planes.empty()) return;
  // So far out, the rim is within a small part of a pixel of the horizon, and doubles still have digits left.
  const double reach = 1e7 * magnitude(std::ranges::max(vertices, {}, magnitude<double>));
  for (const auto& [plane, paint] : planes) {
    const cVectorD middle = plane.point.as<double>();
    const auto [across, along] = perpendiculars(normalize(plane.normal.as<double>()));
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const cVectorD& way : {across, along, -across, -along}) vertices.push_back(middle + way * reach);
    paints.resize(vertices.size(), paint);
    const auto thickness = static_cast<float>(slackAt(middle));
    triangles.push_back({{first, first + 1, first + 2}, thickness});
    triangles.push_back({{first, first + 2, first + 3}, thickness});
  }
}

}  // namespace raywick
