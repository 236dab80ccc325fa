// Sorting out which primitives belong in a light's bins. It is the same for every light.
#pragma once

#include <vector>

#include "trace/primitives.hpp"

namespace raywick {

/// A floor would be in every cell of a light's bins, and would spread the cells so far that everything on it
/// shared a few. So the giants are listed apart, and the bins are fitted to the rest.
struct cCasters {
  /// Those in the clusters that have moved, or else those in the others and the planes.
  cCasters(const cPrimitives& primitives, bool haveMoved);

  bool ofMoved;
  std::vector<cId> giants;  ///< In order, and the planes among them.
  bool restAreSpheres = true;
  cBox bounds;  ///< Around all the others.
};

}  // namespace raywick
