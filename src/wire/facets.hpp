// The solids of one frame: in camera space, and their triangles in the picture.
#pragma once

#include "wire/solids.hpp"

namespace raywick {

struct cSeenSolids {
  cSeenSolids(const cSolids& source, const cSight& camera, bool hasFileColors);

  const cSolids& solids;
  const cSight& sight;
  bool isByMaterial;               ///< Whether the colors are the file's.
  std::vector<cVectorD> vertices;  ///< In camera space.
  std::vector<cSeenRound> rounds;  ///< Only those that may be in view.

  cLine lineOf(const cWire& edge) const {
    return {vertices[edge.from], vertices[edge.to], solids.paintOf(edge, isByMaterial),
            solids.slackOf(edge) * sight.modelScale};
  }
};

/// A triangle, or a part of one that reaches out of view.
struct cFacet {
  std::array<std::uint32_t, 3> corners;  ///< Places in cFacets::places.
  std::uint32_t triangle;
};

/// What the picture shows of the triangles.
struct cFacets {
  explicit cFacets(const cSeenSolids& seen);

  std::vector<cPicturePointD> places;
  std::vector<double> depths;  ///< For each of #places.
  std::vector<cFacet> all;

 private:
  void addClipped(const cSeenSolids& seen, std::uint32_t triangle);
};

}  // namespace raywick
