/// @file
/// The program's commands. Each throws cUsageError for a wrong call, and cError for anything else.
#pragma once

#include "cli/arguments.hpp"

namespace raywick::cli {

/// `raywick render`: ray traces a scene to picture files.
void runRender(const cArguments& arguments);

/// `raywick explain`: prints the rays that make one pixel of what runRender() draws.
void runExplain(const cArguments& arguments);

/// `raywick wire`: draws a wireframe to picture or SVG files.
void runWire(const cArguments& arguments);

/// `raywick view`: shows a scene in a window until it is closed.
void runView(const cArguments& arguments);

/// `raywick info`: prints what a file holds.
void runInfo(const cArguments& arguments);

/// `raywick export`: writes a mesh as a C++ header.
void runExport(const cArguments& arguments);

/// `raywick play`: the game, in a window or as one frame in a file.
void runPlay(const cArguments& arguments);

}  // namespace raywick::cli
