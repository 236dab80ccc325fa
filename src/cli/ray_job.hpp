/// @file
/// What `render` and `explain` both make of the command line, so that they cannot disagree.
#pragma once

#include "cli/arguments.hpp"
#include "raywick/render/renderer.hpp"

namespace raywick::cli {

/// The whole picture that the user asks for.
struct cRayJob {
  cSize size;
  cView view;  ///< That of frame 0.
  cFrameOptions options;

  /// The camera in this @p frame of `--frames`.
  cCamera2 camera(const cArguments& arguments, int frame) const;

  /// Whether all of @p region is in the picture.
  bool holds(const cRegion& region) const;
};

/// Gives @p scene its view, as setView() does.
/// @throws cError if rays can hit nothing in it, and cUsageError for an option that the mode has no use for.
cRayJob rayJobOf(cScene& scene, const cArguments& arguments);

}  // namespace raywick::cli
