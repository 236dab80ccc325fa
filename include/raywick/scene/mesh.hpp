/// @file
/// Surfaces made of flat polygons.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "raywick/image/color.hpp"
#include "raywick/math/vector.hpp"

namespace raywick {

/// The color of a vertex that was given none, in a mesh where others were.
inline constexpr cPixel unpaintedVertex = packPixel(255, 255, 255);

/// A straight line between two vertices of a mesh.
struct cMeshEdge {
  std::uint32_t from;  ///< The vertex at one end.
  std::uint32_t to;    ///< The vertex at the other.

  /// Whether both have the same ends, in the same order.
  bool operator==(const cMeshEdge&) const = default;
};

/// Polygons that share their vertices. A face may have any number of corners, and may be concave.
///
/// Faces are kept as they were given, not as triangles, so that counts and wireframes are true to the file.
struct cMesh {
  std::vector<cVector> vertices{};             ///< The places that corners refer to.
  std::vector<std::uint32_t> corners{};        ///< For one face after another, the vertex at each corner.
  std::vector<std::uint32_t> faceEnds{};       ///< For each face, where its run of #corners ends.
  std::vector<std::uint32_t> faceMaterials{};  ///< For each face, its material (see cObject::material).
  /// Empty, or a normal for each of #corners, to shade smoothly. A face whose normals are zero stays flat.
  std::vector<cVector> cornerNormals{};
  std::vector<cUv> cornerUvs{};  ///< Empty, or texture coordinates for each of #corners.
  /// Empty, or an sRGB color for each of #vertices. Rays see them blended across each face, times its
  /// material's color. Wires show them in its place.
  std::vector<cPixel> vertexColors{};
  std::vector<cMeshEdge> lines{};  ///< Lines that need be no side of a face. Only a wireframe shows them.
  std::vector<std::uint32_t> points{};  ///< Vertices that a wireframe shows as dots.

  /// How many faces there are.
  std::size_t faceCount() const { return faceEnds.size(); }

  /// Where the run of face @p index begins in #corners.
  std::uint32_t faceStart(std::size_t index) const { return index == 0 ? 0 : faceEnds[index - 1]; }

  /// The vertex at each corner of face @p index.
  std::span<const std::uint32_t> face(std::size_t index) const {
    return std::span{corners}.subspan(faceStart(index), faceEnds[index] - faceStart(index));
  }

  /// Adds a face through those of #corners that are in no face yet, and then the vertices @p indices.
  /// Those must not be a part of #corners, which moves as it grows.
  void addFace(std::span<const std::uint32_t> indices, std::uint32_t material = 0);

  /// Adds a face with new vertices at @p places. @p normals is empty, or has one for each place.
  /// Neither may be a part of this mesh, whose arrays move as they grow.
  void addPolygon(std::span<const cVector> places, std::uint32_t material = 0,
                  std::span<const cVector> normals = {});

  /// Each different side of a face and each of #lines, once, told apart by their two vertex indices. An edge
  /// runs from its lower index to its higher, and they come in the order of the lower. It takes linear time.
  /// @throws cError as checkIndices() does.
  std::vector<cMeshEdge> edges() const;

  /// How many edges() there are.
  std::size_t edgeCount() const { return edges().size(); }

  /// @throws cError if a face, a line or a point refers to something that is not there.
  void checkIndices() const;

  /// @throws cError if an index is out of range, a vertex is not finite, or the lengths of the arrays do not
  /// fit together.
  void check() const;
};

/// A triangle that is part of a face.
struct cFaceTriangle {
  std::array<std::uint32_t, 3> corners;  ///< Three places in cMesh::corners.
  std::uint32_t face;                    ///< The face that it was cut from.
};

/// Triangles that cover the faces of @p mesh exactly, concave ones too, and that wind as their faces do.
/// @throws cError as cMesh::check() does.
std::vector<cFaceTriangle> triangulate(const cMesh& mesh);

}  // namespace raywick
