/// @file
/// Atoms as a scene: what the molecule formats share.
#pragma once

#include <span>
#include <string_view>

#include "io/elements.hpp"
#include "io/extent.hpp"
#include "raywick/io/load_scene.hpp"

namespace raywick {

/// An atom as a file gives it.
struct cAtom {
  cVectorD center{};                          ///< In angstroms.
  const cElement* element = &unknownElement;  ///< What it is.
  /// Where a file gives several shapes for one part, the letter of the one that it is in. Else a space.
  char alternative = ' ';
};

/// The warning for an atom whose element cannot be told from its @p name.
std::string unknownElementWarning(std::string_view name);

/// A scene of @p atoms in this @p style, which @p reader read and @p extent has noted.
/// @throws cError if there are none.
cSceneFile moleculeScene(std::span<const cAtom> atoms, const cExtent& extent, const cLineReader& reader,
                         cMoleculeStyle style);

}  // namespace raywick
