/// @file
/// Cutting polygons into triangles.
#pragma once

#include <cstdint>
#include <vector>

#include "raywick/scene/mesh.hpp"
#include "scene/point_tree.hpp"

namespace raywick {

/// An *ear* is a corner whose triangle with its two neighbors lies wholly inside the polygon. Every polygon
/// has one, and cutting it off leaves a smaller polygon, so doing that again and again uses it all up.
class cEarClipper {
 public:
  /// A clipper for the faces of @p source, which adds to @p output.
  cEarClipper(const cMesh& source, std::vector<cFaceTriangle>& output) : mesh(source), triangles(output) {}

  /// Adds the triangles of face @p index.
  void cut(std::uint32_t index);

 private:
  /// A corner's place in the ring of those that are left.
  struct cLink {
    std::uint32_t before = 0;
    std::uint32_t after = 0;
    std::size_t placeInQueue = 0;  ///< Its latest one. Earlier ones are passed over.
    bool removed = false;
  };

  void flatten();
  bool isConvexQuad() const;
  bool cutEars();
  bool removeStraightCorners();
  void cutAsFan();

  cTriangleD triangleAt(std::uint32_t corner) const;
  double turnAt(std::uint32_t corner) const;
  bool isIdle(std::uint32_t corner) const;
  bool isEar(std::uint32_t corner) const;

  void enqueue(std::uint32_t corner);
  void addTriangleAt(std::uint32_t corner);
  void remove(std::uint32_t corner);
  void removeFlat(std::uint32_t corner);
  void removeIdleFrom(std::uint32_t corner);

  const cMesh& mesh;
  std::vector<cFaceTriangle>& triangles;
  std::uint32_t face = 0;
  std::size_t cornersLeft = 0;
  std::vector<cVectorD> points;  ///< The face's corners in the xy plane, counterclockwise.
  std::vector<cLink> ring;
  std::vector<std::uint32_t> queue;  ///< The corners that may be ears.
  cPointTree tree;
};

/// As triangulate(), for @p count faces from @p first on, of a mesh that has passed cMesh::check().
std::vector<cFaceTriangle> cutFaces(const cMesh& mesh, std::uint32_t first, std::uint32_t count);

}  // namespace raywick
