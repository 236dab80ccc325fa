/// @file
/// A scene as straight lines between colored points.
#pragma once

#include <cstdint>
#include <vector>

#include "raywick/image/color.hpp"
#include "raywick/scene/scene.hpp"

namespace raywick {

/// A line between two places in cWires::vertices. If they are the same place, it is a dot.
using cWire = cMeshEdge;

/// The most vertices, and the most edges, that a cWires may have.
inline constexpr std::size_t maxWires = std::size_t{1} << 28;

/// What a wireframe is drawn from. It is plain data: fill it yourself, or call wiresOf().
struct cWires {
  std::vector<cVector> vertices{};  ///< Each point once, in the scene's coordinates.
  std::vector<cPixel> colors{};     ///< One for each vertex. An edge fades from one end's to the other's.
  std::vector<cWire> edges{};       ///< Each line once.
  cVector up{0, 1, 0};              ///< The direction in which height is measured.
  /// Whether nobody chose #colors, so that they may turn dark where the background is light.
  bool isUnpainted = false;

  /// @throws cError if an edge names no vertex, a vertex is not finite or has no color, or there are more
  /// than ::maxWires of either.
  void check() const;
};

/// The wires of @p scene: each side of its faces once and no diagonals, its lines, and its points as dots.
///
/// A sphere becomes circles and meridians, a cone its rims and lines between them, and a plane a grid under
/// the rest of the scene. The more spheres and cones there are, the coarser each is, down to an octahedron.
/// A vertex has its own color, or else that of the first face that uses it.
/// @throws cError if the scene is not sound, or needs more than ::maxWires vertices or edges.
cWires wiresOf(const cScene& scene);

}  // namespace raywick
