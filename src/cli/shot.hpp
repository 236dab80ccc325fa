/// @file
/// From the command line to a scene with the view that the user wants.
#pragma once

#include "cli/arguments.hpp"
#include "raywick/io/load_scene.hpp"

namespace raywick::cli {

/// How to read a scene for what @p arguments ask.
cLoadOptions loadOptionsOf(const cArguments& arguments);

/// Reads the scene at @p path, and says its warnings.
cSceneFile readAndWarn(const std::filesystem::path& path, const cLoadOptions& options);

/// The user's file, or else the built-in scene.
cSceneFile openSceneFile(const cArguments& arguments);

/// Nobody chose the view of a grid map. If @p source is one, this fits it to each frame of this @p size.
void refitGridMap(cSceneFile& source, const cArguments& arguments, cSize size);

/// @throws cUsageError if writing @p output would replace a file that was read for @p source.
void protectInputs(const cSceneFile& source, const std::filesystem::path& output);

/// The size that the user asks for, or else that of the view of @p scene.
cSize sizeOf(const cScene& scene, const cArguments& arguments);

/// The pose that the user asks for. Unless they name a projection or place a camera, a map's is isometric.
cPose poseOf(const cSceneFile& source, const cArguments& arguments);

/// Gives @p scene its own view or a chosen one for a picture of @p size, with what @p arguments override.
/// @return That view. @throws cUsageError if it could see nothing.
cView setView(cScene& scene, const cArguments& arguments, cSize size,
              cViewpoint projection = cViewpoint::perspective);

/// @p first, with its eye turned to where it is in this @p frame of `--frames`.
cView viewInFrame(const cView& first, const cArguments& arguments, int frame);

}  // namespace raywick::cli
