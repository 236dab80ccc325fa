/// @file
/// Which atoms of a molecule are bonded, told from how close they are.
#pragma once

#include <span>
#include <vector>

#include "io/molecule.hpp"

namespace raywick {

/// Each pair of @p atoms that is close enough to share a bond, once.
/// @throws cError on the file of @p reader, if the atoms are packed tighter than in any matter.
std::vector<cMeshEdge> bondsOf(std::span<const cAtom> atoms, const cLineReader& reader);

}  // namespace raywick
