/// @file
/// One reader for each format. Each throws cError for a file that it cannot read, and all but those of course
/// scenes and TOML scenes make one object.
#pragma once

#include <filesystem>

#include "raywick/io/load_scene.hpp"

namespace raywick {

/// As readSceneFile(), for a file that a scene names. Only formats that are one mesh will do, so no scene
/// can lead back to itself.
cSceneFile readMeshFile(const std::filesystem::path& path, const cLoadOptions& options);

/// As readSceneFile(), for a file that a TOML scene names. It may be anything but another of those.
cSceneFile readModelFile(const std::filesystem::path& path, const cLoadOptions& options);

/// Reads raywick's own scene file, and the files that it names.
cSceneFile readTomlScene(const std::filesystem::path& path, const cLoadOptions& options);

/// Reads a graphics course's scene, and the meshes that it names.
cSceneFile readCourseScene(const std::filesystem::path& path, const cLoadOptions& options);

/// Reads a grid map as a building with its roof off.
cSceneFile readCub(const std::filesystem::path& path);

/// Reads an FdF height map.
cSceneFile readFdf(const std::filesystem::path& path);

/// Reads a Wavefront OBJ file, and its materials.
cSceneFile readObj(const std::filesystem::path& path, const cLoadOptions& options);

/// Reads one of a course scene's meshes.
cSceneFile readSff(const std::filesystem::path& path);

/// Reads an STL file, text or binary.
cSceneFile readStl(const std::filesystem::path& path, const cLoadOptions& options);

/// Reads Eric Haines's Neutral File Format.
cSceneFile readNff(const std::filesystem::path& path);

/// Reads the first model of a Protein Data Bank file.
cSceneFile readPdb(const std::filesystem::path& path, const cLoadOptions& options);

/// Reads the first frame of an XYZ molecule.
cSceneFile readXyz(const std::filesystem::path& path, const cLoadOptions& options);

}  // namespace raywick
