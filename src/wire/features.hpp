// The lines that a draftsman would draw of a mesh.
#pragma once

#include "wire/facets.hpp"

namespace raywick {

/// An edge between two triangles.
struct cFold {
  cWire edge;
  std::array<std::uint32_t, 2> wings;  ///< The third corner of each.

  /// Whether it is an outline, or a crease of an angle whose cosine is below `creaseCosine`.
  bool isFeature(const cSeenSolids& seen, double creaseCosine) const;
};

/// What can be known of the features of some solids without a camera.
struct cFeatures {
  explicit cFeatures(const cSolids& solids);

  std::vector<cWire> borders;  ///< The edges that have one face, or more than two.
  std::vector<cFold> folds;
  std::vector<cLine> seams;  ///< Where triangles pass through each other, in the model's coordinates.
};

/// The seams of `triangles`, whose corners at one place must be one vertex.
std::vector<cLine> seamsOf(const cSolids& solids, std::span<const cSolidTriangle> triangles);

}  // namespace raywick
