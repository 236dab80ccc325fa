// The surfaces that go with a scene's wires: what hides them, and what has outlines.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "raywick/wire/wires.hpp"
#include "wire/round.hpp"

namespace raywick {

/// The share of a coordinate that is doubt: a few roundings of a float, or the last of a file's six digits.
inline constexpr double roundingShare = 1e-6;

struct cSolidTriangle {
  std::array<std::uint32_t, 3> corners;  ///< Places in cSolids::vertices.
  float thickness = 0;                   ///< How far rounding may have moved its plane.
};

struct cSolids {
  /// The surfaces that go with the wiresOf() `scene`. @throws cError as that does.
  static cSolids of(const cScene& scene);

  /// The first `edgeCount` of `wires` as loose lines, with nothing to hide them.
  static cSolids of(const cWires& wires, std::size_t edgeCount);

  std::vector<cVectorD> vertices;     ///< Those of the wires, and then the far corners of planes.
  std::vector<std::uint32_t> paints;  ///< For each of #vertices, the vertex of the wires whose color it has.
  /// For a vertex that has the color of a face, the number of that face from 1, and else 0. It may end early.
  std::vector<std::uint32_t> firstFaces;
  std::vector<cWire> edges;       ///< The wires, but for those of spheres and cones.
  std::vector<cWire> looseEdges;  ///< Those of #edges that are there for their own sake: lines and dots.
  std::vector<cSolidTriangle> triangles;
  std::vector<cRound> rounds;
  double typicalCoordinate = 0;

  /// How far rounding may have moved `point`. One near zero has usually been computed from larger numbers.
  double slackAt(const cVectorD& point) const {
    return roundingShare * maximum(magnitude(point), typicalCoordinate);
  }

  double slackOf(const cWire& edge) const {
    return maximum(slackAt(vertices[edge.from]), slackAt(vertices[edge.to]));
  }

  /// The vertices of the wires whose colors the ends of `edge` have.
  cWire paintOf(const cWire& edge, bool byMaterial) const;

  /// Adds the faces, lines and points of `mesh`, whose vertices are numbered on from `first`.
  void add(const cMesh& mesh, std::uint32_t first);

  /// Takes the vertices of `wires`, and sets all that follows from them. Then it adds `planes`, each with
  /// the vertex whose color it has, as squares whose rims are as good as the horizon.
  void finish(const cWires& wires, std::span<const tPainted<cPlane>> planes);
};

/// The corners of `triangle` among `vertices`.
inline cTriangleD cornersOf(const cSolidTriangle& triangle, std::span<const cVectorD> vertices) {
  return {vertices[triangle.corners[0]], vertices[triangle.corners[1]], vertices[triangle.corners[2]]};
}

}  // namespace raywick
